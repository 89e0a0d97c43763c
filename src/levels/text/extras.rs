//! Reads and writes the lines of a level's `Extras:` part, such as `slide C3:H5 by 4,0 in 8`.

use std::fmt;

use bevy::math::IVec2;

use super::{
    Cause,
    faults::excerpt,
    grid::{Problem, is_spacing},
    reader::Line,
};
use crate::levels::{Cell, Extra, ExtraKind, MAX_EXTRAS, Role};

/// Reads the lines of the part. Other text may follow a level, so after a blank line, one is passed
/// over unless it starts with an extra's word or has a cell as its second.
pub fn read(lines: Vec<Line>) -> Result<Vec<Extra>, Problem> {
    let mut extras = Vec::new();
    let mut may_be_prose = false;
    for line in lines.into_iter().filter(|line| !line.text.trim_start().starts_with('#')) {
        let text = line.text.to_ascii_lowercase();
        let problem = |cause: Cause| Problem { line: line.number, cause };
        let words = words_of(&text);
        let Some((&first, rest)) = words.split_first() else {
            may_be_prose = !extras.is_empty();
            continue;
        };
        if let Some(kind) = ExtraKind::from_symbol(first) {
            let extra = read_extra(kind, rest).ok_or(problem(Cause::BadExtra(example_of(kind))))?;
            check(extra, &extras).map_err(problem)?;
            extras.push(extra);
        } else if first == "version" {
            // Another set has been appended to this one.
            may_be_prose = true;
        } else if !may_be_prose || rest.first().is_some_and(|word| read_cell(word).is_some()) {
            return Err(problem(Cause::UnknownExtra(excerpt(first))));
        }
    }
    Ok(extras)
}

/// Whether a line is a well-written extra. Outside the part, that means that the tag is missing.
pub fn is_extra(line: &Line) -> bool {
    !line.text.contains('.') && read(vec![*line]).is_ok_and(|extras| !extras.is_empty())
}

fn words_of(text: &str) -> Vec<&str> {
    let is_separator = |c: char| is_spacing(c) || c == ':' || c == ',';
    text.split(is_separator).filter(|word| !word.is_empty()).collect()
}

/// Reads the words after the kind. Returns `None` if they are not those that this kind takes.
fn read_extra(kind: ExtraKind, mut words: &[&str]) -> Option<Extra> {
    let mut corners = Vec::new();
    while let Some(cell) = words.first().and_then(|word| read_cell(word)) {
        corners.push(cell);
        words = &words[1..];
    }
    let (from, to) = match corners[..] {
        [] if is_boss(kind) => (BOSS_CELL, BOSS_CELL),
        _ if is_boss(kind) => return None,
        [only] => (only, only),
        [from, to] => (from, to),
        _ => return None,
    };
    let mut by = IVec2::ZERO;
    if kind.travels() {
        let ["by", columns, rows, rest @ ..] = words else { return None };
        by = IVec2::new(columns.parse().ok()?, rows.parse().ok()?);
        words = rest;
    }
    let seconds = match (words, kind.info().seconds) {
        ([], usual) => usual.unwrap_or(0),
        (["in", seconds], Some(_)) => seconds.parse().ok()?,
        _ => return None,
    };
    Some(Extra { kind, from, to, by, seconds })
}

/// A boss chooses its own place. The editor shows it here.
const BOSS_CELL: Cell = Cell::new(6, 2);

fn is_boss(kind: ExtraKind) -> bool {
    matches!(kind.info().role, Role::Boss(_))
}

/// A cell is named as in a spreadsheet: a letter for its column, and its row counted from 1.
fn read_cell(word: &str) -> Option<Cell> {
    let letter = word.bytes().next().filter(u8::is_ascii_lowercase)?;
    let row: u8 = word[1..].parse().ok()?;
    Some(Cell::new((letter - b'a').into(), i32::from(row) - 1))
}

/// Checks an extra by itself, and against those on earlier lines.
fn check(extra: Extra, earlier: &[Extra]) -> Result<(), Cause> {
    let moves = |extra: &Extra| matches!(extra.role(), Role::Mover(_));
    let overlaps = |other: &Extra| other.area().overlap(extra.area()).cells().next().is_some();
    if earlier.len() == MAX_EXTRAS {
        Err(Cause::TooManyExtras)
    } else if !extra.stays_in_grid() {
        Err(Cause::ExtraLeavesGrid)
    } else if !extra.has_valid_time() {
        Err(Cause::BadSeconds)
    } else if moves(&extra) && earlier.iter().any(|other| moves(other) && overlaps(other)) {
        Err(Cause::MoversOverlap)
    } else if is_boss(extra.kind) && earlier.iter().any(|other| is_boss(other.kind)) {
        Err(Cause::SecondBoss)
    } else {
        Ok(())
    }
}

/// A good line for this kind, to show in an error.
fn example_of(kind: ExtraKind) -> Extra {
    let seconds = kind.info().seconds.unwrap_or(0);
    let from = Cell::new(2, 2);
    let to =
        if matches!(kind, ExtraKind::Well | ExtraKind::Icicle) { from } else { Cell::new(7, 4) };
    Extra { kind, from, to, by: IVec2::new(2, 0), seconds }
}

impl fmt::Display for Extra {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let name = |cell: Cell| format!("{}{}", char::from(b'A' + cell.column as u8), cell.row + 1);
        write!(out, "{}", self.kind.info().symbol)?;
        if !is_boss(self.kind) {
            write!(out, " {}", name(self.from))?;
            if self.to != self.from {
                write!(out, ":{}", name(self.to))?;
            }
        }
        if self.kind.travels() {
            write!(out, " by {},{}", self.by.x, self.by.y)?;
        }
        if self.seconds > 0 {
            write!(out, " in {}", self.seconds)?;
        }
        Ok(())
    }
}
