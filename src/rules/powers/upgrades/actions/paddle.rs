//! Actions that shoot, or change a paddle.

use bevy::{math::DVec2, prelude::*};

use super::{Cause, Turn};
use crate::rules::{
    RuleEvent,
    pieces::{Paddle, Shot, paddle::WIDTHS},
};

const SHOT_SPACING: f64 = 24.0;

impl Turn<'_, '_> {
    pub(super) fn shoot(&mut self, count: u32, cause: Cause) {
        let muzzle = self.paddle(cause.player).muzzle(&self.court);
        self.shoot_side_by_side(count, DVec2::new(muzzle, self.court.paddle_top), cause);
    }

    pub(super) fn shoot_side_by_side(&mut self, count: u32, middle: DVec2, cause: Cause) {
        let width = f64::from(count - 1) * SHOT_SPACING;
        let left = self.court.keep_inside(middle.x, width + 1.0) - width / 2.0;
        self.spawn_shots(count, middle.with_x(left), SHOT_SPACING, cause);
    }

    /// The shots are evenly spread, from a random place.
    pub(super) fn barrage(&mut self, count: u32, cause: Cause) {
        let spacing = self.court.inner_width() / f64::from(count);
        let left = self.court.left + spacing / 2.0 + self.dice.within(spacing / 2.0);
        self.spawn_shots(count, DVec2::new(left, self.court.paddle_top), spacing, cause);
    }

    fn spawn_shots(&mut self, count: u32, first: DVec2, spacing: f64, cause: Cause) {
        let player = cause.player;
        for index in 0..count {
            let position = first + DVec2::X * f64::from(index) * spacing;
            let serial = self.round.next_serial();
            self.commands.spawn(Shot { serial, player, position, is_drill: false });
            self.show(cause, position);
        }
        self.events.push(RuleEvent::ShotFired { player });
    }

    pub(super) fn widen(&mut self, growth: f64, most_growth: f64, cause: Cause) {
        let limit = (self.run.paddle_width + most_growth).min(*WIDTHS.end());
        let width = self.paddle(cause.player).own_width(&self.court);
        if width < limit {
            self.resize((width + growth).min(limit), cause);
        }
    }

    pub(super) fn narrow(&mut self, loss: f64, cause: Cause) {
        let width = (self.run.paddle_width - loss).max(*WIDTHS.start());
        if self.paddle(cause.player).own_width(&self.court) > width {
            self.resize(width, cause);
        }
    }

    fn resize(&mut self, width: f64, cause: Cause) {
        let court = *self.court;
        self.own_paddle(cause).resize(width, &court);
        self.show(cause, self.paddle_top(cause.player));
    }

    pub(super) fn charge(&mut self, gain: u32, cause: Cause) {
        let mut paddle = self.paddle(cause.player);
        if paddle.meter.has_room() {
            paddle.meter.fill(gain, paddle.player, &mut self.events);
            *self.own_paddle(cause) = paddle;
            self.show(cause, self.paddle_top(cause.player));
        }
    }

    fn own_paddle(&mut self, cause: Cause) -> Mut<'_, Paddle> {
        let is_own = |paddle: &Mut<Paddle>| paddle.player == cause.player;
        self.paddles.iter_mut().find(is_own).expect("each player has a paddle")
    }
}
