//! What a tick of the rules costs with a crowd of balls on a full grid: `cargo bench`.

use std::time::{Duration, Instant};

use bevy::math::DVec2;
use breakout::{
    autopilot::Simulation,
    levels::{BrickKind, COLUMNS, Cell, Effect, Level, ROWS},
    rules::{
        court::{Court, Intent, LevelStart, Phase, Round, Run, Snapshot},
        pieces::Ball,
        ticks,
    },
};

/// How many times each game is played.
const ROUNDS: usize = 20;

fn main() {
    println!("| Balls | Median tick, ms | Worst tick, ms |\n| --- | --- | --- |");
    for balls in [100, 1000, 10_000] {
        let rounds: Vec<Vec<Duration>> = (0..ROUNDS).map(|_| time_ticks(balls)).collect();
        // Each round is the same game, so a tick's median over the rounds removes the noise.
        let ticks: Vec<Duration> = (0..rounds[0].len())
            .map(|tick| median(rounds.iter().map(|round| round[tick]).collect()))
            .collect();
        let worst_ms = ticks.iter().max().unwrap().as_secs_f64() * 1000.0;
        let median_ms = median(ticks).as_secs_f64() * 1000.0;
        println!("| {balls} | {median_ms:.3} | {worst_ms:.3} |");
    }
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}

/// Times each tick of the first second of play. It stops early if the bricks run out.
fn time_ticks(balls: u32) -> Vec<Duration> {
    let mut game = Simulation::new(crowded_court(balls));
    // The first tick also builds the schedule.
    game.tick(Intent::default());
    let mut times = Vec::new();
    for _ in 0..ticks(1.0) {
        let start = Instant::now();
        game.tick(Intent::default());
        let time = start.elapsed();
        if game.resource::<Round>().phase != Phase::InFlight {
            break;
        }
        times.push(time);
    }
    times
}

/// A grid full of armoured bricks, with this many balls in flight and a floor that keeps them in.
fn crowded_court(balls: u32) -> Snapshot {
    let mut level = Level::default();
    for row in 0..ROWS {
        for column in 0..COLUMNS {
            level.bricks.insert(Cell::new(column, row), BrickKind::Armour3);
        }
    }
    let mut court = Snapshot::of_level(&level, LevelStart::new(Run::default(), Court::WIDE));
    court.balls = (0..balls).map(scattered_ball).collect();
    court.round.phase = Phase::InFlight;
    court.effects.start(Effect::Floor, ticks(10.0));
    court
}

/// A ball that flies upwards. Remainders of three primes give each its own place and direction.
fn scattered_ball(serial: u32) -> Ball {
    let x = 70.0 + f64::from(serial % 499);
    let y = 250.0 + f64::from(serial % 67);
    let sideways = f64::from(serial % 31) - 15.0;
    let velocity = DVec2::new(sideways, -16.0).normalize() * 300.0;
    Ball::new(serial, DVec2::new(x, y), velocity)
}
