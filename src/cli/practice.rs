//! `breakout practice`: the practice court as a table.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap::{Args, ValueEnum};

use super::range::within;
use crate::{
    modes::practice::exercise::{self, Changes, Exercise, PracticeTick},
    rules::{
        court::{Intent, Steer},
        pieces::{Ball, Paddle},
    },
};

const MAX_STEPS: u64 = 10_000_000;

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct Options {
    /// How many ticks of 1/120 s to run
    #[arg(long, value_name = "N", value_parser = within(0..=MAX_STEPS))]
    steps: u64,
    /// The paddle's width in court units
    #[arg(long, value_name = "W", value_parser = within(Changes::PADDLE_WIDTHS))]
    #[arg(default_value_t = Changes::default().paddle_width)]
    paddle_width: f64,
    /// Multiplies the ball's velocity
    #[arg(long, value_name = "FACTOR", value_parser = within(Changes::SPEEDS))]
    #[arg(default_value_t = Changes::default().speed)]
    speed: f64,
    /// Stop at this many catches
    #[arg(long, value_name = "N", value_parser = within(Changes::TARGETS))]
    target: Option<u32>,
    /// How many balls
    #[arg(long, value_name = "1|2", value_parser = within(Changes::BALLS))]
    #[arg(default_value_t = Changes::default().balls)]
    balls: u32,
    /// Hold this key throughout
    #[arg(long, value_name = "KEY")]
    hold: Option<Key>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Key {
    Left,
    Right,
}

/// Prints one line for each ball at each tick, until the steps are done or the target is reached.
pub fn run(options: &Options, out: &mut impl Write) -> io::Result<ExitCode> {
    let &Options { steps, paddle_width, speed, target, balls, hold } = options;
    let steer = match hold {
        None => Steer::Still,
        Some(Key::Left) => Steer::Push(-1.0),
        Some(Key::Right) => Steer::Push(1.0),
    };
    let mut court = exercise::simulation(Changes { paddle_width, speed, target, balls });
    let mut ball_query = court.query::<&Ball>();
    let mut paddle_query = court.query::<&Paddle>();

    writeln!(out, "step\tball\tx\ty\tvx\tvy\tpaddle\tcatches\tmisses")?;
    loop {
        let exercise: Exercise = *court.resource();
        let Exercise { ticks, catches, misses, .. } = exercise;
        let paddle = paddle_query.single(&court).map_err(io::Error::other)?.left();
        for ball in ball_query.iter(&court).sort_by_key::<&Ball, u32>(|ball| ball.serial) {
            let serial = ball.serial;
            let [x, y] = ball.position.to_array();
            let [vx, vy] = ball.velocity.to_array();
            writeln!(
                out,
                "{ticks}\t{serial}\t{x:.3}\t{y:.3}\t{vx:.3}\t{vy:.3}\t{paddle:.3}\t{catches}\t{misses}"
            )?;
        }
        if ticks == steps || exercise.is_finished() {
            out.flush()?;
            return Ok(ExitCode::SUCCESS);
        }
        court.run(PracticeTick, &[Intent { steer, ..Intent::default() }]);
    }
}
