//! An upgrade's strikes on their way. Each takes a moment to land, so that the eye can follow it
//! from its cause to its target.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::Upgrade;
use crate::{
    levels::Cell,
    rules::{
        extras::{Arena, Body},
        pieces::{Damage, DamageSource, Force},
        ticks,
    },
};

pub const FLIGHT_TICKS: u32 = ticks(0.12);

/// The strikes that have not landed yet, oldest first.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bolts(Vec<Bolt>);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Bolt {
    upgrade: Upgrade,
    target: Target,
    force: Force,
    ticks_left: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Target {
    Brick(Cell),
    /// The foe with this serial number.
    Foe(u32),
    Boss,
}

impl Bolts {
    pub fn are_flying(&self) -> bool {
        !self.0.is_empty()
    }

    pub(super) fn is_aimed_at(&self, target: Target) -> bool {
        self.0.iter().any(|bolt| bolt.target == target)
    }

    pub(super) fn send(&mut self, upgrade: Upgrade, target: Target, force: Force) {
        self.0.push(Bolt { upgrade, target, force, ticks_left: FLIGHT_TICKS });
    }
}

pub fn are_flying(bolts: Res<Bolts>) -> bool {
    bolts.are_flying()
}

/// Moves each bolt on by a tick. One that arrives hits its target, if that is still there.
pub fn land(arena: Res<Arena>, mut bolts: ResMut<Bolts>, mut damage: Damage) {
    for bolt in &mut bolts.0 {
        bolt.ticks_left = bolt.ticks_left.min(FLIGHT_TICKS).saturating_sub(1);
    }
    for Bolt { upgrade, target, force, .. } in bolts.0.extract_if(.., |bolt| bolt.ticks_left == 0) {
        let by = DamageSource::Upgrade(upgrade);
        let solid = match target {
            Target::Brick(cell) => {
                if damage.grid().has_target(cell) {
                    damage.deal(cell, force, by);
                }
                None
            }
            Target::Foe(serial) => {
                arena.solids.iter().copied().find(|solid| solid.body == Body::Foe(serial))
            }
            Target::Boss => arena.boss_trunk(),
        };
        if let Some(solid) = solid {
            damage.strike(solid, solid.block.centre(), by);
        }
    }
}
