//! Groups of bricks that slide, sway, circle, descend or glide on ice.

use bevy::{math::DVec2, prelude::*};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Clearance, cycles};
use crate::{
    levels::{COLUMNS, Extra, Motion},
    rules::{
        RuleEvent, TICK_SECONDS, TickEvents,
        court::{Court, LevelScoped, Phase, Round},
        physics::{Block, SKIN, there_and_back, wave},
        pieces::{BrickGrid, Group},
    },
};

/// A descending group takes each step in this many seconds.
const STEP_SECONDS: f64 = 0.5;
/// A floe's speeds, in columns a second: after the straightest push, and after the flattest.
const GENTLEST_PUSH: f64 = 1.5;
const HARDEST_PUSH: f64 = 4.0;
/// What a floe loses of its speed in each second.
const FRICTION: f64 = 1.0;

/// Moves the bricks that the level put in its area.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[require(LevelScoped)]
pub struct Mover {
    pub serial: u32,
    pub motion: Motion,
    pub extra: Extra,
    /// How far its bricks are from their cells, measured in cells.
    pub offset: DVec2,
    /// Its own time, which stands still while it waits for a ball.
    ticks: u32,
    /// The ticks that it has waited. It makes them up, so that groups stay in step.
    late_ticks: u32,
    /// How fast a floe glides to the right.
    speed: f64,
}

impl Mover {
    pub fn new(serial: u32, motion: Motion, extra: Extra) -> Self {
        Self { serial, motion, extra, offset: DVec2::ZERO, ticks: 0, late_ticks: 0, speed: 0.0 }
    }

    pub fn group(&self) -> Group {
        Group { area: self.extra.area(), offset: self.offset }
    }

    pub(super) fn is_valid(&self) -> bool {
        self.extra.is_valid()
            && self.offset.abs().max_element() < 2.0 * f64::from(COLUMNS)
            && self.speed.abs() <= HARDEST_PUSH
    }

    /// This mover one tick later, if nothing is in its way.
    fn advanced(mut self) -> Self {
        self.ticks = self.ticks.wrapping_add(1);
        let (by, cycles) = (self.extra.by.as_dvec2(), cycles(&self.extra, self.ticks));
        self.offset = match self.motion {
            Motion::Slide => by * there_and_back(cycles),
            Motion::Sway => by * wave(cycles),
            Motion::Circle => by * DVec2::new(wave(cycles), 1.0 - wave(cycles + 0.25)),
            Motion::Descend => {
                let seconds_to_step = (1.0 - cycles.fract()) * f64::from(self.extra.seconds);
                let steps = cycles.floor() + (1.0 - seconds_to_step / STEP_SECONDS).max(0.0);
                by.clamp(DVec2::splat(-steps), DVec2::splat(steps))
            }
            Motion::Glide => {
                self.speed -= self.speed.clamp(-FRICTION * TICK_SECONDS, FRICTION * TICK_SECONDS);
                self.offset + DVec2::X * self.speed * TICK_SECONDS
            }
        };
        self
    }

    /// The rectangles of its bricks.
    fn blocks(&self, grid: &BrickGrid, court: &Court) -> Vec<Block> {
        let cells = self.extra.area().cells().filter(|&cell| grid.has(cell));
        cells.map(|cell| court.block_of(cell).moved(self.offset * court.cell_size)).collect()
    }

    /// Whether the leading edge of one of these bricks has run into a wall or another's brick.
    fn has_bumped(&self, blocks: &[Block], grid: &BrickGrid, court: &Court) -> bool {
        blocks.iter().any(|block| {
            let x = if self.speed < 0.0 { block.min.x } else { block.max.x };
            let edge = Block::around(block.centre().with_x(x), DVec2::Y * (block.size().y - SKIN));
            !(court.left..=court.right).contains(&x)
                || grid.bricks_in(edge, court).any(|cell| !self.extra.area().contains(cell))
        })
    }
}

/// Moves each group on by one tick, unless a ball is in its way. None descends before a serve.
pub fn advance(
    court: Res<Court>,
    round: Res<Round>,
    clearance: Clearance,
    mut movers: Query<&mut Mover>,
    mut grid: ResMut<BrickGrid>,
) {
    for (index, mut mover) in movers.iter_mut().sorted_by_key(|mover| mover.serial).enumerate() {
        let is_at_rest = match mover.motion {
            Motion::Descend => round.phase != Phase::InFlight,
            Motion::Glide => mover.speed == 0.0,
            _ => false,
        };
        if is_at_rest {
            continue;
        }
        let mut next = mover.advanced();
        if next.late_ticks > 0 {
            next = Mover { late_ticks: next.late_ticks - 1, ..next.advanced() };
        }
        let blocks = next.blocks(&grid, &court);
        if mover.motion == Motion::Glide
            && (blocks.is_empty() || next.has_bumped(&blocks, &grid, &court))
        {
            mover.speed = -next.speed;
        } else if clearance.allows(&mover.blocks(&grid, &court), &blocks) {
            *mover = next;
            grid.groups[index] = next.group();
        } else if mover.motion != Motion::Glide {
            mover.late_ticks = mover.late_ticks.saturating_add(1);
        }
    }
}

/// Sends each floe that a ball has hit the way in which that ball was going.
pub fn push_floes(events: Res<TickEvents>, mut movers: Query<&mut Mover>) {
    for event in events.iter() {
        if let RuleEvent::GroupPushed { group, push } = *event
            && let Some(mut mover) =
                movers.iter_mut().sorted_by_key(|mover| mover.serial).nth(group)
            && mover.motion == Motion::Glide
        {
            let speed = GENTLEST_PUSH + (HARDEST_PUSH - GENTLEST_PUSH) * push.abs();
            mover.speed = speed.copysign(push);
        }
    }
}
