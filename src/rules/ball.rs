//! A ball, and how fast it flies.

use bevy::{math::DVec2, prelude::*};
use serde::{Deserialize, Serialize};

use super::{LevelScoped, court::Court, effects::Effects, geometry, paddle::Paddle};
use crate::levels::CapsuleKind;

pub const SLOWEST: f64 = 220.0;
pub const FASTEST: f64 = 420.0;
const SERVE_GAIN_PER_LEVEL: f64 = 1.5;
const FASTEST_SERVE: f64 = 300.0;
const GAIN_PER_PADDLE_HIT: f64 = 4.0;

#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[require(LevelScoped)]
pub struct Ball {
    /// Balls take their turns in this order, because a query's order is not part of the game.
    pub serial: u32,
    pub position: DVec2,
    pub velocity: DVec2,
    pub hold: Option<Hold>,
    /// Ticks since it last touched the paddle or a brick that it can harm.
    pub idle_ticks: u32,
}

/// How a ball rides the paddle.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Hold {
    /// In the middle, with an aim that has been swinging for this many ticks.
    Aiming { swing: u32 },
    /// Where it landed on a sticky paddle.
    Stuck { offset: f64 },
}

impl Ball {
    pub fn new(serial: u32, position: DVec2, velocity: DVec2) -> Self {
        Self { serial, position, velocity, hold: None, idle_ticks: 0 }
    }

    /// A ball that leaves the middle of the paddle at the level's serving speed.
    pub fn from_paddle(serial: u32, paddle: &Paddle, level: u32, lean: f64) -> Self {
        let speed = SLOWEST + SERVE_GAIN_PER_LEVEL * f64::from(level - 1);
        let position = DVec2::new(paddle.x, Court::GAME.catch_height());
        Self::new(serial, position, geometry::upward(lean) * speed.min(FASTEST_SERVE))
    }

    /// The velocity at which it really moves. Capsules override its speed without erasing it.
    pub fn pace(&self, effects: &Effects) -> DVec2 {
        if effects.has(CapsuleKind::Slow) {
            self.velocity.normalize() * SLOWEST
        } else if effects.has(CapsuleKind::Fast) {
            self.velocity.normalize() * FASTEST
        } else {
            self.velocity
        }
    }

    /// Leaves the paddle at the angle that the point of contact gives, a little faster.
    pub(super) fn rebound(&mut self, paddle: &Paddle, court: &Court) {
        let lean = paddle.lean_at(self.position.x - paddle.x, court);
        let speed = (self.velocity.length() + GAIN_PER_PADDLE_HIT).min(FASTEST);
        self.velocity = geometry::upward(lean) * speed;
    }
}
