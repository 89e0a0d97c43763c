//! Explosions. Each waits on a short fuse, so a chain ripples across the court.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    RuleEvent,
    bricks::{Blow, Bricks},
    ticks,
};
use crate::levels::Cell;

pub const FUSE_TICKS: u32 = ticks(0.15);

/// The fuses that are burning, oldest first.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Fuses(Vec<Fuse>);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Fuse {
    cell: Cell,
    ticks_left: u32,
    earned: bool,
}

impl Fuses {
    pub fn are_burning(&self) -> bool {
        !self.0.is_empty()
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> {
        self.0.iter().map(|fuse| fuse.cell)
    }

    pub(super) fn light(&mut self, cell: Cell, earned: bool) {
        self.0.push(Fuse { cell, ticks_left: FUSE_TICKS, earned });
    }
}

pub(super) fn burn_fuses(mut bricks: Bricks) {
    let burnt: Vec<Fuse> = bricks.fuses.0.extract_if(.., |fuse| fuse.ticks_left == 0).collect();
    for Fuse { cell, earned, .. } in burnt {
        bricks.events.write(RuleEvent::Exploded { cell });
        for victim in cell.around() {
            if bricks.grid.has_target(victim) {
                bricks.destroy(victim, Blow { explodes: false, earned });
            }
        }
    }
    for fuse in &mut bricks.fuses.0 {
        fuse.ticks_left -= 1;
    }
}
