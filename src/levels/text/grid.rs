//! Reads the rows of a grid, as people type them and as their editors change them.

use std::collections::BTreeMap;

use super::{Cause, faults::excerpt, reader::Line};
use crate::levels::{BrickKind, COLUMNS, CapsuleKind, Cell, ROWS};

const WIDTH: usize = COLUMNS as usize;
const HEIGHT: usize = ROWS as usize;

/// What a grid is made of.
pub trait Symbol: Sized {
    const NAME: &str;
    /// Whether words may follow the grid, as they may at the end of a level.
    const ENDS_LEVEL: bool;

    fn read(symbol: char) -> Option<Self>;
}

impl Symbol for BrickKind {
    const NAME: &str = "brick";
    const ENDS_LEVEL: bool = false;

    /// `F` to `K` are LBreakout's grown bricks, which play like `f` to `k`.
    fn read(symbol: char) -> Option<Self> {
        let is_grown = ('F'..='K').contains(&symbol);
        Self::from_symbol(if is_grown { symbol.to_ascii_lowercase() } else { symbol })
    }
}

impl Symbol for CapsuleKind {
    const NAME: &str = "bonus";
    const ENDS_LEVEL: bool = true;

    fn read(symbol: char) -> Option<Self> {
        Self::from_symbol(symbol)
    }
}

/// A cause, after the number of its line.
type Finding = (usize, Cause);

pub struct Grid<Kind> {
    pub cells: BTreeMap<Cell, Kind>,
    pub doubts: Vec<Finding>,
    /// Its rows are written out with dots, and more than one of them is missing.
    pub looks_cut_short: bool,
}

/// Reads the lines between two tags. Rows and cells that are missing at the end are empty.
pub fn read<Kind: Symbol>(mut lines: Vec<Line>) -> Result<Grid<Kind>, Finding> {
    // With dots for its empty cells and too many lines, a grid's blank lines are only spacing.
    let is_dotted = lines.iter().any(|line| line.text.contains("..") || line.text.contains('…'));
    let last_written = lines.iter().rposition(|line| !line.is_blank() && !is_prose::<Kind>(line));
    if is_dotted && last_written >= Some(HEIGHT) {
        lines.retain(|line| !line.is_blank());
    }
    while lines.pop_if(|line| line.is_blank() || is_prose::<Kind>(line)).is_some() {}
    if let Some(extra) = lines.iter().skip(HEIGHT).find(|line| is_extra_row::<Kind>(line)) {
        return Err((extra.number, Cause::ExtraRow(excerpt(extra.text))));
    }

    let (mut cells, mut doubts) = (Vec::new(), Vec::new());
    for (row, line) in (0..ROWS).zip(&lines) {
        let symbols = symbols_of(line.text);
        for (column, &symbol) in (0..COLUMNS).zip(&symbols).filter(|(_, it)| !is_empty(**it)) {
            let kind = Kind::read(symbol).ok_or((line.number, unknown::<Kind>(symbol, column)))?;
            cells.push((Cell::new(column, row), kind));
        }
        doubts.extend(doubt_about::<Kind>(&symbols).map(|cause| (line.number, cause)));
    }
    let looks_cut_short = is_dotted && lines.len() + 1 < HEIGHT;
    Ok(Grid { cells: cells.into_iter().collect(), doubts, looks_cut_short })
}

/// A row's cells from left to right, less what an editor has added or changed.
fn symbols_of(row: &str) -> Vec<char> {
    let mut symbols = Vec::with_capacity(WIDTH);
    for symbol in row.trim_end_matches(is_spacing).chars() {
        match symbol {
            '…' => symbols.extend(['.'; 3]),
            '\u{a0}' => symbols.push(' '),
            _ if is_invisible(symbol) => {}
            _ => symbols.push(symbol),
        }
    }
    // Where spaces make a whole row too long, they indent it or stand between its cells.
    let is_cell = |symbol: &char| !is_spacing(*symbol);
    if symbols.len() > WIDTH {
        let words = String::from_iter(&symbols);
        let is_even = words.split_whitespace().count() == 1
            || words.split_whitespace().all(|word| word.len() == 1);
        if is_even && symbols.iter().copied().filter(is_cell).count() == WIDTH {
            symbols.retain(is_cell);
        }
    }
    symbols
}

/// Real sets have rows that are too long. LBreakout leaves the excess out, and so must we.
fn doubt_about<Kind: Symbol>(symbols: &[char]) -> Option<Cause> {
    let has_any = |symbols: &[char]| symbols.iter().any(|&symbol| Kind::read(symbol).is_some());
    match symbols.get(WIDTH..) {
        Some(excess) => {
            has_any(excess).then(|| Cause::LongRow(excerpt(&String::from_iter(excess))))
        }
        // Whoever typed the last dot meant to fill the row, and may have missed a cell anywhere.
        None => (symbols.ends_with(&['.']) && has_any(symbols))
            .then_some(Cause::ShortRow(symbols.len())),
    }
}

fn unknown<Kind: Symbol>(symbol: char, column: i32) -> Cause {
    let column = column as usize + 1;
    match symbol {
        char::REPLACEMENT_CHARACTER => Cause::NotUtf8(column),
        _ => Cause::UnknownSymbol { symbol, column, kind: Kind::NAME },
    }
}

/// Words after a level, such as a greeting. A row with a slip in it has few unknown characters.
fn is_prose<Kind: Symbol>(line: &Line) -> bool {
    if !Kind::ENDS_LEVEL || line.text.chars().count() == WIDTH {
        return false;
    }
    let (known, unknown): (Vec<char>, Vec<char>) = (line.text.chars())
        .filter(|&symbol| !is_spacing(symbol))
        .partition(|&symbol| matches!(symbol, '.' | '…') || Kind::read(symbol).is_some());
    unknown.len() >= 3 && unknown.len() * 2 > known.len()
}

/// Whether a line below the last row holds something that was meant for the grid.
fn is_extra_row<Kind: Symbol>(line: &Line) -> bool {
    let symbols = symbols_of(line.text);
    let has_something = symbols.iter().any(|&symbol| !is_empty(symbol));
    let is_like_a_row = symbols.len() == WIDTH && symbols.contains(&'.');
    has_something && (!Kind::ENDS_LEVEL || is_like_a_row && !is_prose::<Kind>(line))
}

fn is_empty(symbol: char) -> bool {
    symbol == '.' || symbol == ' '
}

/// A byte-order mark, a space with no width, or the marks that end and pad an old file.
fn is_invisible(symbol: char) -> bool {
    matches!(symbol, '\u{feff}' | '\u{200b}' | '\u{1a}' | '\0')
}

pub fn is_spacing(symbol: char) -> bool {
    symbol.is_whitespace() || is_invisible(symbol)
}
