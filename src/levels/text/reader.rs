//! Finds the parts of each level among a text's lines.

use std::collections::BTreeMap;

use super::{
    Cause, MAX_SET_LEVELS, ParseError, Warning, extras,
    faults::excerpt,
    grid::{self, Symbol},
    tidy_label,
};
use crate::levels::{Cell, Extra, Level};

// The tags: the lines that start a level and its parts.
const LEVEL: &str = "Level:";
const BRICKS: &str = "Bricks:";
const BONUS: &str = "Bonus:";
const EXTRAS: &str = "Extras:";

/// A line, and its number from 1.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
}

impl<'a> Line<'a> {
    pub fn is_blank(self) -> bool {
        self.text.chars().all(grid::is_spacing)
    }

    /// The spaces or an email's quote marks before the first word.
    fn margin(self) -> &'a str {
        let content = self.text.trim_start_matches(|c| grid::is_spacing(c) || c == '>');
        &self.text[..self.text.len() - content.len()]
    }

    /// The line with this margin removed, or with as much of the margin as the line starts with.
    fn without_margin(self, margin: &str) -> Self {
        let mut text = self.text;
        for character in margin.chars() {
            let Some(rest) = text.strip_prefix(character) else { break };
            text = rest;
        }
        Self { text, ..self }
    }

    /// A tag may be in any letter case, and have a number before its colon or no colon at all.
    fn is_tag(self, tag: &str) -> bool {
        let content = &self.text[self.margin().len()..];
        let name = tag.trim_end_matches(':');
        let Some((start, rest)) = content.split_at_checked(name.len()) else { return false };
        let after_number = rest.trim_start_matches(|c: char| c.is_ascii_digit() || c == ' ');
        start.eq_ignore_ascii_case(name)
            && (rest.trim().is_empty() || after_number.starts_with(':'))
    }

    /// Whether it is one of LBreakout's tags. A level may be named "Extras".
    fn is_any_tag(self) -> bool {
        [LEVEL, BRICKS, BONUS].into_iter().any(|tag| self.is_tag(tag))
    }
}

/// The two lines between "Level:" and "Bricks:".
#[derive(Default)]
struct Labels {
    author: String,
    name: String,
}

/// An iterator over a text's levels. After a broken level it goes on with the next.
pub struct Reader<'a> {
    lines: Vec<Line<'a>>,
    /// How many lines have been read. It is also the index of the next line.
    lines_read: usize,
    /// The number of the level that is being read, from 1.
    level_number: usize,
    /// The warnings about that level.
    warnings: Vec<Warning>,
    /// An error about the whole text. Nothing more is read after it.
    fatal_error: Option<ParseError>,
}

impl Iterator for Reader<'_> {
    type Item = Result<(Level, Vec<Warning>), ParseError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.level_number == MAX_SET_LEVELS && !self.is_at_end() {
            self.fatal_error = Some(ParseError::TooManyLevels);
        }
        if let Some(error) = self.fatal_error.take() {
            self.lines_read = self.lines.len();
            return Some(Err(error));
        }
        if self.is_at_end() {
            return None;
        }
        self.level_number += 1;
        let start = self.lines_read;
        let result = self.read_level();
        if result.is_err() {
            // Skip to the first "Level:" after the one that failed.
            self.lines_read = start + 1;
            self.take_until(|line| line.is_tag(LEVEL));
        }
        let warnings = std::mem::take(&mut self.warnings);
        Some(result.map(|level| (level, warnings)))
    }
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Self {
        // A line ends in LF, in CRLF or in CR alone.
        let texts = text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r'));
        let lines = (1..).zip(texts).map(|(number, text)| Line { number, text }).collect();
        let mut reader =
            Self { lines, lines_read: 0, level_number: 0, warnings: Vec::new(), fatal_error: None };
        // A version line or a title may stand above the first level, but no part of a level may.
        let starts_grid = |line: Line| line.is_tag(BRICKS) && line.text.contains(':');
        reader.take_until(|line| line.is_tag(LEVEL) || starts_grid(line));
        let has_no_level = reader.is_at_end();
        let is_rich_text = text.starts_with("{\\rtf");
        let is_binary = has_no_level && text.contains('\0');
        if is_rich_text || is_binary {
            reader.fatal_error = Some(ParseError::NotPlainText);
        } else if has_no_level {
            reader.fatal_error = Some(ParseError::NoLevel);
        }
        reader
    }

    fn read_level(&mut self) -> Result<Level, ParseError> {
        let margin = self.read_tag(LEVEL)?;
        let Labels { author, name } = self.read_labels(margin)?;
        let bricks = self.read_grid(BRICKS)?;
        let capsules = match self.lines.get(self.lines_read) {
            Some(next) if !next.is_tag(LEVEL) && !next.is_tag(EXTRAS) => self.read_grid(BONUS)?,
            _ => {
                self.warn(self.lines_read, Cause::NoBonus);
                BTreeMap::new()
            }
        };
        let extras = self.read_extras()?;
        match self.lines.get(self.lines_read) {
            Some(&next) if !next.is_tag(LEVEL) => Err(self.missing_tag(LEVEL, next)),
            _ => Ok(Level { name, author, bricks, capsules, extras }),
        }
    }

    /// Reads a line that must be this tag, and returns its margin.
    fn read_tag(&mut self, tag: &'static str) -> Result<&'a str, ParseError> {
        let Some(&line) = self.lines.get(self.lines_read) else {
            return Err(self.error(self.lines_read, Cause::Unfinished));
        };
        self.lines_read += 1;
        if line.is_tag(tag) { Ok(line.margin()) } else { Err(self.missing_tag(tag, line)) }
    }

    /// Reads the author and the name. If there is only one line, it is the name.
    fn read_labels(&mut self, margin: &str) -> Result<Labels, ParseError> {
        // If "Bricks:" comes after exactly two lines, those may hold any text, even a tag's.
        let has_two_lines =
            self.lines.get(self.lines_read + 2).is_some_and(|line| line.is_tag(BRICKS));
        let mut lines = if has_two_lines {
            self.lines_read += 2;
            self.lines[self.lines_read - 2..self.lines_read].to_vec()
        } else {
            self.take_until(Line::is_any_tag).to_vec()
        };
        // If there is text past the second line, the blank lines are only spacing.
        if lines.iter().skip(2).any(|line| !line.without_margin(margin).is_blank()) {
            lines.retain(|line| !line.without_margin(margin).is_blank());
            if let Some(&third) = lines.get(2) {
                return Err(self.missing_tag(BRICKS, third));
            }
        }
        let label = |line: &Line| tidy_label(line.without_margin(margin).text);
        Ok(match &lines[..] {
            [] => Labels::default(),
            [name] => Labels { author: String::new(), name: label(name) },
            [author, name, ..] => Labels { author: label(author), name: label(name) },
        })
    }

    /// Reads a tag and the grid below it.
    fn read_grid<Kind: Symbol>(
        &mut self,
        tag: &'static str,
    ) -> Result<BTreeMap<Cell, Kind>, ParseError> {
        let margin = self.read_tag(tag)?;
        let lines = self.take_part(margin);
        if let Some(&stray) = lines.iter().find(|line| extras::is_extra(line)) {
            return Err(self.missing_tag(EXTRAS, stray));
        }
        let result = grid::read(lines);
        let grid = result.map_err(|problem| self.error(problem.line, problem.cause))?;
        for warning in grid.warnings {
            self.warn(warning.line, warning.cause);
        }
        if self.is_at_end() && grid.looks_cut_short {
            self.warn(self.lines_read, Cause::Unfinished);
        }
        Ok(grid.cells)
    }

    /// Reads the part that only this game's levels have, if it is there. An extra may stand on the
    /// line of its tag.
    fn read_extras(&mut self) -> Result<Vec<Extra>, ParseError> {
        let Some(&tag) = self.lines.get(self.lines_read).filter(|line| line.is_tag(EXTRAS)) else {
            return Ok(Vec::new());
        };
        let margin = self.read_tag(EXTRAS)?;
        let after_tag = tag.text.split_once(':').map_or("", |(_, rest)| rest);
        let lines = [vec![Line { text: after_tag, ..tag }], self.take_part(margin)].concat();
        extras::read(lines).map_err(|problem| self.error(problem.line, problem.cause))
    }

    /// Reads the lines up to the next tag, and takes this margin off them.
    fn take_part(&mut self, margin: &str) -> Vec<Line<'a>> {
        let lines = self.take_until(|line| line.is_any_tag() || line.is_tag(EXTRAS));
        lines.iter().map(|line| line.without_margin(margin)).collect()
    }

    /// Reads lines up to the first one that `stop` accepts, and leaves that one unread.
    fn take_until(&mut self, stop: impl Fn(Line<'a>) -> bool) -> &[Line<'a>] {
        let start = self.lines_read;
        self.lines_read += self.lines[start..].iter().take_while(|&&line| !stop(line)).count();
        &self.lines[start..self.lines_read]
    }

    fn is_at_end(&self) -> bool {
        self.lines_read == self.lines.len()
    }

    fn warn(&mut self, line: usize, cause: Cause) {
        self.warnings.push(Warning { line, level: self.level_number, cause });
    }

    fn missing_tag(&self, tag: &'static str, line: Line) -> ParseError {
        self.error(line.number, Cause::MissingTag { tag, found: excerpt(line.text) })
    }

    fn error(&self, line: usize, cause: Cause) -> ParseError {
        ParseError::Broken { line, level: self.level_number, cause }
    }
}
