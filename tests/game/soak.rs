//! Random play with random capsules, upgrades and extras, and with the bosses, checked at every tick.

use std::collections::BTreeSet;

use breakout::{
    autopilot::Simulation,
    levels::{CapsuleKind, campaign},
    rules::{
        court::{Court, Intent, LevelStart, Phase, Round, Run, Snapshot, Steer},
        pieces::{Ball, BrickGrid, ball::FASTEST},
        powers::{Meter, Skill, Upgrade},
    },
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use rayon::prelude::*;

use crate::support::*;

/// A player who mostly follows the ball and sometimes moves at random, under random capsules.
struct RandomPlayer {
    game: Simulation,
    rng: Xoshiro256PlusPlus,
    /// The serial number of the last capsule dropped. It starts far above the rules' own numbers.
    last_serial: u32,
}

impl RandomPlayer {
    fn new(seed: u64, court: Court) -> Self {
        // Seeds 0 to 59 give each of the levels 1 to 60 once, in a mixed order.
        let level = 1 + seed as u32 * 7 % 60;
        let run = Run::new(seed, level);
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut design = campaign::level(level, seed);
        match seed % 6 {
            0 => design = campaign::BOSS_LEVELS[seed as usize / 6 % campaign::WORLDS].clone(),
            2 | 3 => design.extras = random_extras(seed),
            _ => {}
        }
        let mut start = Snapshot::of_level(&design, LevelStart::new(run, court));
        start.paddles[0].meter = Meter::of(Skill::of_paddle(seed as usize / 2));
        // Only the players with an odd seed get upgrades.
        let upgrade_count = rng.random_range(1..=Upgrade::ALL.len() as u64);
        if seed % 2 == 1 {
            for _ in 0..upgrade_count {
                start.upgrades.take(*Upgrade::ALL.choose(&mut rng).unwrap());
            }
        }
        Self { game: Simulation::new(start), rng, last_serial: 1_000_000 }
    }

    fn is_playing(&self) -> bool {
        matches!(self.game.resource::<Round>().phase, Phase::Serving | Phase::InFlight)
    }

    /// About once in forty calls, puts a random capsule just above the paddle.
    fn maybe_drop_capsule(&mut self) {
        if self.rng.random_ratio(1, 40) {
            self.last_serial += 1;
            let kind = *CapsuleKind::ALL.choose(&mut self.rng).unwrap();
            let x = self.game.paddle().x;
            let y = self.game.resource::<Court>().paddle_top - self.rng.random_range(0.0..50.0);
            self.game.spawn(capsule(self.last_serial, kind, x, y));
        }
    }

    /// Chooses the input for the next tick.
    fn intent(&mut self) -> Intent {
        let balls = Snapshot::capture(&mut self.game).balls;
        let lowest = balls.iter().map(|ball| ball.position).max_by(|a, b| a.y.total_cmp(&b.y));
        let steer = match self.rng.random_range(0..20) {
            0 => Steer::To(self.rng.random_range(-100.0..800.0)),
            1 => Steer::By(self.rng.random_range(-50.0..50.0)),
            2 => Steer::Push(self.rng.random_range(-1.0..1.0)),
            3 => Steer::Still,
            _ => Steer::To(lowest.map_or(0.0, |at| at.x) + self.rng.random_range(-30.0..30.0)),
        };
        Intent {
            steer,
            launch: self.rng.random_ratio(1, 30),
            fire: self.rng.random(),
            skill: self.rng.random_ratio(1, 50),
        }
    }

    fn play_tick(&mut self) {
        self.maybe_drop_capsule();
        let intent = self.intent();
        self.game.tick(intent);
    }
}

/// Asserts what must hold after any tick.
fn check_invariants(before: &Snapshot, after: &Snapshot, grid: &BrickGrid) {
    let court = after.court;
    let paddle = after.paddles[0];
    assert!(paddle.left() >= court.left, "{paddle:?}");
    assert!(paddle.left() + paddle.width <= court.right, "{paddle:?}");
    assert!(after.run.score >= before.run.score, "the score fell");
    assert!(after.run.lives + 1 >= before.run.lives, "more than one life was lost");
    assert!(after.is_playable() || after.round.phase == Phase::Lost, "{after:?}");
    assert_eq!(after.round.phase == Phase::Lost, after.run.lives == 0);

    let targets = after.bricks.iter().filter(|brick| brick.kind.is_target()).count();
    assert_eq!(grid.targets() as usize, targets);
    let is_won =
        if after.round.boss.is_some() { after.extras.boss.is_none() } else { targets == 0 };
    assert_eq!(after.round.phase == Phase::Cleared, is_won);
    for brick in &after.bricks {
        assert!(grid.has(brick.cell), "{brick:?}");
    }

    let serials: BTreeSet<_> = after.balls.iter().map(|ball| ball.serial).collect();
    assert_eq!(serials.len(), after.balls.len());
    // A ball may touch things, so this leaves room for rounding.
    let radius = court.ball_radius - 1e-5;
    for ball in &after.balls {
        let at = ball.position;
        assert!(at.x - radius >= court.left, "{ball:?}");
        assert!(at.x + radius <= court.right, "{ball:?}");
        assert!(at.y - radius >= court.ceiling, "{ball:?}");
        assert!(ball.velocity.length() <= FASTEST + 1e-6, "{ball:?}");
        // No ball flies flatter than about 30 degrees, whose sine is 0.5.
        assert!(ball.velocity.y.abs() >= 0.49 * ball.velocity.length(), "{ball:?}");
        // An upgrade may let out a new ball where an extra is. Such a ball flies clear of it.
        if !is_clear(ball, after) {
            let was_clear = |old: &Ball| old.serial == ball.serial && is_clear(old, before);
            assert!(after.round.has_extras, "{ball:?} is in a brick");
            assert!(!before.balls.iter().any(was_clear), "{ball:?} has got into something");
        }
    }
}

fn is_clear(ball: &Ball, snapshot: &Snapshot) -> bool {
    let radius = snapshot.court.ball_radius - 1e-5;
    !snapshot.blocks().iter().any(|block| block.overlaps_circle(ball.position, radius))
}

/// Each of this many seeds, with each court.
fn on_both_courts(seeds: u64) -> impl ParallelIterator<Item = (u64, Court)> {
    (0..seeds).into_par_iter().flat_map(|seed| [(seed, WIDE), (seed, TALL)])
}

#[test]
fn the_invariants_hold_at_every_tick() {
    on_both_courts(60).for_each(|(seed, court)| {
        let mut player = RandomPlayer::new(seed, court);
        let mut before = Snapshot::capture(&mut player.game);
        for _ in 0..6000 {
            if !player.is_playing() {
                break;
            }
            player.play_tick();
            let after = Snapshot::capture(&mut player.game);
            check_invariants(&before, &after, player.game.resource());
            before = after;
        }
        assert!(before.run.score > 0);
    });
}

#[test]
fn a_run_that_is_saved_and_restored_at_every_tick_goes_on_bit_for_bit() {
    let to_json = |game: &mut Simulation| serde_json::to_string(&Snapshot::capture(game)).unwrap();
    on_both_courts(10).for_each(|(seed, court)| {
        let mut uninterrupted = RandomPlayer::new(seed, court);
        let mut restored = RandomPlayer::new(seed, court);
        for tick in 0..2000 {
            let saved = to_json(&mut restored.game);
            assert_eq!(saved, to_json(&mut uninterrupted.game), "seed {seed}, tick {tick}");
            let snapshot: Snapshot = serde_json::from_str(&saved).unwrap();
            // Some restores go into a new world, which has no state left over from earlier ticks.
            if tick % 50 == 0 {
                restored.game = Simulation::new(snapshot);
            } else {
                snapshot.spawn(&mut restored.game);
            }
            uninterrupted.play_tick();
            restored.play_tick();
        }
    });
}

#[test]
fn the_invariants_hold_when_the_phone_is_turned_again_and_again() {
    (0..30).into_par_iter().for_each(|seed| {
        let mut player = RandomPlayer::new(seed, WIDE);
        for tick in 0..4000 {
            player.play_tick();
            if tick % 7 == 0 && player.is_playing() {
                let before = Snapshot::capture(&mut player.game);
                let after = before.clone().on_court(if before.court == WIDE { TALL } else { WIDE });
                check_invariants(&before, &after, player.game.resource());
                after.spawn(&mut player.game);
            }
        }
    });
}
