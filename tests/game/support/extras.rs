//! Levels with extras, and courts on which to watch them.

use breakout::{
    autopilot::Simulation,
    levels::{
        Extra, ExtraKind, Level,
        text::{ParseError, parse_own_text},
    },
    rules::{
        RuleEvent,
        court::{Court, Intent, LevelStart, Phase, Run, Snapshot},
        ticks,
    },
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::*;

/// Reads these lines as a level's `Extras:` part. The first is line 43 of its text.
pub fn read_extras(lines: &str) -> Result<Vec<Extra>, ParseError> {
    let text = format!("{}Extras:\n{lines}", level_text("Test", "d.............", EMPTY_ROW));
    Ok(parse_own_text(&text)?.remove(0).extras)
}

/// A dozen extras of any kinds, wherever the reader allows them.
pub fn random_extras(seed: u64) -> Vec<Extra> {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut lines = Vec::new();
    while lines.len() < 12 {
        let word = ExtraKind::ALL.choose(rng).unwrap().info().symbol;
        let (column, row) = (rng.random_range(b'A'..=b'N'), rng.random_range(1..=18));
        let far_column = (column + rng.random_range(0..5)).min(b'N');
        let area = format!(
            "{}{row}:{}{}",
            far_column as char,
            column as char,
            row + rng.random_range(0..3)
        );
        let by = format!("by {},{}", rng.random_range(-4..=4), rng.random_range(-4..=4));
        let time = format!("in {}", rng.random_range(2..6));
        // Each kind takes one of these forms.
        for rest in
            [format!("{area} {by} {time}"), format!("{area} {time}"), area.clone(), String::new()]
        {
            lines.push(format!("{word} {rest}"));
            if read_extras(&lines.join("\n")).is_ok() {
                break;
            }
            lines.pop();
        }
    }
    read_extras(&lines.join("\n")).unwrap()
}

/// A level in play, with one ball that drifts out of everything's way.
pub fn in_flight(level: &Level, court: Court) -> Snapshot {
    let mut staged = Snapshot::of_level(level, LevelStart::new(Run::default(), court));
    staged.round.phase = Phase::InFlight;
    staged.balls = vec![ball_at(1000, [court.right - 6.0, court.paddle_top - 30.0, 0.0, -0.01])];
    staged
}

/// A simulation of the wide court with these bricks and extras. [`FAR_CORNER`] keeps it going.
pub fn court_with(bricks: &[(i32, i32, char)], extras: &str) -> Simulation {
    let level = Level {
        extras: read_extras(extras).unwrap(),
        ..level_of(&[bricks, &[FAR_CORNER]].concat())
    };
    Simulation::new(in_flight(&level, WIDE))
}

/// Runs ticks with no input until an event passes the test, and returns how many that took.
#[track_caller]
pub fn ticks_until(game: &mut Simulation, test: impl Fn(&RuleEvent) -> bool) -> u32 {
    (1..ticks(30.0))
        .find(|_| game.tick(Intent::default()).iter().any(&test))
        .expect("it did not happen")
}
