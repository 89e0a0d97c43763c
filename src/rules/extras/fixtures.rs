//! What stays in one place and changes a ball's way: tides, wells and belts.

use bevy::{math::DVec2, prelude::*};
use serde::{Deserialize, Serialize};

use super::{Body, Bounce, Solid, cycles};
use crate::{
    levels::{Extra, Role},
    rules::{
        court::{Court, LevelScoped},
        physics::{self, Block},
    },
};

/// How much a tide at its fullest changes a ball's lean in each row that the ball crosses.
const TIDE_LEAN_PER_ROW: f64 = 0.16;
/// The higher this is, the shorter the slack water as a tide turns.
const TIDE_SHARPNESS: f64 = 3.0;
pub const WELL_RADIUS: f64 = 62.0;
/// How much a ball turns in each unit of its way, at the heart of a well.
const WELL_PULL: f64 = 0.04;
const BELT_LEAN: f64 = 0.75;

/// A tide, a well or a belt.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[require(LevelScoped)]
pub struct Fixture {
    pub serial: u32,
    pub extra: Extra,
    pub ticks: u32,
    /// How far a tide has flowed to the right, in ticks at its fullest. Its waves show this.
    pub drift: f64,
}

impl Fixture {
    pub fn new(serial: u32, extra: Extra) -> Self {
        Self { serial, extra, ticks: 0, drift: 0.0 }
    }

    /// The rectangle that it acts in.
    pub fn block(&self, court: &Court) -> Block {
        let block = court.block_over(self.extra.area());
        match self.extra.role() {
            Role::Well => Block::around(block.centre(), DVec2::splat(2.0 * WELL_RADIUS)),
            _ => block,
        }
    }

    /// Only a belt is solid.
    pub(super) fn solid(&self, court: &Court) -> Option<Solid> {
        let bounce = Bounce::Fling(BELT_LEAN * self.extra.direction());
        let solid = Solid { block: self.block(court), body: Body::Belt, bounce };
        (self.extra.role() == Role::Belt).then_some(solid)
    }

    /// How strongly a tide runs now, from -1 (to the left) to 1. It starts at its fullest.
    pub fn flow(&self) -> f64 {
        let swell = physics::wave(cycles(&self.extra, self.ticks) + 0.1);
        (swell * TIDE_SHARPNESS).clamp(-1.0, 1.0) * self.extra.direction()
    }

    /// The velocity of a ball that has gone this far inside a tide or a well. Only its lean
    /// changes, so no well can keep a ball in orbit.
    pub(super) fn bend(
        &self,
        point: DVec2,
        velocity: DVec2,
        distance: f64,
        court: &Court,
    ) -> DVec2 {
        let heading = velocity.normalize();
        let lean = if self.extra.role() == Role::Well {
            let to_heart = self.block(court).centre() - point;
            let nearness = (1.0 - to_heart.length() / WELL_RADIUS).max(0.0);
            (heading + to_heart.normalize_or_zero() * WELL_PULL * nearness * distance).normalize().x
        } else {
            let rows = heading.y.abs() * distance / court.cell_size.y;
            heading.x + self.flow() * TIDE_LEAN_PER_ROW * rows
        };
        physics::with_lean(velocity, lean)
    }
}

pub fn advance(mut fixtures: Query<&mut Fixture>) {
    for mut fixture in &mut fixtures {
        fixture.ticks = fixture.ticks.wrapping_add(1);
        if fixture.extra.role() == Role::Tide {
            fixture.drift += fixture.flow();
        }
    }
}
