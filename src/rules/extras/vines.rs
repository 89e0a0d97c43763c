//! Vines. One grows bricks along a line until its root is broken, and then all its leaves fall.

use bevy::prelude::*;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::cycles;
use crate::{
    levels::{BrickKind, Cell, Extra},
    rules::{
        RuleEvent, TickEvents,
        court::{Court, LevelScoped},
        pieces::{Ball, Brick, BrickGrid, Damage, Force},
    },
};

pub const LEAF: BrickKind = BrickKind::Green;
/// A vine is spent after it has grown its length this many times, so it cannot pay for ever.
const GROWTHS: u32 = 3;

/// A vine. Its root is whatever brick the level has in its first cell.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[require(LevelScoped)]
pub struct Vine {
    pub serial: u32,
    pub extra: Extra,
    pub leaves_left: u32,
    /// Ticks since it last grew.
    ticks: u32,
}

impl Vine {
    pub fn new(serial: u32, extra: Extra) -> Self {
        let vine = Self { serial, extra, leaves_left: 0, ticks: 0 };
        Self { leaves_left: vine.cells().count() as u32 * GROWTHS, ..vine }
    }

    pub fn root(&self) -> Cell {
        self.extra.from
    }

    /// The cells in which it grows, from the root outward.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let Extra { from, to, .. } = self.extra;
        let span = to.centre() - from.centre();
        let length = span.abs().max_element();
        (1..=length as u32).map(move |step| {
            let offset = (span * f64::from(step) / length).round().as_ivec2();
            from.offset(offset.x, offset.y)
        })
    }
}

/// In each cycle, a vine with a root grows a leaf in the first of its cells that has room.
pub fn grow(
    mut commands: Commands,
    court: Res<Court>,
    balls: Query<&Ball>,
    mut vines: Query<&mut Vine>,
    mut grid: ResMut<BrickGrid>,
    mut events: ResMut<TickEvents>,
) {
    for mut vine in vines.iter_mut().sorted_by_key(|vine| vine.serial) {
        vine.ticks = vine.ticks.saturating_add(1);
        if cycles(&vine.extra, vine.ticks) < 1.0 || vine.leaves_left == 0 || !grid.has(vine.root())
        {
            continue;
        }
        vine.ticks = 0;
        if let Some(cell) = vine.cells().find(|&cell| grid.has_room(cell, &balls, &court)) {
            let brick = Brick::new(cell, LEAF);
            grid.insert(&brick, commands.spawn(brick).id());
            vine.leaves_left -= 1;
            events.push(RuleEvent::BricksGrew);
        }
    }
}

/// Breaks the leaves of each vine whose root broke in this tick. A leaf can be another's root.
pub fn wither(mut commands: Commands, vines: Query<(Entity, &Vine)>, mut damage: Damage) {
    let mut index = 0;
    while let Some(&event) = damage.events.get(index) {
        index += 1;
        let RuleEvent::BrickBroken { brick, by, .. } = event else { continue };
        let cut = vines.iter().filter(|(_, vine)| vine.root() == brick.cell);
        for (entity, vine) in cut.sorted_by_key(|(_, vine)| vine.serial) {
            for cell in vine.cells() {
                if damage.grid().kind_at(cell) == Some(LEAF) {
                    damage.deal(cell, Force::Break, by);
                }
            }
            commands.entity(entity).despawn();
        }
    }
}
