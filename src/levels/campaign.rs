//! The order of play: five worlds of designed levels, and then generated ones without end.

use std::sync::LazyLock;

use super::{Level, generate, text::parse_own_text};
use crate::{
    app::{GameMode, Phrase},
    phrase,
};

/// The text of each world's levels.
const FILES: [&str; 5] = [
    include_str!("../../assets/levels/1-harbour.txt"),
    include_str!("../../assets/levels/2-garden.txt"),
    include_str!("../../assets/levels/3-foundry.txt"),
    include_str!("../../assets/levels/4-glacier.txt"),
    include_str!("../../assets/levels/5-orbit.txt"),
];
const NAMES: [Phrase; WORLDS] = [
    phrase!("world-harbour"),
    phrase!("world-garden"),
    phrase!("world-foundry"),
    phrase!("world-glacier"),
    phrase!("world-orbit"),
];

/// The mode in which these levels are played, which START begins.
pub const GAME_MODE: GameMode = GameMode::named("campaign");
pub const WORLDS: usize = FILES.len();
pub const LEVELS_PER_WORLD: u32 = 8;
/// The number of the last designed level.
pub const LAST_LEVEL: u32 = WORLDS as u32 * LEVELS_PER_WORLD;

/// The designed levels in order. They are parsed on first use.
pub static LEVELS: LazyLock<Vec<Level>> = LazyLock::new(|| {
    let mut levels = Vec::new();
    for text in FILES {
        levels.extend(parse_own_text(text).expect("the campaign's files have no errors"));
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

pub fn world_name(world: usize) -> Phrase {
    NAMES[world].clone()
}

pub fn first_level_of(world: usize) -> u32 {
    world as u32 * LEVELS_PER_WORLD + 1
}
