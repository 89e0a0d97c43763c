//! Levels in their text format.

pub const EMPTY_ROW: &str = "..............";

/// A level with only the top row of each grid filled in.
pub fn level_text(name: &str, bricks: &str, capsules: &str) -> String {
    let rest = format!("{EMPTY_ROW}\n").repeat(17);
    format!("Level:\nTests\n{name}\nBricks:\n{bricks}\n{rest}Bonus:\n{capsules}\n{rest}")
}
