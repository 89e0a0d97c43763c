//! Reads and writes level sets in the LBreakout text format, which `docs/levels.md` describes.

use std::collections::BTreeMap;

use thiserror::Error;

use super::{BrickKind, COLUMNS, CapsuleKind, Cell, Level, ROWS};

/// Fifty times the largest set that players are known to have made.
pub const MAX_SET_BYTES: u64 = 8_000_000;
const MAX_LABEL_CHARS: usize = 100;

#[derive(Debug, Error, PartialEq)]
pub enum SetError {
    #[error("it is larger than the limit of {} MB", MAX_SET_BYTES / 1_000_000)]
    TooLarge,
    #[error("it has no level: each one starts with a line that reads \"Level:\"")]
    NoLevel,
    #[error("line {line}, level {level}: {cause}")]
    Broken { line: usize, level: usize, cause: Cause },
}

#[derive(Debug, Error, PartialEq)]
pub enum Cause {
    #[error("the file ends in the middle of the level")]
    Unfinished,
    #[error("expected \"{0}\" here (a grid has {ROWS} rows)")]
    MissingTag(&'static str),
    #[error("expected a row of {COLUMNS} cells, and found {0} (a grid has {ROWS} rows)")]
    ShortRow(usize),
    #[error("{0:?} is not a kind of {1}")]
    UnknownSymbol(char, &'static str),
}

/// The whole set, or its first error.
pub fn parse_set(bytes: &[u8]) -> Result<Vec<Level>, SetError> {
    let mut levels = Vec::new();
    read_each(bytes, |level| level.map(|level| levels.push(level)))?;
    Ok(levels)
}

/// Hands over each level or what is wrong with it, until `take` fails.
pub fn read_each(
    bytes: &[u8],
    mut take: impl FnMut(Result<Level, SetError>) -> Result<(), SetError>,
) -> Result<(), SetError> {
    if bytes.len() as u64 > MAX_SET_BYTES {
        return Err(SetError::TooLarge);
    }
    let text = String::from_utf8_lossy(bytes);
    let lines = text.trim_start_matches('\u{feff}').lines().collect();
    let mut reader = Reader { lines, read: 0, level: 0 };
    // A version line or a title may stand above the first level, but no part of a level may.
    reader.skip(|line| !is_tag(line, "Level:") && !is_tag(line, "Bricks:"));
    while reader.read < reader.lines.len() {
        let start = reader.read;
        let level = reader.level();
        if level.is_err() {
            reader.read = start + 1;
            reader.skip(|line| !is_tag(line, "Level:"));
        }
        take(level)?;
        reader.skip(is_blank);
    }
    if reader.level == 0 { Err(SetError::NoLevel) } else { Ok(()) }
}

/// The strict form, which LBreakoutHD and LBreakout2 load.
pub fn write_set<'a>(levels: impl IntoIterator<Item = &'a Level>) -> String {
    let blocks = levels.into_iter().map(|level| {
        let [bricks, capsules] = grids(level);
        block(&level.author, &level.name, &bricks, &capsules)
    });
    format!("Version: 1.00\n{}", blocks.collect::<String>())
}

pub(super) fn block(author: &str, name: &str, bricks: &[String], capsules: &[String]) -> String {
    let (bricks, capsules) = (bricks.join("\n"), capsules.join("\n"));
    format!("Level:\n{author}\n{name}\nBricks:\n{bricks}\nBonus:\n{capsules}\n")
}

/// The rows of the bricks, and those of the capsules.
pub(super) fn grids(level: &Level) -> [Vec<String>; 2] {
    [
        rows(level.bricks.iter().map(|(&cell, kind)| (cell, kind.row().symbol))),
        rows(level.capsules.iter().map(|(&cell, kind)| (cell, kind.row().symbol))),
    ]
}

fn rows(symbols: impl Iterator<Item = (Cell, char)>) -> Vec<String> {
    let mut grid = [['.'; COLUMNS as usize]; ROWS as usize];
    for (cell, symbol) in symbols {
        grid[cell.row as usize][cell.column as usize] = symbol;
    }
    grid.iter().map(String::from_iter).collect()
}

/// A name or an author as a level holds it: one line of plain text, of a bounded length.
pub fn tidy_label(label: &str) -> String {
    let plain = label.trim().chars().filter(|c| !c.is_control()).take(MAX_LABEL_CHARS);
    plain.collect::<String>().trim().to_owned()
}

fn is_blank(line: &str) -> bool {
    line.trim().is_empty()
}

fn is_tag(line: &str, tag: &str) -> bool {
    line.trim_start().get(..tag.len()).is_some_and(|start| start.eq_ignore_ascii_case(tag))
}

/// `F` to `K` are LBreakout's grown bricks, which play like `f` to `k`.
fn brick_from_symbol(symbol: char) -> Option<BrickKind> {
    let grown = ('F'..='K').contains(&symbol);
    BrickKind::from_symbol(if grown { symbol.to_ascii_lowercase() } else { symbol })
}

struct Reader<'a> {
    lines: Vec<&'a str>,
    read: usize,
    level: usize,
}

impl<'a> Reader<'a> {
    fn level(&mut self) -> Result<Level, SetError> {
        self.level += 1;
        self.tag("Level:")?;
        let (author, name) = (self.label()?, self.label()?);
        self.tag("Bricks:")?;
        let bricks = self.grid("brick", brick_from_symbol)?;
        self.tag("Bonus:")?;
        let capsules = self.grid("bonus", CapsuleKind::from_symbol)?;
        Ok(Level { name, author, bricks, capsules })
    }

    fn tag(&mut self, tag: &'static str) -> Result<(), SetError> {
        self.skip(is_blank);
        if is_tag(self.line()?, tag) { Ok(()) } else { Err(self.error(Cause::MissingTag(tag))) }
    }

    fn label(&mut self) -> Result<String, SetError> {
        self.line().map(tidy_label)
    }

    fn grid<Kind>(
        &mut self,
        what: &'static str,
        from_symbol: fn(char) -> Option<Kind>,
    ) -> Result<BTreeMap<Cell, Kind>, SetError> {
        let mut grid = Vec::new();
        for row in 0..ROWS {
            let line = self.line()?;
            let width = line.chars().take(COLUMNS as usize).count();
            if width < COLUMNS as usize {
                return Err(self.error(Cause::ShortRow(width)));
            }
            // Real sets have rows that are too long, and LBreakout ignores the excess.
            for (column, symbol) in (0..COLUMNS).zip(line.chars()) {
                if symbol != '.' && symbol != ' ' {
                    let unknown = || self.error(Cause::UnknownSymbol(symbol, what));
                    grid.push((Cell::new(column, row), from_symbol(symbol).ok_or_else(unknown)?));
                }
            }
        }
        Ok(grid.into_iter().collect())
    }

    fn line(&mut self) -> Result<&'a str, SetError> {
        let line = *self.lines.get(self.read).ok_or_else(|| self.error(Cause::Unfinished))?;
        self.read += 1;
        Ok(line)
    }

    fn skip(&mut self, unwanted: impl Fn(&str) -> bool) {
        self.read += self.lines[self.read..].iter().take_while(|line| unwanted(line)).count();
    }

    fn error(&self, cause: Cause) -> SetError {
        SetError::Broken { line: self.read, level: self.level, cause }
    }
}
