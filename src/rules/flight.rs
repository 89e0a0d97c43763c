//! Moves each ball through one tick: to its earliest contact, and then on from there.

use bevy::{ecs::system::SystemParam, math::DVec2, prelude::*};
use rand::RngExt;

use super::{
    RuleEvent, TICK_SECONDS,
    ball::{Ball, Hold},
    bricks::{Blow, Bricks},
    court::{self, Court},
    dice::Dice,
    effects::Effects,
    geometry::{self, MAX_LEAN},
    paddle::Paddle,
    path::{MAX_CONTACTS, Obstacles, Surface},
    ticks,
};
use crate::levels::{BrickKind, CapsuleKind, Cell, Toughness};

/// A ball that has met only unbreakable things for this long is jogged out of its loop.
const TICKS_TO_JOG: u32 = ticks(2.5);
const JOG_LEAN: f64 = 0.25;
/// If that has not freed it by now, it returns to the paddle.
const TICKS_TO_RECALL: u32 = ticks(8.0);
const WEAK_FAILURE_CHANCE: f64 = 0.4;

pub(super) fn fly(
    mut commands: Commands,
    mut balls: Query<(Entity, &mut Ball)>,
    mut flight: Flight,
) {
    for (entity, mut ball) in balls.iter_mut().sort_by_key::<&Ball, u32>(|ball| ball.serial) {
        flight.advance(&mut ball);
        if ball.position.y - flight.court.ball_radius > court::SIZE.y {
            commands.entity(entity).despawn();
            flight.bricks.events.write(RuleEvent::BallLost);
        }
    }
}

#[derive(SystemParam)]
pub(super) struct Flight<'w, 's> {
    court: Res<'w, Court>,
    effects: Res<'w, Effects>,
    dice: ResMut<'w, Dice>,
    paddle: Single<'w, 's, &'static Paddle>,
    bricks: Bricks<'w, 's>,
}

impl Flight<'_, '_> {
    fn advance(&mut self, ball: &mut Ball) {
        ball.idle_ticks = ball.idle_ticks.saturating_add(ball.hold.is_none().into());
        let mut seconds = TICK_SECONDS;
        for _ in 0..MAX_CONTACTS {
            if ball.hold.is_some() {
                return;
            }
            let step = ball.pace(&self.effects) * seconds;
            let obstacles = Obstacles {
                court: &self.court,
                paddle: self.paddle.is_solid(&self.effects).then_some(*self.paddle),
                floor: self.effects.has(CapsuleKind::Floor),
                is_brick: &|cell| self.bricks.grid.has(cell),
            };
            let Some((contact, surface)) = obstacles.first_contact(ball.position, step) else {
                ball.position += step;
                return;
            };
            ball.position += step * contact.fraction;
            seconds *= 1.0 - contact.fraction;
            match surface {
                Surface::Paddle => self.meet_paddle(ball, contact.normal),
                Surface::Brick(cell) => self.meet_brick(ball, cell, contact.normal),
                Surface::Wall | Surface::Floor => {
                    self.turn(ball, contact.normal, false);
                    self.bricks.events.write(RuleEvent::WallHit { at: ball.position });
                }
            }
        }
    }

    fn meet_paddle(&mut self, ball: &mut Ball, normal: DVec2) {
        if self.court.paddle_steers {
            ball.rebound(&self.paddle, &self.court);
        } else {
            ball.velocity = geometry::bounce(ball.velocity, normal);
        }
        if self.effects.has(CapsuleKind::Sticky) || self.bricks.round.stall.cradles() {
            ball.hold = Some(Hold::Stuck { offset: ball.position.x - self.paddle.x });
        }
        ball.idle_ticks = 0;
        self.bricks.round.combo = 0;
        self.bricks.events.write(RuleEvent::PaddleHit { at: ball.position });
    }

    fn meet_brick(&mut self, ball: &mut Ball, cell: Cell, normal: DVec2) {
        let Some(kind) = self.bricks.kind_at(cell) else { return };
        if self.effects.has(CapsuleKind::Energy)
            && kind.row().toughness != Toughness::Indestructible
        {
            ball.idle_ticks = 0;
            self.bricks.events.write(RuleEvent::BrickPierced);
            let explodes = self.effects.has(CapsuleKind::Explosive);
            return self.bricks.destroy(cell, Blow { explodes, ..Blow::PLAIN });
        }

        self.turn(ball, normal, kind == BrickKind::Bumper);
        if kind.counts() {
            ball.idle_ticks = 0;
        } else {
            self.break_loop(ball);
        }
        let fails =
            self.effects.has(CapsuleKind::Weak) && self.dice.random_bool(WEAK_FAILURE_CHANCE);
        if fails || !kind.counts() {
            self.bricks.events.write(RuleEvent::BrickResisted { at: ball.position });
        } else if self.effects.has(CapsuleKind::Explosive) {
            self.bricks.destroy(cell, Blow::EXPLOSIVE);
        } else {
            self.bricks.damage(cell);
        }
    }

    fn turn(&mut self, ball: &mut Ball, normal: DVec2, at_random: bool) {
        if at_random || self.effects.has(CapsuleKind::Chaos) {
            ball.velocity = geometry::with_lean(ball.velocity, self.dice.within(MAX_LEAN));
        }
        if ball.velocity.dot(normal) < 0.0 {
            ball.velocity = geometry::bounce(ball.velocity, normal);
        }
    }

    fn break_loop(&mut self, ball: &mut Ball) {
        if ball.idle_ticks >= TICKS_TO_RECALL {
            ball.start_aiming(&self.paddle, &mut self.dice);
        } else if ball.idle_ticks >= TICKS_TO_JOG {
            let direction = ball.velocity.normalize();
            let lean = (direction.x.abs() + self.dice.within(JOG_LEAN)).abs();
            ball.velocity = geometry::with_lean(ball.velocity, lean.copysign(direction.x));
        }
    }
}
