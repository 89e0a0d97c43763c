//! Reads the rows of a grid. It allows for typing mistakes, and for what text editors change.

use std::collections::BTreeMap;

use super::{Cause, faults::excerpt, reader::Line};
use crate::levels::{BrickKind, COLUMNS, CapsuleKind, Cell, ROWS};

const WIDTH: usize = COLUMNS as usize;
const HEIGHT: usize = ROWS as usize;

/// What a character in a grid stands for: a kind of brick, or a kind of capsule.
pub trait Symbol: Sized {
    /// Whether this grid is the last part of a level, so that other text may follow it.
    const ENDS_LEVEL: bool;

    fn read(symbol: char) -> Option<Self>;

    /// The error for a character that this grid does not know.
    fn unknown(symbol: char, column: usize) -> Cause;
}

impl Symbol for BrickKind {
    const ENDS_LEVEL: bool = false;

    /// `F` to `K` are LBreakout's grown bricks, which play like `f` to `k`.
    fn read(symbol: char) -> Option<Self> {
        let is_grown = ('F'..='K').contains(&symbol);
        Self::from_symbol(if is_grown { symbol.to_ascii_lowercase() } else { symbol })
    }

    fn unknown(symbol: char, column: usize) -> Cause {
        Cause::UnknownBrick { symbol, column }
    }
}

impl Symbol for CapsuleKind {
    const ENDS_LEVEL: bool = true;

    fn read(symbol: char) -> Option<Self> {
        Self::from_symbol(symbol)
    }

    fn unknown(symbol: char, column: usize) -> Cause {
        Cause::UnknownCapsule { symbol, column }
    }
}

/// An error or a warning about one line. The reader adds the level's number.
pub struct Problem {
    pub line: usize,
    pub cause: Cause,
}

/// A grid that has been read.
pub struct Grid<Kind> {
    pub cells: BTreeMap<Cell, Kind>,
    pub warnings: Vec<Problem>,
    /// Whether its rows are written out with dots, and more than one of them is missing.
    pub looks_cut_short: bool,
}

/// Reads the lines between two tags. Rows and cells that are missing at the end are empty.
pub fn read<Kind: Symbol>(mut lines: Vec<Line>) -> Result<Grid<Kind>, Problem> {
    let has_cells = |line: &Line| !line.is_blank() && !is_prose::<Kind>(line);
    let is_dotted = lines.iter().any(|line| line.text.contains("..") || line.text.contains('…'));
    let has_too_many_lines = lines.iter().skip(HEIGHT).any(has_cells);
    // A blank line is usually an empty row. If the grid uses dots for its empty cells and has too
    // many lines, blank lines are only spacing.
    if is_dotted && has_too_many_lines {
        lines.retain(|line| !line.is_blank());
    }
    while lines.last().is_some_and(|line| !has_cells(line)) {
        lines.pop();
    }
    if let Some(extra) = lines.iter().skip(HEIGHT).find(|line| is_extra_row::<Kind>(line)) {
        return Err(Problem { line: extra.number, cause: Cause::ExtraRow(excerpt(extra.text)) });
    }

    // Building the map from a sorted list at the end is faster than inserting each cell.
    let mut cells = Vec::new();
    let mut warnings = Vec::new();
    for (row, line) in (0..ROWS).zip(&lines) {
        let symbols = symbols_of(line.text);
        for (column, &symbol) in (0..COLUMNS).zip(&symbols) {
            if is_empty_cell(symbol) {
                continue;
            }
            let Some(kind) = Kind::read(symbol) else {
                let cause = unknown_symbol::<Kind>(symbol, column);
                return Err(Problem { line: line.number, cause });
            };
            cells.push((Cell::new(column, row), kind));
        }
        if let Some(cause) = row_length_warning::<Kind>(&symbols) {
            warnings.push(Problem { line: line.number, cause });
        }
    }
    let looks_cut_short = is_dotted && lines.len() + 1 < HEIGHT;
    Ok(Grid { cells: cells.into_iter().collect(), warnings, looks_cut_short })
}

/// A row's characters from left to right, with a text editor's changes undone.
fn symbols_of(row: &str) -> Vec<char> {
    let mut symbols = Vec::with_capacity(WIDTH);
    for symbol in row.trim_end_matches(is_spacing).chars() {
        match symbol {
            '…' => symbols.extend(['.'; 3]),
            // A non-breaking space.
            '\u{a0}' => symbols.push(' '),
            _ if is_invisible(symbol) => {}
            _ => symbols.push(symbol),
        }
    }
    // If a row has the right length without its spaces, they may be an indent or separators.
    let is_cell = |symbol: &char| !is_spacing(*symbol);
    if symbols.len() > WIDTH {
        let text = String::from_iter(&symbols);
        let is_indented = text.split_whitespace().count() == 1;
        let is_spaced_out = text.split_whitespace().all(|word| word.len() == 1);
        let cell_count = symbols.iter().copied().filter(is_cell).count();
        if (is_indented || is_spaced_out) && cell_count == WIDTH {
            symbols.retain(is_cell);
        }
    }
    symbols
}

/// The warning for a row that is too long or too short, if cells may be lost or out of place.
fn row_length_warning<Kind: Symbol>(symbols: &[char]) -> Option<Cause> {
    let has_any = |symbols: &[char]| symbols.iter().any(|&symbol| Kind::read(symbol).is_some());
    if symbols.len() >= WIDTH {
        // Real sets have rows that are too long. LBreakout leaves the excess out, and so must we.
        let excess = &symbols[WIDTH..];
        if has_any(excess) {
            return Some(Cause::LongRow(excerpt(&String::from_iter(excess))));
        }
    } else if symbols.ends_with(&['.']) && has_any(symbols) {
        // A row that ends in a dot was meant to be full, so a cell may be missing anywhere in it.
        return Some(Cause::ShortRow(symbols.len()));
    }
    None
}

/// The error for a character that stands for nothing. Messages count columns from 1.
fn unknown_symbol<Kind: Symbol>(symbol: char, column: i32) -> Cause {
    let column = column as usize + 1;
    match symbol {
        char::REPLACEMENT_CHARACTER => Cause::NotUtf8 { column },
        _ => Kind::unknown(symbol, column),
    }
}

/// Whether a line is ordinary text after a level, such as a greeting. Such text has many unknown
/// characters, while a mistyped row has few.
fn is_prose<Kind: Symbol>(line: &Line) -> bool {
    if !Kind::ENDS_LEVEL || line.text.chars().count() == WIDTH {
        return false;
    }
    let mut known = 0;
    let mut unknown = 0;
    for symbol in line.text.chars().filter(|&symbol| !is_spacing(symbol)) {
        if matches!(symbol, '.' | '…') || Kind::read(symbol).is_some() {
            known += 1;
        } else {
            unknown += 1;
        }
    }
    unknown >= 3 && unknown * 2 > known
}

/// Whether a line below the last row holds something that was meant for the grid.
fn is_extra_row<Kind: Symbol>(line: &Line) -> bool {
    let symbols = symbols_of(line.text);
    if symbols.iter().all(|&symbol| is_empty_cell(symbol)) {
        return false;
    }
    if !Kind::ENDS_LEVEL {
        return true;
    }
    // Other text may follow a level, so the line counts only if it looks like a row.
    symbols.len() == WIDTH && symbols.contains(&'.') && !is_prose::<Kind>(line)
}

fn is_empty_cell(symbol: char) -> bool {
    symbol == '.' || symbol == ' '
}

/// A byte-order mark, a space with no width, or the marks that end and pad an old file.
fn is_invisible(symbol: char) -> bool {
    matches!(symbol, '\u{feff}' | '\u{200b}' | '\u{1a}' | '\0')
}

pub fn is_spacing(symbol: char) -> bool {
    symbol.is_whitespace() || is_invisible(symbol)
}
