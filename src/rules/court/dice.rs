//! The rules' only source of chance. Particles have a generator of their own.

use bevy::prelude::*;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};

/// A seeded random number generator. It is saved with the game, so a continued game goes on alike.
#[derive(Resource, Clone, Debug, PartialEq, Deref, DerefMut, Serialize, Deserialize)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    /// Each level has its own stream, so it plays the same however the earlier ones went.
    pub fn for_level(seed: u64, level: u32) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed ^ u64::from(level).rotate_left(32)))
    }

    /// A number between `-limit` and `limit`.
    pub fn within(&mut self, limit: f64) -> f64 {
        self.random_range(-limit..limit)
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.random_range(0..choices.len() as u32) as usize]
    }
}

impl Default for Dice {
    fn default() -> Self {
        Self::for_level(0, 0)
    }
}
