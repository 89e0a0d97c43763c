//! The rules of the practice court: a paddle, a ball or two, and two counters. They need no window.

use std::ops::RangeInclusive;

use bevy::{ecs::schedule::ScheduleLabel, math::DVec2, prelude::*};

use crate::{
    autopilot::Simulation,
    rules::{
        RuleEvent, TickEvents,
        court::{Court, Player, Snapshot},
        pieces::{Ball, Paddle, flight, paddle},
        publish_events,
    },
};

/// It has no walls to draw and no bricks, and its paddle does not aim. These numbers are part of
/// the lesson in `docs/practice.md`.
pub const COURT: Court = Court {
    left: 0.0,
    right: Court::WIDE.size.x,
    ceiling: 0.0,
    ball_radius: 8.0,
    tap_speed: 360.0,
    hold_speed: 360.0,
    scoop_depth: 0.0,
    paddle_steers: false,
    ..Court::WIDE
};
pub const BALL_START: DVec2 = DVec2::new(320.0, 80.0);
pub const BALL_VELOCITY: DVec2 = DVec2::new(110.0, 140.0);

pub fn plugin(app: &mut App) {
    app.init_resource::<Exercise>().add_systems(
        PracticeTick,
        (paddle::steer, flight::move_balls, count, publish_events).chain().run_if(is_unfinished),
    );
}

/// One tick of the exercise: the game's paddle and flight, with counters in place of the referee.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct PracticeTick;

/// The four changes that a learner can make.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Changes {
    pub paddle_width: f64,
    /// Multiplies the balls' velocity.
    pub speed: f64,
    /// Play ends at this many catches.
    pub target: Option<u32>,
    pub balls: u32,
}

impl Default for Changes {
    fn default() -> Self {
        Self { paddle_width: 80.0, speed: 1.0, target: None, balls: 1 }
    }
}

impl Changes {
    pub const PADDLE_WIDTHS: RangeInclusive<f64> = 20.0..=640.0;
    pub const SPEEDS: RangeInclusive<f64> = 0.1..=20.0;
    pub const TARGETS: RangeInclusive<u32> = 1..=999;
    pub const BALLS: RangeInclusive<u32> = 1..=2;

    /// Ball 1 or 2 at its start. The second is the first's mirror image.
    fn ball(&self, serial: u32) -> Ball {
        let side = if serial == 1 { 1.0 } else { -1.0 };
        Ball::new(serial, BALL_START, BALL_VELOCITY * DVec2::new(side, 1.0) * self.speed)
    }
}

/// The changes in force, and what has happened since the last reset.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct Exercise {
    pub changes: Changes,
    pub ticks: u64,
    pub catches: u32,
    pub misses: u32,
}

impl Exercise {
    pub fn is_finished(&self) -> bool {
        self.changes.target.is_some_and(|target| self.catches >= target)
    }
}

/// Puts the whole exercise at its start.
pub fn reset(changes: Changes, world: &mut World) {
    let start = Snapshot {
        court: COURT,
        paddles: vec![Paddle::new(Player::ONE, COURT.middle(), changes.paddle_width)],
        balls: (1..=changes.balls).map(|serial| changes.ball(serial)).collect(),
        ..default()
    };
    start.spawn(world);
    world.insert_resource(Exercise { changes, ..default() });
}

/// The exercise at its start, with no window.
pub fn simulation(changes: Changes) -> Simulation {
    let mut app = App::new();
    app.add_plugins(plugin);
    let mut simulation = Simulation::with_app(app, Snapshot::default());
    reset(changes, &mut simulation);
    simulation
}

fn is_unfinished(exercise: Res<Exercise>) -> bool {
    !exercise.is_finished()
}

/// Counts this tick's catches and misses, and puts each missed ball back at its start.
pub(super) fn count(
    mut commands: Commands,
    events: Res<TickEvents>,
    balls: Query<&Ball>,
    mut exercise: ResMut<Exercise>,
) {
    exercise.ticks += 1;
    for event in events.iter() {
        if let RuleEvent::PaddleHit { .. } = event {
            exercise.catches += 1;
        }
    }
    for serial in 1..=exercise.changes.balls {
        if balls.iter().all(|ball| ball.serial != serial) {
            exercise.misses += 1;
            commands.spawn(exercise.changes.ball(serial));
        }
    }
}
