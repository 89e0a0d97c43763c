//! A stop on the map: one level, or one boss.

use bevy::prelude::*;

use crate::{
    levels::{Level, campaign},
    modes::campaign::replay,
    runs::RunSetup,
    storage::ScoreTable,
};

/// What a card stands for.
#[derive(Component, Clone, Copy, PartialEq)]
pub enum Stop {
    Level(u32),
    /// The boss that follows the level with this number.
    Boss(u32),
}

impl Stop {
    pub fn is_reached(self, table: &ScoreTable) -> bool {
        match self {
            Self::Level(number) => number <= table.furthest_level.max(1),
            Self::Boss(number) => number < table.furthest_level,
        }
    }

    pub fn level(self) -> &'static Level {
        match self {
            Self::Level(number) => &campaign::LEVELS[number as usize - 1],
            Self::Boss(number) => &campaign::BOSS_LEVELS[campaign::world_of(number)],
        }
    }

    pub fn run(self) -> RunSetup {
        let (mode, number) = match self {
            Self::Level(number) => (replay::GAME_MODE, number),
            Self::Boss(number) => (replay::REMATCH, number),
        };
        RunSetup { level: Some(number), ..RunSetup::new(mode) }
    }
}
