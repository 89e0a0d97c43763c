//! All that the rules know, as one value. Every court is spawned from one.

use bevy::{math::DVec2, prelude::*};
use serde::{Deserialize, Serialize};

use super::{
    Phase, Round, RuleEvent,
    ball::{self, Ball},
    blasts::Fuses,
    bricks::{Brick, BrickGrid, Wreckage},
    capsules::{Capsule, Caught, HiddenCapsules},
    court::{self, Court},
    dice::Dice,
    effects::Effects,
    paddle::{self, Paddle},
    score::{MOST_LIVES, Run},
    shots::Shot,
};
use crate::levels::{Level, campaign};

/// Marks what goes when the next court is spawned: the rules' entities, and effects drawn for them.
#[derive(Component, Default)]
pub struct LevelScoped;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    pub run: Run,
    pub round: Round,
    pub dice: Dice,
    pub effects: Effects,
    pub fuses: Fuses,
    pub hidden_capsules: HiddenCapsules,
    pub paddle: Option<Paddle>,
    pub balls: Vec<Ball>,
    pub bricks: Vec<Brick>,
    pub capsules: Vec<Capsule>,
    pub shots: Vec<Shot>,
}

impl Snapshot {
    /// The start of the level that the run has reached.
    pub fn of_run(run: Run) -> Self {
        Self::of_level(&campaign::level(run.level, run.seed), run)
    }

    pub fn of_level(level: &Level, run: Run) -> Self {
        let paddle = Paddle::default();
        let mut round = Round::of(level);
        let mut dice = Dice::for_level(run.seed, run.level);
        Self {
            balls: vec![round.serve(&paddle, run.level, &mut dice)],
            bricks: level.bricks.iter().map(|(&cell, &kind)| Brick::new(cell, kind)).collect(),
            hidden_capsules: HiddenCapsules(level.capsules.clone().into_iter().collect()),
            paddle: Some(paddle),
            run,
            round,
            dice,
            ..Self::default()
        }
    }

    pub fn capture(world: &mut World) -> Self {
        Self {
            run: *world.resource(),
            round: world.resource::<Round>().clone(),
            dice: world.resource::<Dice>().clone(),
            effects: world.resource::<Effects>().clone(),
            fuses: world.resource::<Fuses>().clone(),
            hidden_capsules: world.resource::<HiddenCapsules>().clone(),
            paddle: all_in_order(world, |_: &Paddle| ()).pop(),
            balls: all_in_order(world, |ball: &Ball| ball.serial),
            bricks: all_in_order(world, |brick: &Brick| brick.cell),
            capsules: all_in_order(world, |capsule: &Capsule| capsule.serial),
            shots: all_in_order(world, |shot: &Shot| shot.serial),
        }
    }

    /// Replaces whatever court there is with this one.
    pub fn spawn(self, world: &mut World) {
        let mut scoped = world.query_filtered::<Entity, With<LevelScoped>>();
        for entity in scoped.iter(world).collect::<Vec<Entity>>() {
            world.despawn(entity);
        }
        let mut grid = BrickGrid::default();
        for brick in self.bricks {
            grid.insert(&brick, world.spawn(brick).id());
        }
        world.insert_resource(grid);
        world.insert_resource(Court::GAME);
        world.insert_resource(self.run);
        world.insert_resource(self.round);
        world.insert_resource(self.dice);
        world.insert_resource(self.effects);
        world.insert_resource(self.fuses);
        world.insert_resource(self.hidden_capsules);
        world.init_resource::<Wreckage>();
        world.init_resource::<Caught>();
        spawn_each(world, self.paddle);
        spawn_each(world, self.balls);
        spawn_each(world, self.capsules);
        spawn_each(world, self.shots);
        world.write_message(RuleEvent::CourtSpawned);
    }

    /// The time in flight of the whole run so far.
    pub fn ticks_played(&self) -> u32 {
        self.run.after(&self.round).earlier_ticks
    }

    /// Whether a game can go on from here. One that was read from storage may hold anything.
    pub fn is_playable(&self) -> bool {
        let on_court = |point: DVec2| point.abs().cmple(court::SIZE * 2.0).all();
        let flies = |ball: &Ball| {
            on_court(ball.position) && (1.0..=ball::FASTEST * 2.0).contains(&ball.velocity.length())
        };
        let stands = |brick: &Brick| {
            let looks = brick.kind.row().sprites.len();
            brick.cell.can_hold_brick() && (1..=looks).contains(&brick.hits_left.into())
        };
        let can_serve = self.balls.iter().any(|ball| ball.hold.is_some());
        (matches!(self.round.phase, Phase::InFlight | Phase::Cleared)
            || self.round.phase == Phase::Serving && can_serve)
            && self.run.level >= 1
            && (1..=MOST_LIVES).contains(&self.run.lives)
            && self.round.combo < u16::MAX.into()
            && self.paddle.is_some_and(|paddle| paddle::WIDTHS.contains(&paddle.own_width()))
            && self.balls.iter().all(flies)
            && self.bricks.iter().all(stands)
            && self.bricks.is_sorted_by(|a, b| a.cell < b.cell)
            && self.fuses.cells().all(|cell| cell.can_hold_brick())
            && self.shots.iter().all(|shot| on_court(shot.position))
    }
}

impl Command for Snapshot {
    type Out = ();

    fn apply(self, world: &mut World) {
        self.spawn(world);
    }
}

/// `spawn_batch` would make an archetype even for none, after which the view could not add its
/// required components.
fn spawn_each(world: &mut World, all: impl IntoIterator<Item = impl Bundle>) {
    for one in all {
        world.spawn(one);
    }
}

fn all_in_order<T: Component + Copy, Key: Ord>(world: &mut World, key: fn(&T) -> Key) -> Vec<T> {
    let mut all: Vec<T> = world.query::<&T>().iter(world).copied().collect();
    all.sort_by_key(key);
    all
}
