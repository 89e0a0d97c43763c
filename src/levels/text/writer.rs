//! Levels as text.

use crate::levels::{COLUMNS, Cell, Level, ROWS};

/// The strict form, which LBreakoutHD and LBreakout2 load.
pub fn write_set<'a>(levels: impl IntoIterator<Item = &'a Level>) -> String {
    let blocks = levels.into_iter().map(|level| {
        let [bricks, capsules] = grids(level);
        block(&level.author, &level.name, &bricks, &capsules)
    });
    format!("Version: 1.00\n{}", blocks.collect::<String>())
}

pub fn block(author: &str, name: &str, bricks: &[String], capsules: &[String]) -> String {
    let (bricks, capsules) = (bricks.join("\n"), capsules.join("\n"));
    format!("Level:\n{author}\n{name}\nBricks:\n{bricks}\nBonus:\n{capsules}\n")
}

/// The rows of the bricks, and those of the capsules.
pub fn grids(level: &Level) -> [Vec<String>; 2] {
    [
        rows(level.bricks.iter().map(|(&cell, kind)| (cell, kind.info().symbol))),
        rows(level.capsules.iter().map(|(&cell, kind)| (cell, kind.info().symbol))),
    ]
}

fn rows(symbols: impl Iterator<Item = (Cell, char)>) -> Vec<String> {
    let mut grid = [['.'; COLUMNS as usize]; ROWS as usize];
    for (cell, symbol) in symbols {
        grid[cell.row as usize][cell.column as usize] = symbol;
    }
    grid.iter().map(String::from_iter).collect()
}
