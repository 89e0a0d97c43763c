//! What is chosen before a run begins.

use bevy::prelude::*;

use crate::app::{GameMode, state::Screen};

/// A seed that the game draws is below this, so that it is easy to type and to pass on.
const SHORT_SEEDS: u64 = 10_000_000;

/// The run that is to begin next. A menu inserts this, and then opens Paddle Select.
#[derive(Resource, Clone)]
pub struct RunSetup {
    pub mode: GameMode,
    /// Without one, the player may choose among the mode's starting points.
    pub level: Option<u32>,
    /// Without one, [`FixedSeed`] gives it.
    pub seed: Option<u64>,
    pub players: u8,
    pub tier: u32,
    pub score_to_beat: Option<u64>,
    /// Where Back on Paddle Select leads.
    pub came_from: Screen,
}

impl RunSetup {
    /// A solo run, chosen on the title.
    pub fn new(mode: GameMode) -> Self {
        Self {
            mode,
            level: None,
            seed: None,
            players: 1,
            tier: 0,
            score_to_beat: None,
            came_from: Screen::Title,
        }
    }
}

/// The seed from `--seed`. Without one, each run draws its own.
#[derive(Resource, Default)]
pub struct FixedSeed(pub Option<u64>);

impl FixedSeed {
    pub fn or_random(&self) -> u64 {
        self.0.unwrap_or_else(|| random_number() % SHORT_SEEDS)
    }
}

/// A number from the system's own source of chance, for seeds and ids.
pub fn random_number() -> u64 {
    getrandom::u64().expect("the platform has a source of randomness")
}
