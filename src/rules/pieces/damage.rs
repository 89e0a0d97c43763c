//! The one way to deal damage, whether a ball, a shot, a blast or an upgrade does it.
//!
//! It changes the brick and writes an event that says who dealt the damage. Points, capsules,
//! growing seeds and upgrades all follow from that event, later in the same tick.

use bevy::{ecs::system::SystemParam, math::DVec2, prelude::*};
use serde::{Deserialize, Serialize};

use super::{Brick, BrickGrid, Fuses};
use crate::{
    levels::{Behaviour, Cell},
    rules::{
        RuleEvent, TickEvents,
        court::{Player, Round},
        extras::Solid,
        powers::Upgrade,
    },
};

/// How hard a brick is struck.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Force {
    /// Takes one hit off it.
    Hit,
    /// Breaks it, however many hits it has left.
    Break,
    /// Breaks it, and makes it explode as a bomb does.
    Explode,
}

/// Who dealt damage.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DamageSource {
    Ball(Player),
    Bullet(Player),
    Drill(Player),
    /// An explosion. It takes its player, and whether it is earned, from what set it off.
    Blast {
        player: Option<Player>,
        earned: bool,
    },
    Upgrade(Upgrade),
    /// A falling icicle.
    Icicle,
}

impl DamageSource {
    /// The player behind the damage. An upgrade belongs to the whole run, and so has none.
    pub fn player(self) -> Option<Player> {
        match self {
            Self::Ball(player) | Self::Bullet(player) | Self::Drill(player) => Some(player),
            Self::Blast { player, .. } => player,
            Self::Upgrade(_) | Self::Icicle => None,
        }
    }

    /// Whether a brick that it breaks pays points and drops its capsule. Drills are free help, so
    /// they earn nothing, and waiting for them never pays.
    pub fn is_earned(self) -> bool {
        match self {
            Self::Ball(_) | Self::Bullet(_) | Self::Upgrade(_) | Self::Icicle => true,
            Self::Drill(_) => false,
            Self::Blast { earned, .. } => earned,
        }
    }
}

/// A system parameter for dealing damage.
#[derive(SystemParam)]
pub struct Damage<'w, 's> {
    commands: Commands<'w, 's>,
    round: Res<'w, Round>,
    bricks: Query<'w, 's, &'static mut Brick>,
    grid: ResMut<'w, BrickGrid>,
    fuses: ResMut<'w, Fuses>,
    /// Bevy lets a system borrow a resource only once, so it writes its own events through this
    /// too.
    pub events: ResMut<'w, TickEvents>,
}

impl Damage<'_, '_> {
    /// The bricks as they stand after the damage so far.
    pub fn grid(&self) -> &BrickGrid {
        &self.grid
    }

    /// Hits something that is not a brick. A foe or a boss answers later in the tick.
    pub fn strike(&mut self, solid: Solid, at: DVec2, by: DamageSource) {
        self.events.push(RuleEvent::Struck { body: solid.body, at, by });
    }

    /// Damages the brick in this cell, if there is one. The caller decides which kinds it can harm.
    pub fn deal(&mut self, cell: Cell, force: Force, by: DamageSource) {
        let Some(entity) = self.grid.entity_at(cell) else { return };
        let Ok(mut brick) = self.bricks.get_mut(entity) else { return };

        if force == Force::Hit && brick.hits_left > 1 {
            brick.hits_left -= 1;
            brick.changed_at = self.round.ticks;
            self.events.push(RuleEvent::BrickCracked { brick: *brick, by });
            return;
        }

        self.grid.remove(&brick);
        self.commands.entity(entity).despawn();
        if force == Force::Explode || brick.kind.has(Behaviour::Explodes) {
            self.fuses.light(cell, by);
        }
        self.events.push(RuleEvent::BrickBroken { brick: *brick, by, force });
    }
}
