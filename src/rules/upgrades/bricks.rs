//! Upgrades that do further harm to bricks.

use bevy::{math::DVec2, prelude::*};

use super::{Upgrade, kit::Kit};
use crate::{
    levels::Cell,
    rules::{RuleEvent, bricks::Blow, court::Court, ticks},
};

const BRICKS_PER_BOMB: u32 = 8;
const TICKS_TO_CORRODE: u32 = ticks(1.0);
const BRICKS_PER_CEILING_HIT: u32 = 2;
const BRICKS_PER_LOST_BALL: usize = 2;

pub fn conductor(In(stacks): In<u32>, mut kit: Kit) {
    for brick in kit.broken().repeat(stacks as usize) {
        let around: Vec<Cell> =
            brick.cell.around().filter(|&it| kit.court.grid.has_target(it)).collect();
        if !around.is_empty() {
            let victim = kit.dice.pick(&around);
            kit.court.damage(victim);
        }
    }
}

pub fn kinship(In(_): In<u32>, mut kit: Kit) {
    for brick in kit.broken() {
        for cell in brick.cell.around() {
            if brick.kind.counts() && kit.court.kind_at(cell) == Some(brick.kind) {
                kit.court.destroy(cell, Blow::PLAIN);
            }
        }
    }
}

pub fn powder(In(stacks): In<u32>, mut kit: Kit) {
    for brick in kit.every(BRICKS_PER_BOMB, stacks, Upgrade::Powder) {
        kit.court.fuses.light(brick.cell, true);
    }
}

pub fn acid(In(stacks): In<u32>, mut kit: Kit) {
    if kit.court.round.ticks.is_multiple_of(TICKS_TO_CORRODE / stacks) {
        let cracked = kit.court.bricks.iter().filter(|it| it.hits_left < it.kind.starting_hits());
        let mut cells: Vec<Cell> = cracked.map(|brick| brick.cell).collect();
        cells.sort();
        for cell in cells.into_iter().flat_map(|cell| [cell, cell.offset(0, 1)]) {
            if kit.court.grid.has_target(cell) {
                kit.court.damage(cell);
            }
        }
    }
}

pub fn skylight(In(stacks): In<u32>, mut kit: Kit) {
    let ceiling_hits = kit.wall_hits().into_iter().filter(|at| touches(at.y, Court::GAME.ceiling));
    ceiling_hits.for_each(|at| strike_nearest(at, stacks * BRICKS_PER_CEILING_HIT, &mut kit));
}

pub fn ricochet(In(stacks): In<u32>, mut kit: Kit) {
    let is_side = |at: &DVec2| touches(at.x, Court::GAME.left) || touches(at.x, Court::GAME.right);
    kit.wall_hits().into_iter().filter(is_side).for_each(|at| strike_nearest(at, stacks, &mut kit));
}

pub fn martyr(In(stacks): In<u32>, mut kit: Kit) {
    let count = (kit.count(RuleEvent::BallLost) * stacks) as usize * BRICKS_PER_LOST_BALL;
    for cell in kit.court.grid.target_cells().rev().take(count).collect::<Vec<Cell>>() {
        kit.court.destroy(cell, Blow::EXPLOSIVE);
    }
}

/// Whether a ball's centre is at the place where it meets this line.
pub fn touches(centre: f64, line: f64) -> bool {
    (centre - line).abs() <= Court::GAME.ball_radius + 1e-3
}

fn strike_nearest(point: DVec2, times: u32, kit: &mut Kit) {
    for _ in 0..times {
        if let Some(cell) = kit.nearest_target(point) {
            kit.court.damage(cell);
        }
    }
}
