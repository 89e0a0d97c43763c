//! A ball, and how fast it flies. `flight.rs` moves it.

use bevy::{math::DVec2, prelude::*};
use serde::{Deserialize, Serialize};

use super::Paddle;
use crate::{
    levels::Effect,
    rules::{
        court::{Court, LevelScoped, Player},
        physics,
        powers::Effects,
    },
};

/// Speeds are in court units a second, before the court's pace multiplies them.
pub const SLOWEST: f64 = 220.0;
pub const FASTEST: f64 = 420.0;
const SERVE_GAIN_PER_LEVEL: f64 = 1.5;
const FASTEST_SERVE: f64 = 300.0;
const GAIN_PER_PADDLE_HIT: f64 = 4.0;
/// Multiplies its speed while time is slow.
const SLOW_TIME: f64 = 0.6;

/// A ball in flight, or one that rides on a paddle.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[require(LevelScoped)]
pub struct Ball {
    /// Its place in the order in which balls move. See [`Round::next_serial`].
    pub serial: u32,
    /// The player whose paddle holds it, or touched it last.
    pub player: Player,
    pub position: DVec2,
    pub velocity: DVec2,
    /// `None` while it flies.
    pub hold: Option<Hold>,
    /// Ticks since it last touched a paddle or a brick that it can damage.
    pub idle_ticks: u32,
}

/// How a ball rides on its player's paddle.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Hold {
    /// In the middle, with an aim that swings from side to side. `swing` counts the ticks of a
    /// swing.
    Aiming { swing: u32 },
    /// Where it landed, `offset` units right of the paddle's centre.
    Stuck { offset: f64 },
}

impl Ball {
    /// A flying ball that belongs to the first player.
    pub fn new(serial: u32, position: DVec2, velocity: DVec2) -> Self {
        Self { serial, player: Player::ONE, position, velocity, hold: None, idle_ticks: 0 }
    }

    /// A ball that leaves the middle of a paddle with this lean, at the level's serving speed.
    pub fn from_paddle(serial: u32, paddle: &Paddle, court: &Court, level: u32, lean: f64) -> Self {
        let speed = (SLOWEST + SERVE_GAIN_PER_LEVEL * f64::from(level - 1)).min(FASTEST_SERVE);
        let position = DVec2::new(paddle.x, court.catch_height());
        Self { player: paddle.player, ..Self::new(serial, position, physics::upward(lean) * speed) }
    }

    /// The velocity at which it really moves. The slow and fast effects override its speed without
    /// changing `velocity`, so the old speed comes back when they end.
    pub fn effective_velocity(&self, effects: &Effects, court: &Court) -> DVec2 {
        let velocity = if effects.has(Effect::Slow) {
            self.velocity.normalize() * SLOWEST
        } else if effects.has(Effect::Fast) {
            self.velocity.normalize() * FASTEST
        } else {
            self.velocity
        };
        let time = if effects.has(Effect::SlowTime) { SLOW_TIME } else { 1.0 };
        velocity * court.pace * time
    }

    /// Changes its lean toward a point, by `largest_change` at most.
    pub fn bend_toward(&mut self, point: DVec2, largest_change: f64) {
        let lean = self.velocity.normalize().x;
        let wanted = (point - self.position).normalize_or_zero().x;
        let change = (wanted - lean).clamp(-largest_change, largest_change);
        self.velocity = physics::with_lean(self.velocity, lean + change);
    }

    pub(super) fn speed_up(&mut self, gain: f64) {
        self.velocity = self.velocity.normalize() * (self.velocity.length() + gain).min(FASTEST);
    }

    /// Leaves a paddle a little faster. The further from its centre, the flatter the angle.
    pub(super) fn rebound(&mut self, paddle: &Paddle, court: &Court) {
        let lean = paddle.lean_at(self.position.x - paddle.x, court);
        let speed = (self.velocity.length() + GAIN_PER_PADDLE_HIT).min(FASTEST);
        self.velocity = physics::upward(lean) * speed;
    }
}
