//! Balls that ride on a paddle, and their launch.

use bevy::{ecs::system::SystemParam, math::DVec2, prelude::*};
use itertools::Itertools;
use rand::RngExt;

use super::{Ball, BrickGrid, Hold, Paddle, Paddles};
use crate::{
    levels::Effect,
    rules::{
        RuleEvent, TickEvents,
        court::{Court, Dice, Intent, Phase, Player, Round, Run, Stall},
        extras::Arena,
        physics,
        powers::Effects,
        ticks,
    },
};

/// The aim swings from one side to the other and back in this time.
const SWING_TICKS: u32 = ticks(3.6);
const WIDEST_LEAN: f64 = 0.72;

impl Ball {
    /// Puts the ball on the paddle, with its aim at a random point of the swing.
    pub fn start_aiming(&mut self, paddle: &Paddle, court: &Court, dice: &mut Dice) {
        self.hold = Some(Hold::Aiming { swing: dice.random_range(0..SWING_TICKS) });
        self.idle_ticks = 0;
        self.ride(paddle, court);
    }

    /// Keeps a held ball on its paddle for one tick, and swings its aim.
    fn ride(&mut self, paddle: &Paddle, court: &Court) {
        if let Some(Hold::Aiming { swing }) = &mut self.hold {
            *swing = (*swing % SWING_TICKS) + 1;
        }
        self.follow_holder(paddle, court);
    }

    /// Puts a held ball in its place on its paddle. Its velocity is set to the one that it would
    /// leave with, which the guide line shows.
    pub fn follow_holder(&mut self, paddle: &Paddle, court: &Court) {
        let (offset, lean) = match self.hold {
            None => return,
            Some(Hold::Aiming { swing }) => {
                let progress = f64::from(swing) / f64::from(SWING_TICKS);
                // This goes from 1 down to -1 and back up, at a steady rate.
                let side = (progress - 0.5).abs() * 4.0 - 1.0;
                (0.0, side * WIDEST_LEAN)
            }
            Some(Hold::Stuck { offset }) => {
                // The paddle may have become narrower under the ball.
                let offset = offset.clamp(-paddle.reach(court), paddle.reach(court));
                (offset, paddle.lean_at(offset, court))
            }
        };
        let x = court.keep_inside(paddle.x + offset, 2.0 * court.ball_radius);
        self.position = DVec2::new(x, court.catch_height());
        self.velocity = physics::upward(lean) * self.velocity.length();
    }
}

/// Moves each held ball with its paddle, and lets it go when its player presses the button.
pub fn carry_and_launch(
    court: Res<Court>,
    release: ReleaseRule,
    paddles: Query<(&Paddle, &Intent)>,
    mut balls: Query<&mut Ball>,
    mut round: ResMut<Round>,
    mut events: ResMut<TickEvents>,
) {
    let in_order = paddles.iter().sorted_by_key(|(paddle, _)| paddle.player);
    for (paddle, intent) in in_order {
        for mut ball in balls.iter_mut().filter(|ball| ball.player == paddle.player) {
            let Some(hold) = ball.hold else { continue };
            ball.ride(paddle, &court);
            if release.lets_go(hold, paddle, intent) {
                ball.hold = None;
                round.phase = Phase::InFlight;
                events.push(RuleEvent::Served { player: paddle.player });
            }
        }
    }
}

/// Decides when a held ball leaves its paddle.
#[derive(SystemParam)]
pub struct ReleaseRule<'w> {
    court: Res<'w, Court>,
    effects: Res<'w, Effects>,
    stall: Res<'w, Stall>,
    grid: Res<'w, BrickGrid>,
    arena: Res<'w, Arena>,
}

impl ReleaseRule<'_> {
    fn lets_go(&self, hold: Hold, paddle: &Paddle, intent: &Intent) -> bool {
        match hold {
            Hold::Aiming { .. } => intent.launch,
            // While there is something to drill, a press shoots the drill and keeps the ball.
            Hold::Stuck { .. } if self.stall.holds_ball() => {
                let muzzle = paddle.muzzle(&self.court);
                intent.launch && self.arena.drill_target(muzzle, &self.grid, &self.court).is_none()
            }
            Hold::Stuck { .. } => intent.launch || !self.effects.has(Effect::Sticky),
        }
    }
}

/// After a lost life, puts a new ball on the first player's paddle if the run goes on.
pub fn serve_again(
    mut commands: Commands,
    court: Res<Court>,
    run: Res<Run>,
    paddles: Paddles,
    mut round: ResMut<Round>,
    mut dice: ResMut<Dice>,
) {
    if round.phase == Phase::Serving {
        let paddle = paddles.of(Player::ONE);
        let mut ball =
            Ball::from_paddle(round.next_serial(), &paddle, &court, run.speed_level(), 0.0);
        ball.start_aiming(&paddle, &court, &mut dice);
        commands.spawn(ball);
    }
}
