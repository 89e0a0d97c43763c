//! Keeps whatever moves off the balls.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::rules::{court::Court, physics::Block, pieces::Ball};

/// Nothing moves closer to a ball than this, so a ball in a closing gap keeps room to get out.
const MARGIN: f64 = 2.0;

/// A system parameter for asking whether something may move.
#[derive(SystemParam)]
pub struct Clearance<'w, 's> {
    court: Res<'w, Court>,
    balls: Query<'w, 's, &'static Ball>,
}

impl Clearance<'_, '_> {
    /// Whether something that covers the first blocks may cover the second ones instead.
    pub fn allows(&self, before: &[Block], after: &[Block]) -> bool {
        self.balls.iter().all(|ball| {
            let gap = |blocks: &[Block]| {
                let distances = blocks.iter().map(|block| block.distance_to(ball.position));
                distances.fold(f64::INFINITY, f64::min)
            };
            let new_gap = gap(after);
            new_gap >= self.court.ball_radius + MARGIN || new_gap >= gap(before)
        })
    }
}
