//! The whole state of a game between two ticks, as one value. A new level, CONTINUE and rewind all
//! spawn the court from one.

use bevy::{math::DVec2, prelude::*};
use serde::{Deserialize, Serialize};

use super::{Court, Dice, Phase, Player, Round, Run, Stall, score::MAX_LIVES};
use crate::{
    levels::Level,
    rules::{
        bosses::Boss,
        extras::{Arena, Attack, Extras, Fixture, Foe, Mover, Vine},
        physics::Block,
        pieces::{Ball, Brick, BrickGrid, Fuses, Paddle, Shot, ball, paddle},
        powers::{Bolts, Capsule, Draft, Effects, HiddenCapsules, Meter, Tallies, Upgrades},
    },
};

/// Marks what is despawned when the next snapshot is spawned: the rules' entities, and what the
/// view has drawn for them.
#[derive(Component, Default)]
pub struct LevelScoped;

/// What a level starts with, besides its own bricks and capsules.
#[derive(Clone, Debug)]
pub struct LevelStart {
    pub run: Run,
    pub court: Court,
    /// One for each player.
    pub meters: Vec<Meter>,
    /// Whether the run has just cleared a level that had no boss.
    pub follows_plain_level: bool,
    /// Whether it has just cleared one without losing a life.
    pub follows_clean_level: bool,
    pub upgrades: Upgrades,
    pub tallies: Tallies,
    pub draft: Draft,
}

impl LevelStart {
    /// One player, with no skill and no upgrades.
    pub fn new(run: Run, court: Court) -> Self {
        Self {
            run,
            court,
            meters: vec![default()],
            follows_plain_level: false,
            follows_clean_level: false,
            upgrades: default(),
            tallies: default(),
            draft: default(),
        }
    }
}

/// A copy of all the rules' resources and entities. This is what a saved run stores.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    pub court: Court,
    pub run: Run,
    pub round: Round,
    pub stall: Stall,
    pub dice: Dice,
    pub effects: Effects,
    pub upgrades: Upgrades,
    pub tallies: Tallies,
    pub bolts: Bolts,
    pub draft: Draft,
    pub fuses: Fuses,
    pub hidden_capsules: HiddenCapsules,
    pub paddles: Vec<Paddle>,
    pub balls: Vec<Ball>,
    pub bricks: Vec<Brick>,
    pub capsules: Vec<Capsule>,
    pub shots: Vec<Shot>,
    pub extras: Extras,
}

impl Snapshot {
    /// A level before its first serve.
    pub fn of_level(level: &Level, start: LevelStart) -> Self {
        let LevelStart { run, court, meters, upgrades, tallies, draft, .. } = start;
        let paddles = paddle::line_up(&meters, run.paddle_width, &court);
        let mut round = Round::of(level);
        let mut dice = Dice::for_level(run.seed, run.level);
        let mut ball =
            Ball::from_paddle(round.next_serial(), &paddles[0], &court, run.speed_level(), 0.0);
        ball.start_aiming(&paddles[0], &court, &mut dice);
        Self {
            bricks: level.bricks.iter().map(|(&cell, &kind)| Brick::new(cell, kind)).collect(),
            hidden_capsules: HiddenCapsules(level.capsules.clone().into_iter().collect()),
            balls: vec![ball],
            extras: Extras::of_level(level, &mut round),
            court,
            run,
            round,
            dice,
            upgrades,
            tallies,
            draft,
            paddles,
            ..default()
        }
    }

    /// What another level would start with, in this one's place.
    pub fn start(&self) -> LevelStart {
        let idle_meter = |paddle: &Paddle| Meter { active_ticks: 0, ..paddle.meter };
        LevelStart {
            meters: self.paddles.iter().map(idle_meter).collect(),
            upgrades: self.upgrades.clone(),
            tallies: self.tallies.clone(),
            draft: self.draft,
            ..LevelStart::new(self.run, self.court)
        }
    }

    /// What this level hands on to the next one.
    pub fn next_start(&self) -> LevelStart {
        LevelStart {
            run: self.run.after(&self.round),
            follows_plain_level: self.round.boss.is_none(),
            follows_clean_level: !self.round.has_lost_life,
            ..self.start()
        }
    }

    /// Copies the game that is in the world.
    pub fn capture(world: &mut World) -> Self {
        Self {
            court: *world.resource(),
            run: *world.resource(),
            round: world.resource::<Round>().clone(),
            stall: *world.resource(),
            dice: world.resource::<Dice>().clone(),
            effects: world.resource::<Effects>().clone(),
            upgrades: world.resource::<Upgrades>().clone(),
            tallies: world.resource::<Tallies>().clone(),
            draft: *world.resource(),
            bolts: world.resource::<Bolts>().clone(),
            fuses: world.resource::<Fuses>().clone(),
            hidden_capsules: world.resource::<HiddenCapsules>().clone(),
            paddles: all_in_order(world, |paddle: &Paddle| paddle.player),
            balls: all_in_order(world, |ball: &Ball| ball.serial),
            bricks: all_in_order(world, |brick: &Brick| brick.cell),
            capsules: all_in_order(world, |capsule: &Capsule| capsule.serial),
            shots: all_in_order(world, |shot: &Shot| shot.serial),
            extras: Extras {
                movers: all_in_order(world, |mover: &Mover| mover.serial),
                fixtures: all_in_order(world, |fixture: &Fixture| fixture.serial),
                vines: all_in_order(world, |vine: &Vine| vine.serial),
                foes: all_in_order(world, |foe: &Foe| foe.serial),
                attacks: all_in_order(world, |attack: &Attack| attack.serial),
                boss: world.query::<&Boss>().iter(world).next().copied(),
            },
        }
    }

    /// Replaces the game that is in the world with this one.
    pub fn spawn(self, world: &mut World) {
        let mut scoped = world.query_filtered::<Entity, With<LevelScoped>>();
        for entity in scoped.iter(world).collect::<Vec<Entity>>() {
            world.despawn(entity);
        }
        world.insert_resource(self.arena());
        let mut grid = self.empty_grid();
        for brick in self.bricks {
            grid.insert(&brick, world.spawn(brick).id());
        }
        world.insert_resource(grid);
        world.insert_resource(self.court);
        world.insert_resource(self.run);
        world.insert_resource(self.round);
        world.insert_resource(self.stall);
        world.insert_resource(self.dice);
        world.insert_resource(self.effects);
        world.insert_resource(self.upgrades);
        world.insert_resource(self.tallies);
        world.insert_resource(self.bolts);
        world.insert_resource(self.draft);
        world.insert_resource(self.fuses);
        world.insert_resource(self.hidden_capsules);
        spawn_each(world, self.paddles);
        spawn_each(world, self.balls);
        spawn_each(world, self.capsules);
        spawn_each(world, self.shots);
        spawn_each(world, self.extras.movers);
        spawn_each(world, self.extras.fixtures);
        spawn_each(world, self.extras.vines);
        spawn_each(world, self.extras.foes);
        spawn_each(world, self.extras.attacks);
        spawn_each(world, self.extras.boss);
    }

    /// A grid that knows where the movers are, and has no bricks yet.
    fn empty_grid(&self) -> BrickGrid {
        BrickGrid::with_groups(self.extras.movers.iter().map(Mover::group).collect())
    }

    fn arena(&self) -> Arena {
        let Extras { fixtures, foes, boss, .. } = &self.extras;
        Arena::of(&self.court, fixtures, foes, boss.as_ref())
    }

    /// The rectangles of all the bricks and solids, where they are now.
    pub fn blocks(&self) -> Vec<Block> {
        let grid = self.empty_grid();
        let bricks = self.bricks.iter().map(|brick| grid.block_of(brick.cell, &self.court));
        bricks.chain(self.arena().solids.iter().map(|solid| solid.block)).collect()
    }

    /// The time in flight of the whole run so far.
    pub fn ticks_played(&self) -> u32 {
        self.run.after(&self.round).earlier_ticks
    }

    /// Whether a game can go on from here. A snapshot that was read from storage may hold anything.
    pub fn is_playable(&self) -> bool {
        let can_go_on = match self.round.phase {
            Phase::Serving => self.balls.iter().any(|ball| ball.hold.is_some()),
            Phase::Preparing | Phase::InFlight | Phase::Cleared => true,
            Phase::Lost | Phase::Finished => false,
        };
        can_go_on
            && self.court.is_playable()
            && self.run.level >= 1
            && self.run.points_per_life >= 1
            && paddle::WIDTHS.contains(&self.run.paddle_width)
            && (1..=MAX_LIVES).contains(&self.run.lives)
            && self.round.combo < u16::MAX.into()
            && self.extras.are_valid()
            && self
                .extras
                .boss
                .is_none_or(|boss| self.round.boss == Some(boss.kind) && self.round.has_extras)
            && self.are_paddles_valid()
            && self.players_named().all(|player| usize::from(player.0) < self.paddles.len())
            && self.balls.iter().all(|ball| self.is_ball_valid(ball))
            && self.bricks.iter().all(Brick::is_valid)
            && self.bricks.is_sorted_by(|a, b| a.cell < b.cell)
            && self.fuses.cells().all(|cell| cell.can_hold_brick())
            && self.shots.iter().all(|shot| self.is_near_court(shot.position))
    }

    /// There is one paddle for each player, in order, and each has a possible width.
    fn are_paddles_valid(&self) -> bool {
        let is_valid = |(index, paddle): (usize, &Paddle)| {
            usize::from(paddle.player.0) == index
                && paddle::WIDTHS.contains(&paddle.own_width(&self.court))
        };
        (1..=u8::MAX.into()).contains(&self.paddles.len())
            && self.paddles.iter().enumerate().all(is_valid)
    }

    /// The players to whom the balls, shots and fuses belong.
    fn players_named(&self) -> impl Iterator<Item = Player> {
        let of_balls = self.balls.iter().map(|ball| ball.player);
        let of_shots = self.shots.iter().map(|shot| shot.player);
        of_balls.chain(of_shots).chain(self.fuses.players())
    }

    fn is_ball_valid(&self, ball: &Ball) -> bool {
        self.is_near_court(ball.position)
            && (1.0..=ball::FASTEST * 2.0).contains(&ball.velocity.length())
    }

    fn is_near_court(&self, point: DVec2) -> bool {
        point.abs().cmple(self.court.size * 2.0).all()
    }
}

/// This is not `spawn_batch`, which makes an archetype even for an empty list. After that, Bevy
/// would not let the view register its required components.
fn spawn_each(world: &mut World, bundles: impl IntoIterator<Item = impl Bundle>) {
    for bundle in bundles {
        world.spawn(bundle);
    }
}

/// Every component of one type, sorted by a key.
fn all_in_order<T: Component + Copy, Key: Ord>(world: &mut World, key: fn(&T) -> Key) -> Vec<T> {
    let mut all: Vec<T> = world.query::<&T>().iter(world).copied().collect();
    all.sort_by_key(key);
    all
}
