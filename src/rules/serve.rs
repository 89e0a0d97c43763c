//! Balls that ride the paddle, and their launch.

use bevy::{math::DVec2, prelude::*};
use rand::RngExt;

use super::{
    Intent, Phase, Round, RuleEvent,
    ball::{Ball, Hold},
    bricks::BrickGrid,
    court::Court,
    dice::Dice,
    effects::Effects,
    geometry,
    paddle::Paddle,
    ticks,
};
use crate::levels::CapsuleKind;

/// The aim swings from one side to the other and back in this time.
const SWING_TICKS: u32 = ticks(3.6);
const WIDEST_LEAN: f64 = 0.72;

impl Ball {
    /// Puts the ball on the paddle, to be aimed.
    pub(super) fn start_aiming(&mut self, paddle: &Paddle, dice: &mut Dice) {
        self.hold = Some(Hold::Aiming { swing: dice.random_range(0..SWING_TICKS) });
        self.idle_ticks = 0;
        self.ride(paddle, &Court::GAME);
    }

    /// A held ball's velocity is the one that it would leave with, which the guide line shows.
    fn ride(&mut self, paddle: &Paddle, court: &Court) {
        let (offset, lean) = match &mut self.hold {
            None => return,
            Some(Hold::Aiming { swing }) => {
                *swing = (*swing % SWING_TICKS) + 1;
                let turn = f64::from(*swing) / f64::from(SWING_TICKS);
                (0.0, ((turn - 0.5).abs() * 4.0 - 1.0) * WIDEST_LEAN)
            }
            Some(Hold::Stuck { offset }) => {
                let offset = offset.clamp(-paddle.reach(court), paddle.reach(court));
                (offset, paddle.lean_at(offset, court))
            }
        };
        let x = court.keep_inside(paddle.x + offset, 2.0 * court.ball_radius);
        self.position = DVec2::new(x, court.catch_height());
        self.velocity = geometry::upward(lean) * self.velocity.length();
    }
}

pub(super) fn carry_and_launch(
    intent: Res<Intent>,
    court: Res<Court>,
    (effects, grid): (Res<Effects>, Res<BrickGrid>),
    paddle: Single<&Paddle>,
    mut round: ResMut<Round>,
    mut balls: Query<&mut Ball>,
    mut events: MessageWriter<RuleEvent>,
) {
    for mut ball in &mut balls {
        let Some(hold) = ball.hold else { continue };
        ball.ride(&paddle, &court);
        let leaves = match hold {
            Hold::Aiming { .. } => intent.launch,
            // A press that has a brick to drill is for the drill alone.
            Hold::Stuck { .. } if round.stall.cradles() => {
                intent.launch && grid.lowest_target_at(paddle.muzzle()).is_none()
            }
            Hold::Stuck { .. } => intent.launch || !effects.has(CapsuleKind::Sticky),
        };
        if leaves {
            ball.hold = None;
            round.phase = Phase::InFlight;
            events.write(RuleEvent::Served);
        }
    }
}
