//! Upgrades that do further damage to bricks.

use bevy::{math::DVec2, prelude::*};

use super::{UpgradeContext, context::touches_wall};
use crate::{
    levels::Cell,
    rules::{
        RuleEvent,
        court::{Court, Dice, Round},
        pieces::{Brick, Damage, DamageSource, Force, Fuses},
        powers::UpgradeCounters,
        ticks,
    },
};

const BRICKS_PER_BOMB: u32 = 8;
const TICKS_TO_CORRODE: u32 = ticks(1.0);
const HITS_PER_CEILING_BOUNCE: u32 = 2;
const BRICKS_PER_LOST_BALL: u32 = 2;

/// A broken brick hits one random neighbour for each stack.
pub fn conductor(
    In(context): In<UpgradeContext>,
    court: Res<Court>,
    mut dice: ResMut<Dice>,
    mut damage: Damage,
) {
    for _ in 0..context.stacks {
        for brick in context.broken_bricks() {
            let neighbours = damage.grid().targets_around(brick.cell, &court);
            if !neighbours.is_empty() {
                damage.deal(dice.pick(&neighbours), Force::Hit, context.source());
            }
        }
    }
}

/// A broken brick breaks its neighbours of the same kind.
pub fn kinship(In(context): In<UpgradeContext>, court: Res<Court>, mut damage: Damage) {
    for brick in context.broken_bricks().filter(|brick| brick.kind.is_target()) {
        for cell in damage.grid().targets_around(brick.cell, &court) {
            if damage.grid().kind_at(cell) == Some(brick.kind) {
                damage.deal(cell, Force::Break, context.source());
            }
        }
    }
}

/// Every eighth brick explodes.
pub fn powder(
    In(context): In<UpgradeContext>,
    mut counters: ResMut<UpgradeCounters>,
    mut fuses: ResMut<Fuses>,
) {
    for brick in context.every_nth_brick(BRICKS_PER_BOMB, &mut counters) {
        fuses.light(brick.cell, context.source());
    }
}

/// Once a second for each stack, every cracked brick takes a hit, and so does the one below it.
pub fn acid(
    In(context): In<UpgradeContext>,
    round: Res<Round>,
    // Both of these use the bricks, so Bevy lends only one of them at a time.
    mut bricks_or_damage: ParamSet<(Query<&Brick>, Damage)>,
) {
    if !round.ticks.is_multiple_of(TICKS_TO_CORRODE / context.stacks) {
        return;
    }
    let bricks = bricks_or_damage.p0();
    let mut cracked: Vec<Cell> =
        bricks.iter().filter(|brick| brick.is_cracked()).map(|brick| brick.cell).collect();
    cracked.sort();

    let mut damage = bricks_or_damage.p1();
    for cell in cracked.into_iter().flat_map(|cell| [cell, cell.offset(0, 1)]) {
        if damage.grid().has_target(cell) {
            damage.deal(cell, Force::Hit, context.source());
        }
    }
}

/// A bounce off the ceiling hits the bricks nearest to it.
pub fn skylight(In(context): In<UpgradeContext>, court: Res<Court>, mut damage: Damage) {
    for ball in context.wall_hits() {
        if touches_wall(ball.y, court.ceiling, &court) {
            for _ in 0..context.stacks * HITS_PER_CEILING_BOUNCE {
                hit_nearest(ball, context.source(), &court, &mut damage);
            }
        }
    }
}

/// A bounce off a side wall hits the brick nearest to it.
pub fn ricochet(In(context): In<UpgradeContext>, court: Res<Court>, mut damage: Damage) {
    for ball in context.wall_hits() {
        if touches_wall(ball.x, court.left, &court) || touches_wall(ball.x, court.right, &court) {
            for _ in 0..context.stacks {
                hit_nearest(ball, context.source(), &court, &mut damage);
            }
        }
    }
}

/// A lost ball blows up the lowest bricks.
pub fn martyr(In(context): In<UpgradeContext>, mut damage: Damage) {
    let balls_lost = context.count(|event| matches!(event, RuleEvent::BallLost { .. }));
    let count = balls_lost * context.stacks * BRICKS_PER_LOST_BALL;
    let lowest: Vec<Cell> = damage.grid().target_cells().rev().take(count as usize).collect();
    for cell in lowest {
        damage.deal(cell, Force::Explode, context.source());
    }
}

fn hit_nearest(point: DVec2, by: DamageSource, court: &Court, damage: &mut Damage) {
    if let Some(cell) = damage.grid().nearest_target(point, court) {
        damage.deal(cell, Force::Hit, by);
    }
}
