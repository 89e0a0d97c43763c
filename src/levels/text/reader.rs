//! Finds the parts of each level among a text's lines.

use std::collections::BTreeMap;

use super::{
    Cause, MAX_SET_LEVELS, SetError, Warning,
    faults::excerpt,
    grid::{self, Symbol},
    tidy_label,
};
use crate::levels::{Cell, Level};

const LEVEL: &str = "Level:";
const BRICKS: &str = "Bricks:";
const BONUS: &str = "Bonus:";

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

    /// The spaces or a mail's quote marks before the first word.
    fn margin(self) -> &'a str {
        let words = self.text.trim_start_matches(|c| grid::is_spacing(c) || c == '>');
        &self.text[..self.text.len() - words.len()]
    }

    /// The line without as much of this margin as it has.
    pub fn without(self, margin: &str) -> Self {
        let shared = margin.chars().zip(self.text.chars()).take_while(|(a, b)| a == b);
        Self { text: &self.text[shared.map(|(c, _)| c.len_utf8()).sum()..], ..self }
    }

    /// A tag may be in any letter case, and have a number before its colon or no colon at all.
    fn is_tag(self, tag: &str) -> bool {
        let (words, name) = (&self.text[self.margin().len()..], tag.trim_end_matches(':'));
        let Some((start, rest)) = words.split_at_checked(name.len()) else { return false };
        let after_number = rest.trim_start_matches(|c: char| c.is_ascii_digit() || c == ' ');
        start.eq_ignore_ascii_case(name)
            && (rest.trim().is_empty() || after_number.starts_with(':'))
    }

    fn is_any_tag(self) -> bool {
        [LEVEL, BRICKS, BONUS].into_iter().any(|tag| self.is_tag(tag))
    }
}

/// Gives each level in turn. After a broken one it goes on with the next.
pub struct Reader<'a> {
    lines: Vec<Line<'a>>,
    /// How many lines have been read.
    read: usize,
    /// The number of the level that is being read, and the warnings about it.
    level: usize,
    warnings: Vec<Warning>,
    /// What is wrong with the text as a whole.
    refusal: Option<SetError>,
}

impl Iterator for Reader<'_> {
    type Item = Result<(Level, Vec<Warning>), SetError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.level == MAX_SET_LEVELS && self.read < self.lines.len() {
            self.refusal = Some(SetError::TooManyLevels);
        }
        if self.refusal.is_some() || self.read == self.lines.len() {
            self.read = self.lines.len();
            return self.refusal.take().map(Err);
        }
        self.level += 1;
        let (start, level) = (self.read, self.level());
        if level.is_err() {
            self.read = start + 1;
            self.take_until(|line| line.is_tag(LEVEL));
        }
        let warnings = std::mem::take(&mut self.warnings);
        Some(level.map(|level| (level, warnings)))
    }
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Self {
        // A line ends in LF, in CRLF or in CR alone.
        let texts = text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r'));
        let lines = (1..).zip(texts).map(|(number, text)| Line { number, text }).collect();
        let mut reader = Self { lines, read: 0, level: 0, warnings: Vec::new(), refusal: None };
        // A version line or a title may stand above the first level, but no part of a level may.
        let is_a_grid = |line: Line| line.is_tag(BRICKS) && line.text.contains(':');
        reader.take_until(|line| line.is_tag(LEVEL) || is_a_grid(line));
        let has_no_level = reader.read == reader.lines.len();
        if text.starts_with("{\\rtf") || has_no_level && text.contains('\0') {
            reader.refusal = Some(SetError::NotPlainText);
        } else if has_no_level {
            reader.refusal = Some(SetError::NoLevel);
        }
        reader
    }

    fn level(&mut self) -> Result<Level, SetError> {
        let margin = self.tag(LEVEL)?;
        let [author, name] = self.labels(margin)?;
        let bricks = self.grid(BRICKS)?;
        let capsules = match self.lines.get(self.read) {
            Some(next) if !next.is_tag(LEVEL) => self.grid(BONUS)?,
            _ => {
                self.warn(self.read, Cause::NoBonus);
                BTreeMap::new()
            }
        };
        match self.lines.get(self.read) {
            Some(&next) if !next.is_tag(LEVEL) => Err(self.expected(LEVEL, next)),
            _ => Ok(Level { name, author, bricks, capsules }),
        }
    }

    /// Reads a tag, and gives its margin.
    fn tag(&mut self, tag: &'static str) -> Result<&'a str, SetError> {
        let Some(&line) = self.lines.get(self.read) else {
            return Err(self.error(self.read, Cause::Unfinished));
        };
        self.read += 1;
        if line.is_tag(tag) { Ok(line.margin()) } else { Err(self.expected(tag, line)) }
    }

    /// The author and the name. A single line is the name.
    fn labels(&mut self, margin: &str) -> Result<[String; 2], SetError> {
        // In their proper place they may be any words, even those of a tag.
        let is_in_place = self.lines.get(self.read + 2).is_some_and(|line| line.is_tag(BRICKS));
        let mut lines = if is_in_place {
            self.read += 2;
            self.lines[self.read - 2..self.read].to_vec()
        } else {
            self.take_until(Line::is_any_tag).to_vec()
        };
        if lines.iter().skip(2).any(|line| !line.without(margin).is_blank()) {
            lines.retain(|line| !line.without(margin).is_blank());
            if let Some(&third) = lines.get(2) {
                return Err(self.expected(BRICKS, third));
            }
        }
        let label = |line: &Line| tidy_label(line.without(margin).text);
        Ok(match &lines[..] {
            [] => Default::default(),
            [name] => [String::new(), label(name)],
            [author, name, ..] => [label(author), label(name)],
        })
    }

    fn grid<Kind: Symbol>(&mut self, tag: &'static str) -> Result<BTreeMap<Cell, Kind>, SetError> {
        let margin = self.tag(tag)?;
        let lines = self.take_until(Line::is_any_tag).iter().map(|line| line.without(margin));
        let read = grid::read(lines.collect());
        let grid = read.map_err(|(line, cause)| self.error(line, cause))?;
        grid.doubts.into_iter().for_each(|(line, cause)| self.warn(line, cause));
        if self.read == self.lines.len() && grid.looks_cut_short {
            self.warn(self.read, Cause::Unfinished);
        }
        Ok(grid.cells)
    }

    fn take_until(&mut self, stop: impl Fn(Line<'a>) -> bool) -> &[Line<'a>] {
        let start = self.read;
        self.read += self.lines[start..].iter().take_while(|&&line| !stop(line)).count();
        &self.lines[start..self.read]
    }

    fn warn(&mut self, line: usize, cause: Cause) {
        self.warnings.push(Warning { line, level: self.level, cause });
    }

    fn expected(&self, tag: &'static str, line: Line) -> SetError {
        self.error(line.number, Cause::MissingTag { tag, found: excerpt(line.text) })
    }

    fn error(&self, line: usize, cause: Cause) -> SetError {
        SetError::Broken { line, level: self.level, cause }
    }
}
