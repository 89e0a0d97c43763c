//! Random play with random capsules and upgrades, checked at every tick.

use std::collections::BTreeSet;

use breakout::{
    autopilot::Simulation,
    levels::CapsuleKind,
    rules::{
        court::{Court, Intent, Phase, Round, Run, Snapshot, Steer},
        pieces::{BrickGrid, ball::FASTEST},
        powers::Upgrade,
    },
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use rayon::prelude::*;

use crate::support::*;

/// A player who mostly follows the ball and sometimes flails, in a rain of capsules.
struct Flailing {
    game: Simulation,
    dice: Xoshiro256PlusPlus,
    rained: u32,
}

impl Flailing {
    fn new(seed: u64) -> Self {
        let run = Run::new(seed, 1 + seed as u32 * 7 % 60);
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut start = campaign_start(run);
        // Every other player has a build, of up to as many upgrades as there are.
        for _ in 0..seed % 2 * dice.random_range(1..=Upgrade::ALL.len() as u64) {
            start.upgrades.take(*Upgrade::ALL.choose(&mut dice).unwrap());
        }
        Self { game: Simulation::new(start), dice, rained: 1_000_000 }
    }

    fn is_playing(&self) -> bool {
        matches!(self.game.resource::<Round>().phase, Phase::Serving | Phase::InFlight)
    }

    fn rain(&mut self) {
        if self.dice.random_ratio(1, 40) {
            self.rained += 1;
            let kind = *CapsuleKind::ALL.choose(&mut self.dice).unwrap();
            let x = self.game.paddle().x;
            self.game.spawn(capsule(self.rained, kind, x, self.dice.random_range(280.0..330.0)));
        }
    }

    fn intent(&mut self) -> Intent {
        let balls = Snapshot::capture(&mut self.game).balls;
        let lowest = balls.iter().map(|ball| ball.position).max_by(|a, b| a.y.total_cmp(&b.y));
        let steer = match self.dice.random_range(0..20) {
            0 => Steer::To(self.dice.random_range(-100.0..800.0)),
            1 => Steer::By(self.dice.random_range(-50.0..50.0)),
            2 => Steer::Push(self.dice.random_range(-1.0..1.0)),
            3 => Steer::Still,
            _ => Steer::To(lowest.map_or(0.0, |at| at.x) + self.dice.random_range(-30.0..30.0)),
        };
        Intent { steer, launch: self.dice.random_ratio(1, 30), fire: self.dice.random() }
    }
}

fn check(before: &Snapshot, now: &Snapshot, grid: &BrickGrid) {
    let (paddle, walls) = (now.paddles[0], Court::WIDE);
    assert!(paddle.left() >= walls.left && paddle.left() + paddle.width <= walls.right);
    assert!(now.run.score >= before.run.score && now.run.lives + 1 >= before.run.lives);
    assert!(now.is_playable() || now.round.phase == Phase::Lost);
    assert_eq!(now.round.phase == Phase::Lost, now.run.lives == 0);

    let targets = now.bricks.iter().filter(|brick| brick.kind.is_target()).count();
    assert_eq!(grid.targets() as usize, targets);
    assert_eq!(now.round.phase == Phase::Cleared, targets == 0);
    assert!(now.bricks.iter().all(|brick| grid.has(brick.cell)));

    let serials: BTreeSet<_> = now.balls.iter().map(|ball| ball.serial).collect();
    assert_eq!(serials.len(), now.balls.len());
    let radius = walls.ball_radius - 1e-5;
    for ball in &now.balls {
        let at = ball.position;
        assert!(at.x - radius >= walls.left && at.x + radius <= walls.right, "{ball:?}");
        assert!(at.y - radius >= walls.ceiling, "{ball:?}");
        assert!(ball.velocity.length() <= FASTEST + 1e-6, "{ball:?}");
        assert!(ball.velocity.y.abs() >= 0.49 * ball.velocity.length(), "{ball:?}");
        assert!(!now.bricks.iter().any(|it| WIDE.block_of(it.cell).overlaps_circle(at, radius)));
    }
}

#[test]
fn the_invariants_hold_at_every_tick() {
    (0..60).into_par_iter().for_each(|seed| {
        let mut player = Flailing::new(seed);
        let mut before = Snapshot::capture(&mut player.game);
        for _ in 0..6000 {
            if !player.is_playing() {
                break;
            }
            player.rain();
            let intent = player.intent();
            player.game.tick(intent);
            let now = Snapshot::capture(&mut player.game);
            check(&before, &now, player.game.resource());
            before = now;
        }
        assert!(before.run.score > 0);
    });
}

#[test]
fn a_run_that_is_saved_and_restored_at_every_tick_goes_on_bit_for_bit() {
    let bits = |game: &mut Simulation| serde_json::to_string(&Snapshot::capture(game)).unwrap();
    (0..10).into_par_iter().for_each(|seed| {
        let (mut steady, mut restored) = (Flailing::new(seed), Flailing::new(seed));
        for tick in 0..2000 {
            let saved = bits(&mut restored.game);
            assert!(saved == bits(&mut steady.game), "seed {seed}, tick {tick}");
            let court: Snapshot = serde_json::from_str(&saved).unwrap();
            // Now and then into a new world, so that no state outside the snapshot can help.
            if tick % 50 == 0 {
                restored.game = Simulation::new(court);
            } else {
                court.spawn(&mut restored.game);
            }
            for player in [&mut steady, &mut restored] {
                player.rain();
                let intent = player.intent();
                player.game.tick(intent);
            }
        }
    });
}
