//! Levels in their text format.

use breakout::levels::ROWS;

pub const EMPTY_ROW: &str = "..............";

/// The text of a level by "Tests", with only the top row of each grid filled in.
pub fn level_text(name: &str, bricks: &str, capsules: &str) -> String {
    let rest = format!("{EMPTY_ROW}\n").repeat(ROWS as usize - 1);
    format!("Level:\nTests\n{name}\nBricks:\n{bricks}\n{rest}Bonus:\n{capsules}\n{rest}")
}
