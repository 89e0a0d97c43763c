//! Actions that add balls, or change their flight.

use bevy::math::DVec2;

use super::{Cause, Turn};
use crate::rules::{RuleEvent, physics, pieces::Ball, powers::upgrades::Deed};

/// Upgrades add no ball while there are this many.
const MAX_BALLS: usize = 8;
const WIDEST_NEW_LEAN: f64 = 0.7;
/// How much a tug can change a ball's lean, for each step of its strength.
const LEAN_PER_TUG: f64 = 0.12;

impl Turn<'_, '_> {
    pub(super) fn add_ball(&mut self, cause: Cause) {
        let lean = self.dice.within(WIDEST_NEW_LEAN);
        let paddle = self.paddle(cause.player);
        self.spawn_ball(
            Ball::from_paddle(0, &paddle, &self.court, self.run.speed_level(), lean),
            cause,
        );
    }

    pub(super) fn split_ball(&mut self, cause: Cause) {
        let Some(ball) = self.nearest_ball(cause.at) else { return };
        let velocity = physics::with_lean(ball.velocity, self.dice.within(WIDEST_NEW_LEAN));
        self.spawn_ball(Ball { velocity, ..ball }, cause);
    }

    fn spawn_ball(&mut self, ball: Ball, cause: Cause) {
        // The balls that were spawned in this tick are not in the query yet.
        let is_new_ball = |event: &&RuleEvent| match event {
            RuleEvent::UpgradeFired { upgrade, .. } => upgrade.deed() == Deed::Balls,
            _ => false,
        };
        if self.balls.iter().len() + self.events.iter().filter(is_new_ball).count() < MAX_BALLS {
            self.commands.spawn(Ball { serial: self.round.next_serial(), ..ball });
            self.show(cause, ball.position);
        }
    }

    pub(super) fn seek(&mut self, cause: Cause) {
        let Some(cell) = self.grid.nearest_target(cause.at, &self.court) else { return };
        let target = self.grid.centre_of(cell, &self.court);
        self.steer_ball(cause, target, |ball| {
            ball.velocity.y = ball.velocity.y.copysign(target.y - ball.position.y);
            ball.bend_toward(target, f64::INFINITY);
        });
    }

    pub(super) fn tug(&mut self, strength: u32, cause: Cause) {
        let paddle = self.paddle_top(cause.player);
        let largest_change = LEAN_PER_TUG * f64::from(strength);
        self.steer_ball(cause, paddle, |ball| ball.bend_toward(paddle, largest_change));
    }

    pub(super) fn bat_back(&mut self, cause: Cause) {
        let paddle = self.paddle_top(cause.player);
        self.steer_ball(cause, paddle, |ball| ball.velocity.y = -ball.velocity.y.abs());
    }

    /// Changes the ball that is nearest to the cause, and shows a link from it to `target`.
    fn steer_ball(&mut self, cause: Cause, target: DVec2, change: impl Fn(&mut Ball)) {
        let Some(nearest) = self.nearest_ball(cause.at) else { return };
        for mut ball in self.balls.iter_mut().filter(|ball| ball.serial == nearest.serial) {
            change(&mut ball);
        }
        self.show(Cause { at: nearest.position, ..cause }, target);
    }

    pub(super) fn nearest_ball(&self, point: DVec2) -> Option<Ball> {
        let distance = |ball: &Ball| ball.position.distance_squared(point);
        self.flying_balls().into_iter().min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }
}
