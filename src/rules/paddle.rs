//! The paddle: how it moves, and how it aims a ball.

use std::ops::RangeInclusive;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Intent, LevelScoped, Steer, TICK_SECONDS,
    court::{self, Court},
    effects::Effects,
    geometry::MAX_LEAN,
    ticks,
};
use crate::levels::CapsuleKind;

pub const STARTING_WIDTH: f64 = 72.0;
pub const WIDTH_STEP: f64 = 18.0;
pub const WIDTHS: RangeInclusive<f64> = 36.0..=180.0;
/// What the assist adds to whatever width the paddle has.
const EXTENSION: f64 = 36.0;
const MIDDLE: f64 = court::SIZE.x / 2.0;
const TICKS_TO_FULL_KEY_SPEED: u32 = ticks(0.12);
const TICKS_TO_TURN_GHOST: u32 = ticks(0.2);

#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[require(LevelScoped)]
pub struct Paddle {
    /// The centre.
    pub x: f64,
    pub width: f64,
    is_extended: bool,
    /// How long it has been pushed one way, negative to the left.
    pushed_ticks: f64,
    still_ticks: u32,
}

impl Default for Paddle {
    fn default() -> Self {
        Self::centred(STARTING_WIDTH)
    }
}

impl Paddle {
    pub fn centred(width: f64) -> Self {
        Self { x: MIDDLE, width, is_extended: false, pushed_ticks: 0.0, still_ticks: 0 }
    }

    pub fn left(&self) -> f64 {
        self.x - self.width / 2.0
    }

    /// How far from the paddle's centre a ball's centre can be and still touch it.
    pub fn reach(&self, court: &Court) -> f64 {
        self.width / 2.0 + court.ball_radius
    }

    /// The lean of a ball that leaves from `offset` right of the centre.
    pub fn lean_at(&self, offset: f64, court: &Court) -> f64 {
        offset / self.reach(court) * MAX_LEAN
    }

    /// Where shots leave from. The gun slides outward as the paddle nears a wall, so that even the
    /// widest paddle can aim at the outer columns.
    pub fn muzzle(&self) -> f64 {
        MIDDLE + (self.x - MIDDLE) * self.muzzle_gain()
    }

    /// Where the centre must be for shots to leave from `muzzle`.
    pub fn stance_for(&self, muzzle: f64) -> f64 {
        MIDDLE + (muzzle - MIDDLE) / self.muzzle_gain()
    }

    fn muzzle_gain(&self) -> f64 {
        let field = Court::GAME.right - Court::GAME.left;
        (field - court::CELL_SIZE.x) / (field - self.width)
    }

    pub fn is_solid(&self, effects: &Effects) -> bool {
        self.still_ticks < TICKS_TO_TURN_GHOST || !effects.has(CapsuleKind::Ghost)
    }

    /// The width without the assist's extension.
    pub fn own_width(&self) -> f64 {
        self.width - EXTENSION * f64::from(self.is_extended)
    }

    pub(super) fn resize(&mut self, own_width: f64) {
        self.width = own_width + EXTENSION * f64::from(self.is_extended);
        self.x = Court::GAME.keep_inside(self.x, self.width);
    }

    pub(super) fn extend(&mut self, is_extended: bool) {
        let own_width = self.own_width();
        self.is_extended = is_extended;
        self.resize(own_width);
    }

    /// Where one tick of this steering puts the centre.
    pub fn destination(&self, steer: Steer, court: &Court, effects: &Effects) -> f64 {
        let wanted = match steer {
            _ if effects.has(CapsuleKind::Freeze) => self.x,
            Steer::Still => self.x,
            Steer::To(x) => x,
            Steer::By(distance) => self.x + distance,
            Steer::Push(push) => {
                let held = self.pushed_ticks * push.signum() / f64::from(TICKS_TO_FULL_KEY_SPEED);
                let (slow, fast) = court.key_speed;
                self.x + push * (slow + (fast - slow) * held.clamp(0.0, 1.0)) * TICK_SECONDS
            }
        };
        court.keep_inside(wanted, self.width)
    }
}

pub(super) fn steer(
    intent: Res<Intent>,
    court: Res<Court>,
    effects: Res<Effects>,
    mut paddle: Single<&mut Paddle>,
) {
    let x = paddle.destination(intent.steer, &court, &effects);
    paddle.still_ticks = if x == paddle.x { paddle.still_ticks.saturating_add(1) } else { 0 };
    paddle.x = x;
    paddle.pushed_ticks = match intent.steer {
        Steer::Push(push) if push * paddle.pushed_ticks >= 0.0 => {
            paddle.pushed_ticks + push.signum()
        }
        _ => 0.0,
    };
}
