//! The order of play: five worlds of designed levels, and then generated ones without end.

use std::sync::LazyLock;

use super::{Level, generate, text::parse_own_text};
use crate::app::GameMode;

/// Each world's name, and the text of its levels.
const FILES: [(&str, &str); 5] = [
    ("HARBOUR", include_str!("../../assets/levels/1-harbour.txt")),
    ("GARDEN", include_str!("../../assets/levels/2-garden.txt")),
    ("FOUNDRY", include_str!("../../assets/levels/3-foundry.txt")),
    ("GLACIER", include_str!("../../assets/levels/4-glacier.txt")),
    ("ORBIT", include_str!("../../assets/levels/5-orbit.txt")),
];

/// The mode in which these levels are played, which START begins.
pub const GAME_MODE: GameMode = GameMode::named("campaign");
pub const WORLDS: usize = FILES.len();
const LEVELS_PER_WORLD: u32 = 8;
/// The number of the last designed level.
pub const LAST_LEVEL: u32 = WORLDS as u32 * LEVELS_PER_WORLD;

/// The designed levels in order. They are parsed on first use.
pub static LEVELS: LazyLock<Vec<Level>> = LazyLock::new(|| {
    let mut levels = Vec::new();
    for (name, text) in FILES {
        levels.extend(parse_own_text(text).unwrap_or_else(|error| panic!("{name}: {error}")));
    }
    levels
});

/// The level with this number, counted from 1. The seed matters only for generated levels.
pub fn level(number: u32, seed: u64) -> Level {
    match LEVELS.get(number as usize - 1) {
        Some(designed) => designed.clone(),
        None => generate(seed, number - LEVELS.len() as u32),
    }
}

/// The world, counted from 0, whose look and music a level has. Generated levels go through the
/// same worlds again.
pub fn world_of(number: u32) -> usize {
    ((number - 1) / LEVELS_PER_WORLD) as usize % WORLDS
}

pub fn world_name(world: usize) -> &'static str {
    let (name, _) = FILES[world];
    name
}

pub fn first_level_of(world: usize) -> u32 {
    world as u32 * LEVELS_PER_WORLD + 1
}
