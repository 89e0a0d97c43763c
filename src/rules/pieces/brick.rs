//! A brick, and what bricks do by themselves: grow and heal. `damage.rs` breaks them.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Ball, BrickGrid, Force};
use crate::{
    levels::{Behaviour, BrickKind, Cell},
    rules::{
        RuleEvent, TickEvents,
        court::{Court, Dice, LevelScoped, Round},
        ticks,
    },
};

pub const TICKS_TO_HEAL: u32 = ticks(4.0);
/// A healing brick mends until it takes this many hits, even if it started with fewer.
const FULLY_HEALED: u8 = 3;
/// What grows around a seed: the plain bricks from yellow to pink.
const GROWN_KINDS: &[BrickKind] = BrickKind::PLAIN.split_at(2).1;

/// A brick on the court.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[require(LevelScoped)]
pub struct Brick {
    pub cell: Cell,
    pub kind: BrickKind,
    pub hits_left: u8,
    /// The tick of the round at which it was last hit or healed.
    pub(super) changed_at: u32,
}

impl Brick {
    pub fn new(cell: Cell, kind: BrickKind) -> Self {
        Self { cell, kind, hits_left: kind.starting_hits(), changed_at: 0 }
    }

    pub fn is_cracked(&self) -> bool {
        self.hits_left < self.kind.starting_hits()
    }

    /// Whether it is a hidden brick that nothing has hit yet.
    pub fn is_unseen(&self) -> bool {
        self.kind.has(Behaviour::Unseen) && !self.is_cracked()
    }

    /// Whether it is inside the grid, and has a number of hits for which there is a sprite.
    pub fn is_valid(&self) -> bool {
        let max_hits = self.kind.info().sprites.len();
        self.cell.can_hold_brick() && (1..=max_hits).contains(&self.hits_left.into())
    }
}

/// Fills the empty cells around each seed that broke in this tick, except where a ball is. A seed
/// that has moved fills only cells that have moved with it.
pub fn grow(
    mut commands: Commands,
    court: Res<Court>,
    balls: Query<&Ball>,
    mut grid: ResMut<BrickGrid>,
    mut dice: ResMut<Dice>,
    mut events: ResMut<TickEvents>,
) {
    let seeds: Vec<Cell> = events.iter().filter_map(sprouting_seed).collect();
    for seed in seeds {
        for cell in seed.neighbours() {
            let is_beside = grid.offset_of(cell) == grid.offset_of(seed);
            if is_beside && grid.has_room(cell, &balls, &court) {
                let brick = Brick::new(cell, dice.pick(GROWN_KINDS));
                grid.insert(&brick, commands.spawn(brick).id());
            }
        }
        events.push(RuleEvent::BricksGrew);
    }
}

/// The cell of the seed that broke in this event. One that was blown up or drilled does not grow.
fn sprouting_seed(event: &RuleEvent) -> Option<Cell> {
    let RuleEvent::BrickBroken { brick, by, force } = *event else { return None };
    let sprouts = brick.kind.has(Behaviour::Grows) && by.is_earned() && force != Force::Explode;
    sprouts.then_some(brick.cell)
}

/// Gives a hit back to each healing brick that has been left alone for long enough.
pub fn heal(round: Res<Round>, mut bricks: Query<&mut Brick>) {
    for mut brick in &mut bricks {
        let can_heal = brick.kind.has(Behaviour::Heals) && brick.hits_left < FULLY_HEALED;
        if can_heal && round.ticks.saturating_sub(brick.changed_at) >= TICKS_TO_HEAL {
            brick.hits_left += 1;
            brick.changed_at = round.ticks;
        }
    }
}
