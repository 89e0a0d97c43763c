//! Stages one situation for the rules to play out, and looks at the result.
//!
//! Positions are in court units, with y pointing down. A brick is written as (column, row, symbol),
//! with its symbol from the level format: 'd' is a plain brick. A ball is [x, y, vx, vy].

use bevy::{math::DVec2, prelude::*};
use breakout::{
    app::GameMode,
    autopilot::Simulation,
    levels::{BrickKind, COLUMNS, CapsuleKind, Cell, Level, ROWS, campaign},
    rules::{
        RuleEvent, TICKS_PER_SECOND,
        court::{Court, Intent, LevelStart, Phase, Run, Snapshot, Steer},
        pieces::{Ball, Brick, Paddle},
        powers::{Capsule, Effects},
    },
};

pub const CAMPAIGN: &GameMode = &campaign::GAME_MODE;
/// The court of nearly every test.
pub const WIDE: Court = Court::WIDE;
pub const TALL: Court = Court::TALL;
/// A brick that is out of the way. While it stands, the level is not won.
pub const FAR_CORNER: (i32, i32, char) = (0, 0, 'd');
/// The intent that serves the ball and does nothing else.
pub const LAUNCH: Intent = Intent { steer: Steer::Still, launch: true, fire: false, skill: false };

/// A level with these bricks and no capsules.
pub fn level_of(bricks: &[(i32, i32, char)]) -> Level {
    let brick = |&(column, row, symbol): &(i32, i32, char)| {
        (Cell::new(column, row), BrickKind::from_symbol(symbol).unwrap())
    };
    Level { bricks: bricks.iter().map(brick).collect(), ..default() }
}

/// The start of the campaign's level that this run has reached.
pub fn campaign_start(run: Run) -> Snapshot {
    Snapshot::of_level(&campaign::level(run.level, run.seed), LevelStart::new(run, WIDE))
}

/// Switches on the effect of a timed capsule, as catching it would.
pub fn start_effect(effects: &mut Effects, kind: CapsuleKind) {
    let (effect, seconds) = kind.timed_effect().unwrap();
    effects.start(effect, seconds * TICKS_PER_SECOND);
}

/// One kind of brick in every cell.
pub fn full_grid(symbol: char) -> Vec<(i32, i32, char)> {
    (0..ROWS).flat_map(|row| (0..COLUMNS).map(move |column| (column, row, symbol))).collect()
}

/// A snapshot of a level in play, with these bricks and balls.
pub fn stage(bricks: &[(i32, i32, char)], balls: &[[f64; 4]]) -> Snapshot {
    let mut staged = Snapshot::of_level(&level_of(bricks), LevelStart::new(Run::default(), WIDE));
    staged.round.phase = Phase::InFlight;
    // The serial numbers are high, so that they differ from those that the rules give out.
    staged.balls = (1000..).zip(balls).map(|(serial, &ball)| ball_at(serial, ball)).collect();
    staged
}

/// A simulation with these bricks. [`FAR_CORNER`] and [`DRIFTER`] keep its level from ending.
pub fn court_of(bricks: &[(i32, i32, char)]) -> Simulation {
    Simulation::new(stage(&[bricks, &[FAR_CORNER]].concat(), &[DRIFTER]))
}

/// A ball that moves so slowly that it hits nothing for a minute.
pub const DRIFTER: [f64; 4] = [590.0, 320.0, 0.0, -1.0];
/// A ball that is lost in the next tick.
pub const FALLING_OUT: [f64; 4] = [100.0, 363.0, 0.0, 300.0];

/// A ball that lands on the middle of the paddle in the next tick, if the paddle has not moved.
pub const LANDING: [f64; 4] = [320.0, 325.0, 0.0, 220.0];

/// A ball that strikes the underside of this cell in the next tick.
pub fn under(column: i32, row: i32) -> [f64; 4] {
    let block = WIDE.block_of(Cell::new(column, row));
    [block.centre().x, block.max.y + 5.0, 0.0, -240.0]
}

/// Makes a [`Ball`] from its short form.
pub fn ball_at(serial: u32, [x, y, vx, vy]: [f64; 4]) -> Ball {
    Ball::new(serial, DVec2::new(x, y), DVec2::new(vx, vy))
}

/// A falling capsule. `serial` is any number that tells it from the others.
pub fn capsule(serial: u32, kind: CapsuleKind, x: f64, y: f64) -> Capsule {
    Capsule { serial, kind, position: DVec2::new(x, y) }
}

/// Reads the pieces in a world.
pub trait Inspect {
    /// A copy of every component of this type.
    fn all<T: Component + Copy>(&mut self) -> Vec<T>;

    /// The only ball. Fails if there is not exactly one.
    #[track_caller]
    fn ball(&mut self) -> Ball {
        let balls = self.all::<Ball>();
        assert_eq!(balls.len(), 1);
        balls[0]
    }

    /// The paddle of a one-player game.
    fn paddle(&mut self) -> Paddle {
        self.all()[0]
    }

    /// The brick in this cell, if there is one.
    fn brick(&mut self, column: i32, row: i32) -> Option<Brick> {
        self.all::<Brick>().into_iter().find(|brick| brick.cell == Cell::new(column, row))
    }
}

impl Inspect for World {
    fn all<T: Component + Copy>(&mut self) -> Vec<T> {
        self.query::<&T>().iter(self).copied().collect()
    }
}

/// Advances a simulation. Each method returns the events of the ticks that it ran.
pub trait Drive {
    /// Runs this many ticks with no input.
    fn wait(&mut self, ticks: u32) -> Vec<RuleEvent>;
    /// Puts a capsule on the paddle, and runs the tick that catches it.
    fn catch(&mut self, kind: CapsuleKind) -> Vec<RuleEvent>;
    /// Adds a ball, runs one tick, and removes the ball.
    fn throw(&mut self, ball: [f64; 4]) -> Vec<RuleEvent>;
}

impl Drive for Simulation {
    fn wait(&mut self, ticks: u32) -> Vec<RuleEvent> {
        (0..ticks).flat_map(|_| self.tick(Intent::default())).collect()
    }

    fn catch(&mut self, kind: CapsuleKind) -> Vec<RuleEvent> {
        let x = self.paddle().x;
        self.spawn(capsule(5000, kind, x, WIDE.paddle_top));
        self.wait(1)
    }

    fn throw(&mut self, ball: [f64; 4]) -> Vec<RuleEvent> {
        let ball = self.spawn(ball_at(5000, ball)).id();
        let events = self.wait(1);
        self.despawn(ball);
        events
    }
}

/// Counts the events that match a pattern.
#[macro_export]
macro_rules! count {
    ($events:expr, $pattern:pat) => {
        $events.iter().filter(|event| matches!(event, $pattern)).count()
    };
}

/// Adds a ball, runs one tick, and returns the ball as it is then.
pub fn after_a_tick(game: &mut Simulation, ball: [f64; 4]) -> Ball {
    let ball = game.spawn(ball_at(5000, ball)).id();
    game.wait(1);
    *game.get(ball).unwrap()
}
