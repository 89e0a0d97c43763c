//! Every upgrade, alone and beside every other: its card is true, and it cannot be farmed.

use bevy::{math::DVec2, prelude::Entity};
use breakout::{
    autopilot::Simulation,
    levels::{CapsuleKind, Cell, Effect, Nature},
    rules::{
        RuleEvent,
        court::{Intent, LevelStart, Player, Run, Snapshot},
        pieces::{Ball, Brick, ball::FASTEST},
        powers::{
            Capsule,
            Upgrade::{self, *},
        },
        ticks,
    },
};
use rayon::prelude::*;

use crate::{count, support::*};

/// An upgrade alone is given as a pair with itself.
fn pairs() -> Vec<[Upgrade; 2]> {
    let with_later = |&a: &Upgrade| Upgrade::ALL[a as usize..].iter().map(move |&b| [a, b]);
    Upgrade::ALL.iter().flat_map(with_later).collect()
}

/// One tick, and the court on both sides of it.
struct Tick {
    before: Snapshot,
    events: Vec<RuleEvent>,
    after: Snapshot,
}

impl Tick {
    /// Each with its points and its place in the combo.
    fn broken(&self) -> Vec<(Brick, u32, u32)> {
        let of = |event: &RuleEvent| match *event {
            RuleEvent::BrickScored { brick, points, combo, .. } => Some((brick, points, combo)),
            _ => None,
        };
        self.events.iter().filter_map(of).collect()
    }

    fn harmed(&self) -> usize {
        self.broken().len() + count!(self.events, RuleEvent::BrickCracked { .. })
    }

    fn is_catch(&self) -> bool {
        count!(self.events, RuleEvent::PaddleHit { .. }) > 0
    }

    fn hits_wall(&self, is_there: fn(DVec2) -> bool) -> bool {
        self.events.iter().any(|it| matches!(*it, RuleEvent::WallHit { at } if is_there(at)))
    }

    fn has_new_ball(&self) -> bool {
        self.after
            .balls
            .iter()
            .any(|new| self.before.balls.iter().all(|old| old.serial != new.serial))
    }

    fn thrown(&self) -> Option<[Ball; 2]> {
        let find = |court: &Snapshot| court.balls.iter().copied().find(|it| it.serial == THROWN);
        Some([find(&self.before)?, find(&self.after)?])
    }
}

const THROWN: u32 = 5000;

/// A game in which the occasion for each card comes up. Balls appear only for the tick that they
/// are needed in, and the paddle stands still.
struct Story {
    game: Simulation,
    ticks: Vec<Tick>,
}

impl Story {
    fn with(pair: [Upgrade; 2]) -> Vec<Tick> {
        // Pairs of like bricks, with armour between, so that no chain takes them all.
        let kind = |column: i32, row: i32| match (column % 3, row % 2) {
            (2, _) => 'c',
            (_, 0) => 'd',
            _ => 'e',
        };
        let bricks: Vec<_> = full_grid('d')
            .iter()
            .map(|&(x, y, _)| (x, y, kind(x, y)))
            .filter(|it| it.1 > 0)
            .collect();
        let mut start = Snapshot::of_level(&level_of(&bricks), LevelStart::new(Run::default()));
        start.upgrades.take(pair[0]);
        if pair[1] != pair[0] {
            start.upgrades.take(pair[1]);
        }
        let mut story = Self { game: Simulation::new(start), ticks: Vec::new() };
        story.tick(LAUNCH);
        for round in 0..20 {
            // A miss of the centre ends any combo, even beside MEMORY.
            story.throw([351.0, 325.0, 0.0, 220.0]);
            story.wait(if round == 0 { ticks(1.1) } else { 3 });
            (0..3).for_each(|_| story.hit_a_brick());
            story.throw(LANDING);
            story.wait(if round == 0 { ticks(1.6) } else { 3 });
            (0..4).for_each(|_| story.hit_a_brick());
            if round == 0 {
                story.meet_everything_else();
            }
            if story.ticks.iter().map(|tick| tick.broken().len()).sum::<usize>() > 60 && round > 0 {
                break;
            }
        }
        story.ticks
    }

    fn meet_everything_else(&mut self) {
        let (ceiling, side) = ([400.0, 29.0, 0.0, -240.0], [595.0, 300.0, 240.0, -240.0]);
        let (falling, at_floor) = ([200.0, 270.0, 0.0, 240.0], [100.0, 347.0, 0.0, 240.0]);
        for ball in [ceiling, side, falling, at_floor, at_floor, FALLING_OUT] {
            self.throw(ball);
        }
        self.game.spawn(capsule(4000, CapsuleKind::Weak, 100.0, 100.0));
        self.game.spawn(capsule(4001, CapsuleKind::MoreTime, 320.0, 330.0));
        self.wait(2);
    }

    /// Puts the one ball that keeps the life going out of the way, and takes away any other.
    fn park_the_ball(&mut self) {
        let mut balls = self.game.query::<(Entity, &Ball)>();
        for entity in balls.iter(&self.game).map(|it| it.0).collect::<Vec<_>>() {
            self.game.despawn(entity);
        }
        self.game.spawn(Ball::new(1, DVec2::new(60.0, 245.0), DVec2::Y));
    }

    fn tick(&mut self, intent: Intent) {
        let before = Snapshot::capture(&mut self.game);
        let events = self.game.tick(intent);
        self.ticks.push(Tick { before, events, after: Snapshot::capture(&mut self.game) });
        self.park_the_ball();
    }

    fn wait(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.tick(Intent::default()));
    }

    fn throw(&mut self, [x, y, vx, vy]: [f64; 4]) {
        self.game.spawn(Ball::new(THROWN, DVec2::new(x, y), DVec2::new(vx, vy)));
        self.wait(1);
    }

    /// The last brick has nothing under it.
    fn hit_a_brick(&mut self) {
        if let Some(&Brick { cell, .. }) = Snapshot::capture(&mut self.game).bricks.last() {
            self.throw(under(cell.column, cell.row));
        }
    }
}

fn stands(court: &Snapshot, cell: Cell) -> Option<&Brick> {
    court.bricks.iter().find(|brick| brick.cell == cell)
}

/// Whether the card is true of the last of these ticks, or `None` if it says nothing about it.
fn is_true(upgrade: Upgrade, pair: [Upgrade; 2], so_far: &[Tick]) -> Option<bool> {
    let (tick, earlier) = so_far.split_last()?;
    let Tick { before, events, after } = tick;
    let player = Player::ONE;
    let broken = tick.broken();
    let broken_earlier: usize = earlier.iter().map(|it| it.broken().len()).sum();
    let completed =
        |period: usize| (broken_earlier + broken.len()) / period - broken_earlier / period;
    let [width_before, width] = [before, after].map(|court| court.paddles[0].width);
    let is_centred =
        events.iter().any(|it| matches!(it, RuleEvent::PaddleHit { at, .. } if at.x == 320.0));
    let hits_brick = |tick: &Tick| {
        tick.thrown().is_some_and(|[ball, _]| {
            ball.velocity == DVec2::new(0.0, -240.0) && ball.position.y > 30.0
        })
    };
    let since =
        |is_start: fn(&Tick) -> bool| earlier.iter().rposition(is_start).map(|at| &earlier[at..]);
    let first_blast = |cell| after.fuses != before.fuses && stands(after, cell).is_none();
    let points: u64 = broken.iter().map(|it| u64::from(it.1)).sum();
    let caught_points = events.iter().map(|event| match event {
        RuleEvent::CapsuleCaught { kind, .. } => u64::from(kind.points()),
        _ => 0,
    });
    let gain = after.run.score - before.run.score - caught_points.sum::<u64>();
    let has_broken_since_catch = !broken.is_empty()
        || (earlier.iter().rev().take_while(|it| !it.is_catch())).any(|it| !it.broken().is_empty());
    let for_catch = if pair.contains(&Overdrive) && tick.is_catch() && has_broken_since_catch {
        300
    } else {
        0
    };
    let for_bricks = if pair.contains(&Glass) { 2 * points } else { points };
    let when = |occasion: bool, holds: bool| occasion.then_some(holds);

    match upgrade {
        Lance => {
            let is_first = !since(Tick::is_catch)?.iter().any(hits_brick);
            when(
                hits_brick(tick),
                (tick.thrown()?[1].velocity.y < 0.0 && events.contains(&RuleEvent::BrickPierced))
                    == is_first,
            )
        }
        Mitosis => when(broken.iter().any(|it| it.2 == 3), tick.has_new_ball()),
        Twins => when(events.contains(&RuleEvent::Served { player }), tick.has_new_ball()),
        Tractor => {
            tick.thrown().filter(|it| it[0].position.x == 200.0).map(|it| it[1].velocity.x > 0.0)
        }
        Homing => {
            let [_, ball] = tick.thrown().filter(|_| hits_brick(tick) && completed(5) > 0)?;
            let is_ahead = |brick: &Brick| {
                let way = WIDE.block_of(brick.cell).centre() - ball.position;
                way.x * ball.velocity.x >= 0.0 && way.y * ball.velocity.y > 0.0
            };
            // An upgrade's brick far from the thrown ball turns the other ball instead.
            let turned = after.balls.iter().any(|it| it.serial == 1 && it.velocity != DVec2::Y);
            Some(turned || after.bricks.iter().any(is_ahead))
        }
        Encore => when(
            events.contains(&RuleEvent::CapsuleCaught { player, kind: CapsuleKind::MoreTime }),
            tick.has_new_ball(),
        ),
        Conductor => {
            let first = broken.first()?.0.cell;
            let is_harmed = |cell| stands(before, cell) != stands(after, cell);
            when(
                first.around().any(|it| stands(before, it).is_some()),
                first.around().any(is_harmed),
            )
        }
        Kinship => {
            let first = broken.first()?.0;
            let has_kin = |court| {
                first
                    .cell
                    .around()
                    .any(|it| stands(court, it).is_some_and(|it| it.kind == first.kind))
            };
            when(has_kin(before), !has_kin(after))
        }
        Powder => {
            when(completed(8) > 0, first_blast(broken.first()?.0.cell) && after.fuses.are_burning())
        }
        Acid => {
            let cracked: Vec<_> =
                before.bricks.iter().filter(|it| it.hits_left < it.kind.starting_hits()).collect();
            let worsen = cracked.iter().all(|&brick| stands(after, brick.cell) != Some(brick));
            when(before.round.ticks % ticks(1.0) == 0 && !cracked.is_empty(), worsen)
        }
        Skylight => when(tick.hits_wall(|at| at.y < 29.0), tick.harmed() >= 2),
        Ricochet => when(tick.hits_wall(|at| at.x > 595.0), tick.harmed() >= 1),
        Martyr => when(
            events.contains(&RuleEvent::BallLost { player }),
            first_blast(before.bricks.last()?.cell),
        ),
        Salvo => when(
            tick.is_catch(),
            after.shots.last() != before.shots.last()
                && events.contains(&RuleEvent::ShotFired { player }),
        ),
        Wings => when(tick.is_catch() && width_before < 108.0, width > width_before),
        Net => {
            let is_at_floor =
                |tick: &Tick| tick.thrown().is_some_and(|it| it[0].position.y == 347.0);
            when(
                is_at_floor(tick),
                tick.hits_wall(|at| at.y > 340.0) != earlier.iter().any(is_at_floor),
            )
        }
        SweetSpot => {
            let recent = &earlier[earlier.len().saturating_sub(10)..];
            let is_armed = recent
                .iter()
                .any(|it| it.is_catch() && it.thrown().is_some_and(|it| it[0].position.x == 320.0));
            when(
                is_armed && hits_brick(tick),
                first_blast(before.bricks.last()?.cell) && after.fuses.are_burning(),
            )
        }
        Memory => {
            when(is_centred && before.round.combo > 0, after.round.combo >= before.round.combo)
        }
        Prospector => {
            let is_new_gift = |it: &&Capsule| {
                it.kind != CapsuleKind::Points1000
                    && before.capsules.iter().all(|old| old.serial != it.serial)
            };
            when(
                completed(10) > 0,
                after.capsules.iter().filter(is_new_gift).count() == completed(10),
            )
        }
        Alchemy => {
            let has_bad = |court: &Snapshot| {
                court.capsules.iter().any(|it| it.kind.info().nature == Nature::Bad)
            };
            when(has_bad(before), !has_bad(after))
        }
        Medic => when(completed(50) > 0, count!(events, RuleEvent::LifeGained) >= completed(50)),
        Glass => {
            let catches = so_far.iter().filter(|it| it.is_catch() && pair.contains(&Wings)).count();
            when(points > 0, gain == for_bricks + for_catch && width <= 58.0 + 2.0 * catches as f64)
        }
        Overdrive => {
            let is_fast =
                (after.balls[0].effective_velocity(&after.effects).length() - FASTEST).abs() < 1e-6;
            when(tick.is_catch(), is_fast && gain == for_bricks + for_catch)
        }
        Faust => {
            let has_paid = so_far[0].after.run.lives + 1 == so_far[0].before.run.lives;
            when(after.round.ticks < ticks(15.0), has_paid && after.effects.has(Effect::GoldShower))
        }
    }
}

#[test]
fn r17_each_card_is_true_alone_and_beside_every_other() {
    let faults: Vec<String> = (pairs().into_par_iter())
        .flat_map_iter(|pair| {
            let story = Story::with(pair);
            pair.into_iter().filter_map(move |upgrade| {
                let verdicts: Vec<_> =
                    (1..=story.len()).map(|end| is_true(upgrade, pair, &story[..end])).collect();
                match verdicts.iter().position(|&it| it == Some(false)) {
                    Some(tick) => Some(format!("{upgrade:?} in {pair:?} is false at tick {tick}")),
                    None if verdicts.contains(&Some(true)) => None,
                    None => Some(format!("{upgrade:?} in {pair:?} had no occasion")),
                }
            })
        })
        .collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn r18_no_build_scores_or_gains_a_life_without_breaking_a_brick() {
    pairs().into_par_iter().for_each(|pair| {
        let mut start = stage(&[(3, 9, 'd'), FAR_CORNER], &[DRIFTER]);
        pair.repeat(3).into_iter().for_each(|upgrade| start.upgrades.take(upgrade));
        let mut story = Story { game: Simulation::new(start), ticks: Vec::new() };
        // One brick, and all that it may earn, come first: they must not pay again and again.
        story.throw(under(3, 9));
        story.throw(LANDING);
        for _ in 0..20 {
            for ball in [
                LANDING,
                [351.0, 325.0, 0.0, 220.0],
                [595.0, 300.0, 240.0, -240.0],
                [400.0, 29.0, 0.0, -240.0],
                [100.0, 347.0, 0.0, 240.0],
            ] {
                // The last brick mends faster than any upgrade can harm it.
                for mut brick in story.game.query::<&mut Brick>().iter_mut(&mut story.game) {
                    brick.hits_left = u8::MAX;
                }
                story.throw(ball);
                story.wait(2);
            }
        }
        for Tick { before, events, after } in &story.ticks[2..] {
            assert_eq!(count!(events, RuleEvent::BrickBroken { .. }), 0, "{pair:?}");
            assert_eq!(
                (after.run.score, after.run.lives),
                (before.run.score, before.run.lives),
                "{pair:?}"
            );
        }
    });
}
