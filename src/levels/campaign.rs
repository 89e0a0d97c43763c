//! The order of play: five worlds of designed levels with a boss each, and then generated levels
//! without end.

use std::sync::LazyLock;

use super::{ExtraKind, Level, generate, text::parse_own_text};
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

/// The fight that ends each world.
pub static BOSS_LEVELS: LazyLock<Vec<Level>> = LazyLock::new(|| {
    let text = include_str!("../../assets/levels/bosses.txt");
    parse_own_text(text).expect("the campaign's files have no errors")
});

/// The boss's level that follows the level with this number, if that ends a world. It has no
/// number of its own.
pub fn boss_after(number: u32) -> Option<&'static Level> {
    let ends_world = (1..=LAST_LEVEL).contains(&number) && number.is_multiple_of(LEVELS_PER_WORLD);
    ends_world.then(|| &BOSS_LEVELS[world_of(number)])
}

/// The level with this number, counted from 1. The seed matters only for generated levels.
pub fn level(number: u32, seed: u64) -> Level {
    match LEVELS.get(number as usize - 1) {
        Some(designed) => designed.clone(),
        None => generate(seed, number - LEVELS.len() as u32),
    }
}

/// The extras that the designed level with this number is the first to have.
pub fn new_extras(number: u32) -> impl Iterator<Item = ExtraKind> {
    let kinds_of = |level: &'static Level| level.extras.iter().map(|extra| extra.kind);
    let index = number as usize - 1;
    let is_new =
        move |kind: &ExtraKind| LEVELS[..index].iter().flat_map(kinds_of).all(|old| old != *kind);
    LEVELS.get(index).into_iter().flat_map(kinds_of).filter(is_new)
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

pub fn last_level_of(world: usize) -> u32 {
    (world as u32 + 1) * LEVELS_PER_WORLD
}
