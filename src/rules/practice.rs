//! The practice court: a paddle, a ball or two, and two counters.

use std::ops::RangeInclusive;

use bevy::{math::DVec2, prelude::*};

use super::{RuleEvent, Snapshot, ball::Ball, court::Court, paddle::Paddle};

pub const BALL_START: DVec2 = DVec2::new(320.0, 80.0);
pub const BALL_VELOCITY: DVec2 = DVec2::new(110.0, 140.0);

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
    let court = Snapshot {
        paddle: Some(Paddle::centred(changes.paddle_width)),
        balls: (1..=changes.balls).map(|serial| changes.ball(serial)).collect(),
        ..Snapshot::default()
    };
    court.spawn(world);
    world.insert_resource(Court::PRACTICE);
    world.insert_resource(Exercise { changes, ..Exercise::default() });
}

pub(super) fn is_unfinished(exercise: Res<Exercise>) -> bool {
    !exercise.is_finished()
}

/// Counts this tick's catches, and returns each missed ball to its start.
pub fn count(
    mut commands: Commands,
    mut exercise: ResMut<Exercise>,
    balls: Query<&Ball>,
    mut events: MessageReader<RuleEvent>,
) {
    exercise.ticks += 1;
    for event in events.read() {
        match event {
            // What was announced before this court was spawned belongs to another game.
            RuleEvent::CourtSpawned => exercise.catches = 0,
            RuleEvent::PaddleHit { .. } => exercise.catches += 1,
            _ => {}
        }
    }
    for serial in 1..=exercise.changes.balls {
        if balls.iter().all(|ball| ball.serial != serial) {
            exercise.misses += 1;
            commands.spawn(exercise.changes.ball(serial));
        }
    }
}
