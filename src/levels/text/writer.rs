//! Writes levels as text.

use crate::levels::{COLUMNS, Cell, Level, ROWS};

/// Writes a set with all that it has.
pub fn write_set<'a>(levels: impl IntoIterator<Item = &'a Level>) -> String {
    let mut text = String::from("Version: 1.00\n");
    for level in levels {
        text += &write_level(&level.author, &level.name, &brick_rows(level), &capsule_rows(level));
        text += &extras_part(level);
    }
    text
}

/// Writes a set without its extras, so that LBreakoutHD and LBreakout2 can load it.
pub fn write_plain_set<'a>(levels: impl IntoIterator<Item = &'a Level>) -> String {
    let plain = |level: &Level| Level { extras: Vec::new(), ..level.clone() };
    write_set(&levels.into_iter().map(plain).collect::<Vec<Level>>())
}

/// The tag and a line for each extra, or nothing for a level that has none.
pub fn extras_part(level: &Level) -> String {
    let lines: String = level.extras.iter().map(|extra| format!("{extra}\n")).collect();
    if lines.is_empty() { lines } else { format!("Extras:\n{lines}") }
}

/// Writes one level, given the rows of its two grids.
pub fn write_level(author: &str, name: &str, bricks: &[String], capsules: &[String]) -> String {
    let bricks = bricks.join("\n");
    let capsules = capsules.join("\n");
    format!("Level:\n{author}\n{name}\nBricks:\n{bricks}\nBonus:\n{capsules}\n")
}

pub fn brick_rows(level: &Level) -> Vec<String> {
    rows(level.bricks.iter().map(|(&cell, kind)| (cell, kind.info().symbol)))
}

pub fn capsule_rows(level: &Level) -> Vec<String> {
    rows(level.capsules.iter().map(|(&cell, kind)| (cell, kind.info().symbol)))
}

/// A whole grid as text, with a dot for each empty cell.
fn rows(symbols: impl Iterator<Item = (Cell, char)>) -> Vec<String> {
    let mut grid = [['.'; COLUMNS as usize]; ROWS as usize];
    for (cell, symbol) in symbols {
        grid[cell.row as usize][cell.column as usize] = symbol;
    }
    grid.iter().map(String::from_iter).collect()
}
