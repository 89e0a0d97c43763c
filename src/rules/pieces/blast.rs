//! Explosions. Each waits on a short fuse, so a chain of them ripples across the court.

use bevy::prelude::*;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Damage, DamageSource, Force};
use crate::{
    levels::Cell,
    rules::{
        RuleEvent,
        court::{Court, Player},
        extras::{Arena, Body},
        ticks,
    },
};

pub const FUSE_TICKS: u32 = ticks(0.15);

/// The fuses that are burning, oldest first.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Fuses(Vec<Fuse>);

/// An explosion that is about to happen.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fuse {
    cell: Cell,
    ticks_left: u32,
    /// These two pass on who caused the explosion. See [`DamageSource::Blast`].
    player: Option<Player>,
    earned: bool,
}

impl Fuses {
    pub fn are_burning(&self) -> bool {
        !self.0.is_empty()
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.0.iter().map(|fuse| fuse.cell)
    }

    pub fn players(&self) -> impl Iterator<Item = Player> {
        self.0.iter().filter_map(|fuse| fuse.player)
    }

    /// Makes this cell explode in a moment.
    pub fn light(&mut self, cell: Cell, by: DamageSource) {
        self.0.push(Fuse {
            cell,
            ticks_left: FUSE_TICKS,
            player: by.player(),
            earned: by.is_earned(),
        });
    }
}

pub fn are_fuses_burning(fuses: Res<Fuses>) -> bool {
    fuses.are_burning()
}

/// Removes the fuses that have burnt down. They are piped into [`explode`].
pub fn take_burnt_fuses(mut fuses: ResMut<Fuses>) -> Vec<Fuse> {
    fuses.0.extract_if(.., |fuse| fuse.ticks_left == 0).collect()
}

/// Breaks the targets around each burnt fuse, and hits the foes there.
pub fn explode(In(burnt): In<Vec<Fuse>>, court: Res<Court>, arena: Res<Arena>, mut damage: Damage) {
    for Fuse { cell, player, earned, .. } in burnt {
        let by = DamageSource::Blast { player, earned };
        damage.events.push(RuleEvent::Exploded { cell });
        for neighbour in damage.grid().targets_around(cell, &court) {
            damage.deal(neighbour, Force::Break, by);
        }
        let at = damage.grid().centre_of(cell, &court);
        // A piston is two solids, and takes one hit.
        for solid in
            arena.solids_near(at, court.cell_size.max_element()).dedup_by(|a, b| a.body == b.body)
        {
            if matches!(solid.body, Body::Foe(_)) {
                damage.strike(solid, at, by);
            }
        }
    }
}

pub fn shorten_fuses(mut fuses: ResMut<Fuses>) {
    for fuse in &mut fuses.0 {
        fuse.ticks_left -= 1;
    }
}
