//! What a tick of the rules costs with a crowd of balls on a full grid: `cargo bench`.

use std::time::{Duration, Instant};

use bevy::math::DVec2;
use breakout::{
    autopilot::Simulation,
    levels::{BrickKind, COLUMNS, Cell, Effect, Level, ROWS},
    rules::{
        court::{Intent, LevelStart, Phase, Round, Run, Snapshot},
        pieces::Ball,
        ticks,
    },
};

const ROUNDS: usize = 20;

fn main() {
    println!("| Balls | Median tick, ms | Worst tick, ms |\n| --- | --- | --- |");
    for balls in [100, 1000, 10_000] {
        let rounds: Vec<Vec<Duration>> = (0..ROUNDS).map(|_| time_ticks(balls)).collect();
        // Each round is the same game, so a tick's median over them is free of the machine's noise.
        let ticks: Vec<Duration> = (0..rounds[0].len())
            .map(|tick| median(rounds.iter().map(|round| round[tick]).collect()))
            .collect();
        let [worst, usual] =
            [*ticks.iter().max().unwrap(), median(ticks)].map(|time| time.as_secs_f64() * 1000.0);
        println!("| {balls} | {usual:.3} | {worst:.3} |");
    }
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}

/// The first second, or as much of it as the bricks last.
fn time_ticks(balls: u32) -> Vec<Duration> {
    let mut game = Simulation::new(crowded_court(balls));
    // The first tick also builds the schedule.
    game.tick(Intent::default());
    let time_one = |_| {
        let start = Instant::now();
        game.tick(Intent::default());
        let time = start.elapsed();
        (game.resource::<Round>().phase == Phase::InFlight).then_some(time)
    };
    (0..ticks(1.0)).map_while(time_one).collect()
}

fn crowded_court(balls: u32) -> Snapshot {
    let cells = (0..ROWS).flat_map(|row| (0..COLUMNS).map(move |column| Cell::new(column, row)));
    let bricks = cells.map(|cell| (cell, BrickKind::Armour3)).collect();
    let mut court =
        Snapshot::of_level(&Level { bricks, ..Level::default() }, LevelStart::new(Run::default()));
    let ball = |serial: u32| {
        let [across, down, lean] = [499, 67, 31].map(|steps| f64::from(serial % steps));
        let velocity = DVec2::new(lean - 15.0, -16.0).normalize() * 300.0;
        Ball::new(serial, DVec2::new(70.0 + across, 250.0 + down), velocity)
    };
    court.balls = (0..balls).map(ball).collect();
    court.round.phase = Phase::InFlight;
    court.effects.start(Effect::Floor, ticks(10.0));
    court
}
