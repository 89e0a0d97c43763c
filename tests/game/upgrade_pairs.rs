//! Every upgrade, alone and paired with every other: it does what its card says, and it earns
//! nothing unless bricks break.
//!
//! A [`ScriptedGame`] sets off each upgrade and records every tick. [`is_true`] then judges them.

use bevy::{math::DVec2, prelude::Entity};
use breakout::{
    autopilot::Simulation,
    levels::{COLUMNS, CapsuleKind, Cell, Effect, Nature, ROWS},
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

/// The serial number of the ball that the script throws.
const THROWN: u32 = 5000;
/// The serial number of the ball that waits out of the way, so that no life is lost.
const PARKED: u32 = 1;

// Balls to throw, as [x, y, vx, vy]. Each but the last hits its target in the next tick.
const OFF_CENTRE: [f64; 4] = [351.0, 325.0, 0.0, 220.0];
const AT_CEILING: [f64; 4] = [400.0, 29.0, 0.0, -240.0];
const AT_RIGHT_WALL: [f64; 4] = [595.0, 300.0, 240.0, -240.0];
const AT_FLOOR: [f64; 4] = [100.0, 347.0, 0.0, 240.0];
const FALLING_LEFT_OF_PADDLE: [f64; 4] = [200.0, 270.0, 0.0, 240.0];

/// Every pair of upgrades. An upgrade alone is given as a pair with itself.
fn pairs() -> Vec<[Upgrade; 2]> {
    let mut pairs = Vec::new();
    for (index, &first) in Upgrade::ALL.iter().enumerate() {
        for &second in &Upgrade::ALL[index..] {
            pairs.push([first, second]);
        }
    }
    pairs
}

/// The record of one tick.
struct Tick {
    before: Snapshot,
    events: Vec<RuleEvent>,
    after: Snapshot,
}

struct BrokenBrick {
    brick: Brick,
    points: u32,
    /// Its place in the combo.
    combo: u32,
}

impl Tick {
    /// The bricks that broke and scored, in order.
    fn broken(&self) -> Vec<BrokenBrick> {
        let mut broken = Vec::new();
        for event in &self.events {
            if let RuleEvent::BrickScored { brick, points, combo, .. } = *event {
                broken.push(BrokenBrick { brick, points, combo });
            }
        }
        broken
    }

    /// How many bricks broke or cracked.
    fn damaged_count(&self) -> usize {
        self.broken().len() + count!(self.events, RuleEvent::BrickCracked { .. })
    }

    /// What the broken bricks are worth, before any upgrade adds to it.
    fn brick_points(&self) -> u64 {
        self.broken().iter().map(|broken| u64::from(broken.points)).sum()
    }

    /// How much the score rose, apart from the points of capsules.
    fn score_gain(&self) -> u64 {
        let mut gain = self.after.run.score - self.before.run.score;
        for event in &self.events {
            if let RuleEvent::CapsuleCaught { kind, .. } = event {
                gain -= u64::from(kind.points());
            }
        }
        gain
    }

    /// Whether a ball hit the paddle.
    fn is_catch(&self) -> bool {
        count!(self.events, RuleEvent::PaddleHit { .. }) > 0
    }

    /// Whether a ball hit a wall at a position that passes this test.
    fn hits_wall(&self, is_there: fn(DVec2) -> bool) -> bool {
        self.events.iter().any(|event| matches!(*event, RuleEvent::WallHit { at } if is_there(at)))
    }

    fn has_new_ball(&self) -> bool {
        let is_new = |ball: &Ball| self.before.balls.iter().all(|old| old.serial != ball.serial);
        self.after.balls.iter().any(is_new)
    }

    /// The thrown ball before and after the tick, if there was one and it was not lost.
    fn thrown(&self) -> Option<(Ball, Ball)> {
        let find =
            |snapshot: &Snapshot| snapshot.balls.iter().copied().find(|ball| ball.serial == THROWN);
        Some((find(&self.before)?, find(&self.after)?))
    }

    /// Whether the thrown ball started where this one does.
    fn is_throw_of(&self, [x, y, ..]: [f64; 4]) -> bool {
        self.thrown().is_some_and(|(ball, _)| ball.position == DVec2::new(x, y))
    }

    /// Whether the ball was thrown straight up, and from too low to be aimed at the ceiling.
    fn is_throw_at_brick(&self) -> bool {
        self.thrown().is_some_and(|(ball, _)| {
            ball.velocity == DVec2::new(0.0, -240.0) && ball.position.y > 30.0
        })
    }

    /// Whether the brick in this cell is gone, and the fuses have changed as they do in a blast.
    fn blows_up(&self, cell: Cell) -> bool {
        self.after.fuses != self.before.fuses && brick_at(&self.after, cell).is_none()
    }
}

/// A game that records its ticks. The paddle stands still, and each thrown ball lasts one tick.
struct ScriptedGame {
    game: Simulation,
    ticks: Vec<Tick>,
}

impl ScriptedGame {
    fn new(start: Snapshot) -> Self {
        Self { game: Simulation::new(start), ticks: Vec::new() }
    }

    /// Plays a script that sets off every upgrade, while holding these two. Returns its ticks.
    fn record(pair: [Upgrade; 2]) -> Vec<Tick> {
        let level = level_of(&bricks_in_pairs());
        let mut start = Snapshot::of_level(&level, LevelStart::new(Run::default(), WIDE));
        let [first, second] = pair;
        start.upgrades.take(first);
        if second != first {
            start.upgrades.take(second);
        }
        let mut script = Self::new(start);
        script.tick(LAUNCH);
        for round in 0..20 {
            // A catch off the centre ends any combo, even with MEMORY.
            script.throw(OFF_CENTRE);
            // The long waits let ACID's second pass, and SWEET SPOT's bomb ball run out.
            script.wait(if round == 0 { ticks(1.1) } else { 3 });
            script.hit_bricks(3);
            script.throw(LANDING);
            script.wait(if round == 0 { ticks(1.6) } else { 3 });
            script.hit_bricks(4);
            if round == 0 {
                script.play_walls_and_capsules();
            } else if broken_count(&script.ticks) > 60 {
                // That is enough for MEDIC, which needs the most bricks.
                break;
            }
        }
        script.ticks
    }

    /// Hits the walls, loses a ball, drops a bad capsule and catches a good one.
    fn play_walls_and_capsules(&mut self) {
        for ball in
            [AT_CEILING, AT_RIGHT_WALL, FALLING_LEFT_OF_PADDLE, AT_FLOOR, AT_FLOOR, FALLING_OUT]
        {
            self.throw(ball);
        }
        self.game.spawn(capsule(4000, CapsuleKind::Weak, 100.0, 100.0));
        self.game.spawn(capsule(4001, CapsuleKind::MoreTime, WIDE.middle(), WIDE.paddle_top));
        self.wait(2);
    }

    /// Replaces all the balls with one that is out of the way.
    fn park_the_ball(&mut self) {
        let mut query = self.game.query::<(Entity, &Ball)>();
        let balls: Vec<Entity> = query.iter(&self.game).map(|(entity, _)| entity).collect();
        for ball in balls {
            self.game.despawn(ball);
        }
        self.game.spawn(Ball::new(PARKED, DVec2::new(60.0, 245.0), DVec2::Y));
    }

    fn tick(&mut self, intent: Intent) {
        let before = Snapshot::capture(&mut self.game);
        let events = self.game.tick(intent);
        let after = Snapshot::capture(&mut self.game);
        self.ticks.push(Tick { before, events, after });
        self.park_the_ball();
    }

    fn wait(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.tick(Intent::default());
        }
    }

    fn throw(&mut self, ball: [f64; 4]) {
        self.game.spawn(ball_at(THROWN, ball));
        self.wait(1);
    }

    /// Throws this many balls, each at the last brick, because that has no other brick under it.
    fn hit_bricks(&mut self, count: u32) {
        for _ in 0..count {
            if let Some(&Brick { cell, .. }) = Snapshot::capture(&mut self.game).bricks.last() {
                self.throw(under(cell.column, cell.row));
            }
        }
    }
}

/// Pairs of like bricks with armour between them, so that no chain reaction takes them all. The
/// top row is empty, which leaves room for a ball at the ceiling.
fn bricks_in_pairs() -> Vec<(i32, i32, char)> {
    let mut bricks = Vec::new();
    for row in 1..ROWS {
        for column in 0..COLUMNS {
            let plain = if row % 2 == 0 { 'd' } else { 'e' };
            let symbol = if column % 3 == 2 { 'c' } else { plain };
            bricks.push((column, row, symbol));
        }
    }
    bricks
}

fn brick_at(snapshot: &Snapshot, cell: Cell) -> Option<&Brick> {
    snapshot.bricks.iter().find(|brick| brick.cell == cell)
}

fn broken_count(ticks: &[Tick]) -> usize {
    ticks.iter().map(|tick| tick.broken().len()).sum()
}

/// How many times in this tick the count of broken bricks reached a multiple of `period`.
fn multiples_reached(period: usize, tick: &Tick, earlier: &[Tick]) -> usize {
    let before = broken_count(earlier);
    let after = before + tick.broken().len();
    after / period - before / period
}

/// What [`Tick::score_gain`] should be. Only GLASS and OVERDRIVE add to the bricks' own points.
fn expected_gain(pair: [Upgrade; 2], tick: &Tick, earlier: &[Tick]) -> u64 {
    let mut gain = tick.brick_points();
    if pair.contains(&Glass) {
        gain *= 2;
    }
    let since_catch = earlier.iter().rev().take_while(|past| !past.is_catch());
    let has_broken_a_brick = since_catch.chain([tick]).any(|past| !past.broken().is_empty());
    if pair.contains(&Overdrive) && tick.is_catch() && has_broken_a_brick {
        gain += 300;
    }
    gain
}

/// A verdict on a card: whether it `holds`, or `None` if it does not apply.
fn when(applies: bool, holds: bool) -> Option<bool> {
    if applies { Some(holds) } else { None }
}

/// Whether an upgrade's card is true of the last of these ticks. Returns `None` if the card says
/// nothing about that tick, which is also what each `?` here means.
///
/// This is one exhaustive `match` on purpose: a new upgrade does not compile until it has an arm.
/// If nothing in [`ScriptedGame::record`] sets the new upgrade off, add that too.
fn is_true(upgrade: Upgrade, pair: [Upgrade; 2], so_far: &[Tick]) -> Option<bool> {
    let (tick, earlier) = so_far.split_last()?;
    let Tick { before, events, after } = tick;
    let player = Player::ONE;
    let broken = tick.broken();
    let width_before = before.paddles[0].width;
    let width_after = after.paddles[0].width;

    match upgrade {
        Lance => {
            let last_catch = earlier.iter().rposition(Tick::is_catch)?;
            let is_first_brick = !earlier[last_catch..].iter().any(Tick::is_throw_at_brick);
            let (_, ball) = tick.thrown()?;
            let has_pierced = ball.velocity.y < 0.0 && events.contains(&RuleEvent::BrickPierced);
            when(tick.is_throw_at_brick(), has_pierced == is_first_brick)
        }
        Mitosis => when(broken.iter().any(|brick| brick.combo == 3), tick.has_new_ball()),
        Twins => when(events.contains(&RuleEvent::Served { player }), tick.has_new_ball()),
        Tractor => {
            let (_, ball) = tick.thrown()?;
            when(tick.is_throw_of(FALLING_LEFT_OF_PADDLE), ball.velocity.x > 0.0)
        }
        Homing => {
            let (_, ball) = tick.thrown()?;
            let is_ahead = |brick: &Brick| {
                let offset = WIDE.block_of(brick.cell).centre() - ball.position;
                offset.x * ball.velocity.x >= 0.0 && offset.y * ball.velocity.y > 0.0
            };
            // If an upgrade broke the fifth brick far from the thrown ball, the parked one turns.
            let has_parked_ball_turned =
                after.balls.iter().any(|ball| ball.serial == PARKED && ball.velocity != DVec2::Y);
            let applies = tick.is_throw_at_brick() && multiples_reached(5, tick, earlier) > 0;
            when(applies, has_parked_ball_turned || after.bricks.iter().any(is_ahead))
        }
        Encore => {
            let good_catch = RuleEvent::CapsuleCaught { player, kind: CapsuleKind::MoreTime };
            when(events.contains(&good_catch), tick.has_new_ball())
        }
        Conductor => {
            let first = broken.first()?.brick.cell;
            let had_brick = |cell| brick_at(before, cell).is_some();
            let is_damaged = |cell| brick_at(before, cell) != brick_at(after, cell);
            when(first.neighbours().any(had_brick), first.neighbours().any(is_damaged))
        }
        Kinship => {
            let first = broken.first()?.brick;
            let has_like_neighbour = |snapshot| {
                let mut neighbours =
                    first.cell.neighbours().filter_map(|cell| brick_at(snapshot, cell));
                neighbours.any(|neighbour| neighbour.kind == first.kind)
            };
            when(has_like_neighbour(before), !has_like_neighbour(after))
        }
        Powder => {
            let first = broken.first()?.brick.cell;
            let is_eighth = multiples_reached(8, tick, earlier) > 0;
            when(is_eighth, tick.blows_up(first) && after.fuses.are_burning())
        }
        Acid => {
            let is_cracked = |brick: &&Brick| brick.hits_left < brick.kind.starting_hits();
            let cracked: Vec<_> = before.bricks.iter().filter(is_cracked).collect();
            let have_all_changed =
                cracked.iter().all(|&brick| brick_at(after, brick.cell) != Some(brick));
            let is_whole_second = before.round.ticks % ticks(1.0) == 0;
            when(is_whole_second && !cracked.is_empty(), have_all_changed)
        }
        Skylight => when(tick.hits_wall(|at| at.y < 29.0), tick.damaged_count() >= 2),
        Ricochet => when(tick.hits_wall(|at| at.x > 595.0), tick.damaged_count() >= 1),
        Martyr => {
            let lowest = before.bricks.last()?.cell;
            when(events.contains(&RuleEvent::BallLost { player }), tick.blows_up(lowest))
        }
        Salvo => {
            let has_new_shot = after.shots.last() != before.shots.last();
            when(tick.is_catch(), has_new_shot && events.contains(&RuleEvent::ShotFired { player }))
        }
        // A paddle that is narrower than 108 is well short of the limit.
        Wings => when(tick.is_catch() && width_before < 108.0, width_after > width_before),
        Net => {
            let is_first_fall = !earlier.iter().any(|past| past.is_throw_of(AT_FLOOR));
            let has_bounced = tick.hits_wall(|at| at.y > 340.0);
            when(tick.is_throw_of(AT_FLOOR), has_bounced == is_first_fall)
        }
        SweetSpot => {
            let mut recent = earlier.iter().rev().take(10);
            let is_armed = recent.any(|past| past.is_catch() && past.is_throw_of(LANDING));
            let target = before.bricks.last()?.cell;
            let has_exploded = tick.blows_up(target) && after.fuses.are_burning();
            when(is_armed && tick.is_throw_at_brick(), has_exploded)
        }
        Memory => {
            let is_centred = events.iter().any(
                |event| matches!(event, RuleEvent::PaddleHit { at, .. } if at.x == WIDE.middle()),
            );
            when(is_centred && before.round.combo > 0, after.round.combo >= before.round.combo)
        }
        Prospector => {
            // A capsule of 1,000 points comes from FAUST's gold shower, and is no gift.
            let is_new_gift = |capsule: &&Capsule| {
                capsule.kind != CapsuleKind::Points1000
                    && before.capsules.iter().all(|old| old.serial != capsule.serial)
            };
            let gifts_due = multiples_reached(10, tick, earlier);
            when(gifts_due > 0, after.capsules.iter().filter(is_new_gift).count() == gifts_due)
        }
        Alchemy => {
            let is_bad = |capsule: &Capsule| capsule.kind.info().nature == Nature::Bad;
            when(before.capsules.iter().any(is_bad), !after.capsules.iter().any(is_bad))
        }
        Medic => {
            let lives_due = multiples_reached(50, tick, earlier);
            when(lives_due > 0, count!(events, RuleEvent::LifeGained) >= lives_due)
        }
        Glass => {
            // GLASS narrows the paddle to 58, and WINGS widens it by 2 at each catch.
            let mut widest = 58.0;
            if pair.contains(&Wings) {
                widest += 2.0 * so_far.iter().filter(|past| past.is_catch()).count() as f64;
            }
            let is_paid = tick.score_gain() == expected_gain(pair, tick, earlier);
            when(tick.brick_points() > 0, is_paid && width_after <= widest)
        }
        Overdrive => {
            let speed = after.balls[0].effective_velocity(&after.effects, &after.court).length();
            let is_paid = tick.score_gain() == expected_gain(pair, tick, earlier);
            when(tick.is_catch(), is_paid && (speed - FASTEST).abs() < 1e-6)
        }
        Faust => {
            let first_tick = &so_far[0];
            let has_paid = first_tick.after.run.lives + 1 == first_tick.before.run.lives;
            when(after.round.ticks < ticks(15.0), has_paid && after.effects.has(Effect::GoldShower))
        }
    }
}

/// Describes what is wrong, if a card is false at some tick or applies to none.
fn find_fault(upgrade: Upgrade, pair: [Upgrade; 2], ticks: &[Tick]) -> Option<String> {
    let mut has_applied = false;
    for tick in 0..ticks.len() {
        match is_true(upgrade, pair, &ticks[..=tick]) {
            Some(true) => has_applied = true,
            Some(false) => return Some(format!("{upgrade:?} in {pair:?} is false at tick {tick}")),
            None => {}
        }
    }
    if has_applied { None } else { Some(format!("{upgrade:?} in {pair:?} was never set off")) }
}

#[test]
fn r17_each_card_is_true_alone_and_beside_every_other() {
    let faults_of = |pair: [Upgrade; 2]| {
        let ticks = ScriptedGame::record(pair);
        pair.into_iter().filter_map(move |upgrade| find_fault(upgrade, pair, &ticks))
    };
    let faults: Vec<String> = pairs().into_par_iter().flat_map_iter(faults_of).collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn r18_no_build_scores_or_gains_a_life_without_breaking_a_brick() {
    pairs().into_par_iter().for_each(|pair| {
        let mut start = stage(&[(3, 9, 'd'), FAR_CORNER], &[DRIFTER]);
        for upgrade in pair.repeat(3) {
            start.upgrades.take(upgrade);
        }
        let mut script = ScriptedGame::new(start);
        // The first two ticks break a brick and collect what it earns. No later tick may pay.
        script.throw(under(3, 9));
        script.throw(LANDING);
        for _ in 0..20 {
            for ball in [LANDING, OFF_CENTRE, AT_RIGHT_WALL, AT_CEILING, AT_FLOOR] {
                // Repairs the last brick, so that no upgrade can break it.
                for mut brick in script.game.query::<&mut Brick>().iter_mut(&mut script.game) {
                    brick.hits_left = u8::MAX;
                }
                script.throw(ball);
                script.wait(2);
            }
        }
        for Tick { before, events, after } in &script.ticks[2..] {
            assert_eq!(count!(events, RuleEvent::BrickBroken { .. }), 0, "{pair:?}");
            assert_eq!(after.run.score, before.run.score, "{pair:?}");
            assert_eq!(after.run.lives, before.run.lives, "{pair:?}");
        }
    });
}
