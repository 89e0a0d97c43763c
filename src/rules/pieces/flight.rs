//! Moves each ball through one tick: to the first thing that it touches, and then on from there.

use bevy::{ecs::system::SystemParam, math::DVec2, prelude::*};
use itertools::Itertools;
use rand::RngExt;

use super::{
    Ball, Damage, DamageSource, Force, Hold, Obstacles, Paddle, Paddles, Surface,
    path::MAX_CONTACTS,
};
use crate::{
    levels::{Behaviour, Cell, Effect, Toughness},
    rules::{
        RuleEvent, TICK_SECONDS,
        court::{Court, Dice, Player, Stall},
        extras::{Arena, Bounce, Solid},
        physics::{self, MAX_LEAN},
        powers::Effects,
        ticks,
    },
};

/// A ball that has hit only unbreakable things for this long is in a loop, and gets a random nudge.
const TICKS_TO_NUDGE: u32 = ticks(2.5);
const NUDGE_LEAN: f64 = 0.25;
/// If nudges have not freed it by now, it returns to its paddle.
const TICKS_TO_RETURN: u32 = ticks(8.0);
/// The chance that a weak ball does no damage.
const WEAK_FAILURE_CHANCE: f64 = 0.4;

/// Moves every ball, and despawns those that have fallen out of the court.
pub fn move_balls(
    mut commands: Commands,
    mut balls: Query<(Entity, &mut Ball)>,
    mut flight: Flight,
) {
    let solid_paddles: Vec<Paddle> =
        flight.paddles.in_order().filter(|paddle| paddle.is_solid(&flight.effects)).collect();
    for (entity, mut ball) in balls.iter_mut().sorted_by_key(|(_, ball)| ball.serial) {
        flight.advance(&mut ball, &solid_paddles);
        if ball.position.y - flight.court.ball_radius > flight.court.size.y {
            commands.entity(entity).despawn();
            flight.damage.events.push(RuleEvent::BallLost { player: ball.player });
        }
    }
}

/// What a flying ball can meet or change.
#[derive(SystemParam)]
pub struct Flight<'w, 's> {
    court: Res<'w, Court>,
    arena: Res<'w, Arena>,
    effects: Res<'w, Effects>,
    paddles: Paddles<'w, 's>,
    dice: ResMut<'w, Dice>,
    stall: ResMut<'w, Stall>,
    damage: Damage<'w, 's>,
}

impl Flight<'_, '_> {
    /// Moves one ball from contact to contact, until the tick's time is used up.
    fn advance(&mut self, ball: &mut Ball, solid_paddles: &[Paddle]) {
        if ball.hold.is_none() {
            ball.idle_ticks = ball.idle_ticks.saturating_add(1);
            let distance =
                ball.effective_velocity(&self.effects, &self.court).length() * TICK_SECONDS;
            ball.velocity = self.arena.bend(ball.position, ball.velocity, distance, &self.court);
        }
        let mut seconds_left = TICK_SECONDS;
        for _ in 0..MAX_CONTACTS {
            if ball.hold.is_some() {
                return;
            }
            let step = ball.effective_velocity(&self.effects, &self.court) * seconds_left;
            let obstacles = Obstacles {
                paddles: solid_paddles,
                has_floor: self.effects.has(Effect::Floor),
                ..Obstacles::above_paddles(&self.court, self.damage.grid(), &self.arena)
            };
            let Some((contact, surface)) = obstacles.first_contact(ball.position, step) else {
                ball.position += step;
                return;
            };
            ball.position += step * contact.fraction;
            seconds_left *= 1.0 - contact.fraction;
            match surface {
                Surface::Paddle(player) => self.hit_paddle(ball, player, contact.normal),
                Surface::Brick(cell) => self.hit_brick(ball, cell, contact.normal),
                Surface::Solid(solid) => self.hit_solid(ball, solid, contact.normal),
                Surface::Wall | Surface::Floor => {
                    self.bounce(ball, contact.normal, false);
                    self.damage.events.push(RuleEvent::WallHit { at: ball.position });
                }
            }
        }
    }

    fn hit_paddle(&mut self, ball: &mut Ball, player: Player, normal: DVec2) {
        let paddle = self.paddles.of(player);
        if self.court.paddle_steers {
            ball.rebound(&paddle, &self.court);
        } else {
            ball.velocity = physics::bounce(ball.velocity, normal);
        }
        if self.effects.has(Effect::Sticky) || self.stall.holds_ball() {
            ball.hold = Some(Hold::Stuck { offset: ball.position.x - paddle.x });
        }
        ball.player = player;
        ball.idle_ticks = 0;
        self.damage.events.push(RuleEvent::PaddleHit { player, at: ball.position });
    }

    fn hit_brick(&mut self, ball: &mut Ball, cell: Cell, normal: DVec2) {
        let Some(kind) = self.damage.grid().kind_at(cell) else { return };
        if self.effects.has(Effect::Energy) && kind.info().toughness != Toughness::Indestructible {
            ball.idle_ticks = 0;
            self.damage.events.push(RuleEvent::BrickPierced { at: ball.position });
            self.damage_brick(ball, cell, Force::Break);
            return;
        }

        if let Some(group) = self.damage.grid().group_of(cell) {
            let push = ball.velocity.normalize().x;
            self.damage.events.push(RuleEvent::GroupPushed { group, push });
        }
        self.bounce(ball, normal, kind.has(Behaviour::Scatters));
        if kind.is_target() {
            ball.idle_ticks = 0;
        } else {
            self.break_out_of_loop(ball);
        }
        let fails = self.effects.has(Effect::Weak) && self.dice.random_bool(WEAK_FAILURE_CHANCE);
        if fails || !kind.is_target() {
            self.damage.events.push(RuleEvent::BrickResisted { at: ball.position });
        } else {
            self.damage_brick(ball, cell, Force::Hit);
        }
    }

    fn hit_solid(&mut self, ball: &mut Ball, solid: Solid, normal: DVec2) {
        match solid.bounce {
            Bounce::Fling(lean) => ball.velocity = physics::with_lean(ball.velocity, lean),
            Bounce::Kick(gain) => ball.speed_up(gain),
            Bounce::Plain | Bounce::Scatter => {}
        }
        self.bounce(ball, normal, solid.bounce == Bounce::Scatter);
        self.damage.strike(solid, ball.position, DamageSource::Ball(ball.player));
        self.break_out_of_loop(ball);
    }

    fn damage_brick(&mut self, ball: &Ball, cell: Cell, usual_force: Force) {
        let force = if self.effects.has(Effect::Explosive) { Force::Explode } else { usual_force };
        self.damage.deal(cell, force, DamageSource::Ball(ball.player));
        // The stall ends at once, so a ball that lands later in this same tick is not held.
        if !self.damage.grid().has(cell) {
            self.stall.end();
        }
    }

    fn bounce(&mut self, ball: &mut Ball, normal: DVec2, at_random: bool) {
        if at_random || self.effects.has(Effect::Chaos) {
            ball.velocity = physics::with_lean(ball.velocity, self.dice.within(MAX_LEAN));
        }
        // A random lean may already point away from the surface.
        ball.velocity = physics::turn_away(ball.velocity, normal);
    }

    fn break_out_of_loop(&mut self, ball: &mut Ball) {
        if ball.idle_ticks >= TICKS_TO_RETURN {
            ball.start_aiming(&self.paddles.of(ball.player), &self.court, &mut self.dice);
        } else if ball.idle_ticks >= TICKS_TO_NUDGE {
            // The ball keeps going to the same side, at a slightly different angle.
            let direction = ball.velocity.normalize();
            let lean = (direction.x.abs() + self.dice.within(NUDGE_LEAN)).abs();
            ball.velocity = physics::with_lean(ball.velocity, lean.copysign(direction.x));
        }
    }
}
