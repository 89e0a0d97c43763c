//! Actions that damage bricks, foes and bosses.

use bevy::{math::DVec2, prelude::*};
use itertools::Itertools;
use rand::seq::SliceRandom;

use super::{Cause, Turn};
use crate::{
    levels::{BrickKind, Cell},
    rules::{
        bosses::Stage,
        extras::Body,
        pieces::{Brick, DamageSource, Force},
        powers::upgrades::bolts::Target,
        ticks,
    },
};

/// A strike goes for a boss that has fought unhurt for this long. So no build beats one at once.
const TICKS_TO_EXPOSE_BOSS: u32 = ticks(2.5);

/// Which targets a strike goes for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aim {
    /// The bricks nearest to the cause.
    Nearest,
    /// The bricks nearest to each ball.
    NearEachBall,
    /// The nearest bricks of the same kind as the one that was the cause.
    Kin,
    /// The bricks straight above the cause.
    Column,
    Lowest,
    Random,
    Cracked,
    /// The bricks with the most hits left.
    Toughest,
    Foes,
}

impl Turn<'_, '_> {
    pub(super) fn strike(&mut self, aim: Aim, count: u32, force: Force, cause: Cause) {
        if aim == Aim::NearEachBall {
            for ball in self.flying_balls() {
                self.strike(Aim::Nearest, count, force, Cause { at: ball.position, ..cause });
            }
            return;
        }
        let mut targets = Vec::from_iter(self.exposed_boss(aim, cause));
        targets.extend(if aim == Aim::Foes { self.foes() } else { self.bricks_for(aim, cause) });
        // No bolt is wasted on what another one is about to break.
        targets.retain(|&(target, _)| !self.bolts.is_aimed_at(target));
        for (target, place) in targets.into_iter().take(count as usize) {
            self.bolts.send(cause.upgrade, target, force);
            self.show(cause, place);
        }
    }

    fn exposed_boss(&self, aim: Aim, cause: Cause) -> Option<(Target, DVec2)> {
        let (boss, trunk) = (self.bosses.iter().next()?, self.arena.boss_trunk()?.block);
        let is_exposed = boss.stage == Stage::Fighting && boss.stage_ticks >= TICKS_TO_EXPOSE_BOSS;
        let is_in_line = aim != Aim::Column || trunk.spans(cause.at.x);
        (is_exposed && is_in_line).then_some((Target::Boss, trunk.centre()))
    }

    fn foes(&self) -> Vec<(Target, DVec2)> {
        let foes = self.arena.solids.iter().filter_map(|solid| match solid.body {
            Body::Foe(serial) => Some((Target::Foe(serial), solid.block.centre())),
            _ => None,
        });
        // A piston is two solids.
        foes.dedup_by(|a, b| a.0 == b.0).collect()
    }

    /// The bricks that fit an aim, the best first.
    fn bricks_for(&mut self, aim: Aim, cause: Cause) -> Vec<(Target, DVec2)> {
        let mut bricks = self.target_bricks();
        let place = |brick: &Brick| self.grid.centre_of(brick.cell, &self.court);
        bricks.retain(|brick| match aim {
            Aim::Kin => cause.brick.is_some_and(|other| other.kind == brick.kind),
            Aim::Column => self.grid.block_of(brick.cell, &self.court).spans(cause.at.x),
            Aim::Cracked => brick.is_cracked(),
            _ => cause.brick.is_none_or(|other| other.cell != brick.cell),
        });
        let rank = |brick: &Brick| match aim {
            Aim::Lowest => -place(brick).y,
            Aim::Toughest => -f64::from(brick.hits_left),
            _ => place(brick).distance_squared(cause.at),
        };
        if matches!(aim, Aim::Random | Aim::Cracked) {
            bricks.shuffle(&mut **self.dice);
        } else {
            bricks.sort_by(|a, b| rank(a).total_cmp(&rank(b)));
        }
        bricks.iter().map(|brick| (Target::Brick(brick.cell), place(brick))).collect()
    }

    /// The bricks that must be broken, row by row.
    fn target_bricks(&self) -> Vec<Brick> {
        let brick_at = |cell: Cell| self.bricks.get(self.grid.entity_at(cell)?).ok().copied();
        self.grid.target_cells().filter_map(brick_at).collect()
    }

    pub(super) fn explode(&mut self, cause: Cause) {
        if let Some(brick) = cause.brick {
            self.fuses.light(brick.cell, DamageSource::Upgrade(cause.upgrade));
            self.show(cause, cause.at);
        }
    }

    pub(super) fn mine(&mut self, count: u32, cause: Cause) {
        let mut bricks = self.target_bricks();
        bricks.retain(|brick| brick.kind != BrickKind::Bomb);
        bricks.shuffle(&mut **self.dice);
        for brick in bricks.into_iter().take(count as usize) {
            let Some(old) = self.grid.entity_at(brick.cell) else { continue };
            let bomb = Brick::new(brick.cell, BrickKind::Bomb);
            self.grid.remove(&brick);
            self.commands.entity(old).despawn();
            self.grid.insert(&bomb, self.commands.spawn(bomb).id());
            self.show(cause, self.grid.centre_of(brick.cell, &self.court));
        }
    }
}
