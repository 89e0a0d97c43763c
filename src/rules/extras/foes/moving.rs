//! Where each kind of foe goes.

use bevy::{math::DVec2, prelude::*};
use itertools::Itertools;

use super::Foe;
use crate::{
    levels::FoeKind,
    rules::{
        TICK_SECONDS,
        court::Court,
        extras::{Clearance, cycles},
        physics::{there_and_back, wave},
        pieces::Ball,
    },
};

/// How far a gull rises and falls, in rows, and how often in each of its cycles.
const GULL_BOB: f64 = 0.4;
const GULL_BOBS: f64 = 6.0;
/// A bee's top speed, in columns and rows a second.
const BEE_SPEED: DVec2 = DVec2::new(2.5, 4.0);
/// The parts of a piston's cycle at which it starts to glow, slams, arrives and draws back.
const PISTON_GLOWS: f64 = 0.2;
const PISTON_SLAMS: f64 = 0.45;
const PISTON_ARRIVES: f64 = 0.52;
const PISTON_RETURNS: f64 = 0.7;

impl Foe {
    /// Where its route has it at this moment, measured in cells.
    pub(super) fn place_on_route(&self) -> DVec2 {
        let (from, to) = (self.extra.from.centre(), self.extra.to.centre());
        let cycles = cycles(&self.extra, self.ticks);
        match self.kind {
            FoeKind::Gull => {
                from.lerp(to, there_and_back(cycles))
                    + DVec2::Y * GULL_BOB * wave(cycles * GULL_BOBS)
            }
            // A figure of eight that fills its area.
            FoeKind::Bee | FoeKind::Saucer => {
                let swing = DVec2::new(wave(cycles - 0.25), wave(2.0 * cycles));
                from.midpoint(to) + (to - from) / 2.0 * swing
            }
            FoeKind::Piston => {
                let out = f64::inverse_lerp(PISTON_SLAMS, PISTON_ARRIVES, cycles.fract());
                let back = f64::inverse_lerp(1.0, PISTON_RETURNS, cycles.fract());
                from.with_y(from.y.lerp(to.y, out.min(back).clamp(0.0, 1.0)))
            }
            FoeKind::Icicle => from,
        }
    }

    /// Whether it is a piston that is about to slam, or is slamming.
    pub fn is_hot(&self) -> bool {
        let moment = cycles(&self.extra, self.ticks).fract();
        self.kind == FoeKind::Piston && (PISTON_GLOWS..PISTON_RETURNS).contains(&moment)
    }

    /// This foe one tick later, if nothing is in its way. `rising` is the place of a rising ball.
    fn advanced(mut self, rising: Option<DVec2>) -> Self {
        self.ticks = self.ticks.wrapping_add(1);
        let mut step = self.place_on_route() - self.place;
        // A bee leaves its route to get above a rising ball, but stays in its area.
        if self.kind == FoeKind::Bee {
            let area = self.extra.area();
            if let Some(ball) = rising.filter(|ball| ball.y > self.place.y) {
                step.x = ball.x.clamp(area.first.centre().x, area.last.centre().x) - self.place.x;
            }
            step = step.clamp(-BEE_SPEED * TICK_SECONDS, BEE_SPEED * TICK_SECONDS);
        }
        self.place += step;
        if step.x != 0.0 {
            self.faces_left = step.x < 0.0;
        }
        if self.is_away() {
            self.away_ticks = self.away_ticks.saturating_sub(1);
            if self.away_ticks == 0 {
                self.hits_left = self.kind.info().hits;
            }
        }
        self
    }
}

/// Moves each foe on by one tick, or brings it back, unless a ball is in its way.
pub fn advance(
    court: Res<Court>,
    balls: Query<&Ball>,
    clearance: Clearance,
    mut foes: Query<&mut Foe>,
) {
    let rising = balls.iter().filter(|ball| ball.hold.is_none() && ball.velocity.y < 0.0);
    let oldest = rising.min_by_key(|ball| ball.serial).map(|ball| court.in_cells(ball.position));
    let blocks = |foe: &Foe| foe.solids(&court).map(|solid| solid.block).collect_vec();
    for mut foe in &mut foes {
        let next = foe.advanced(oldest);
        if clearance.allows(&blocks(&foe), &blocks(&next)) {
            *foe = next;
        }
    }
}
