//! What a capsule does when it is caught. Its row in `levels/capsules.rs` names one [`Pickup`], and
//! [`Catching::apply`] carries that out.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Capsule, Effects};
use crate::{
    levels::{CapsuleKind, Pickup},
    rules::{
        RuleEvent, TICKS_PER_SECOND, TickEvents,
        court::{Assists, Court, Dice, Round, Run},
        pieces::{Ball, Paddle, paddle::WIDTHS},
        ticks,
    },
};

/// A new ball leaves at a random lean of up to this, to either side.
const EXTRA_BALL_LEAN: f64 = 0.6;
const WIDTH_STEP: f64 = 18.0;
const MORE_TIME_TICKS: u32 = ticks(7.0);

/// Applies each capsule that was caught in this tick to the paddle that caught it.
pub fn apply_caught(
    mut paddles: Query<&mut Paddle>,
    capsules: Query<(Entity, &Capsule)>,
    mut catching: Catching,
) {
    // A pickup may write further events, so only those from before are looked at.
    let events = catching.events.clone();
    let mut falling: Vec<(Entity, Capsule)> =
        capsules.iter().map(|(entity, &capsule)| (entity, capsule)).collect();
    falling.sort_by_key(|(_, capsule)| capsule.serial);
    for event in events {
        if let RuleEvent::CapsuleCaught { player, kind } = event
            && let Some(mut paddle) = paddles.iter_mut().find(|paddle| paddle.player == player)
        {
            catching.apply(kind, &mut paddle, &mut falling);
        }
    }
}

/// What a caught capsule can change, besides its paddle and the other falling capsules.
#[derive(SystemParam)]
pub struct Catching<'w, 's> {
    commands: Commands<'w, 's>,
    court: Res<'w, Court>,
    assists: Res<'w, Assists>,
    effects: ResMut<'w, Effects>,
    run: ResMut<'w, Run>,
    round: ResMut<'w, Round>,
    dice: ResMut<'w, Dice>,
    events: ResMut<'w, TickEvents>,
}

impl Catching<'_, '_> {
    fn apply(
        &mut self,
        kind: CapsuleKind,
        paddle: &mut Paddle,
        falling: &mut Vec<(Entity, Capsule)>,
    ) {
        match kind.info().pickup {
            Pickup::Points(points) => self.run.add_points(points),
            Pickup::Timed(effect, seconds) => {
                self.effects.start(effect, seconds * TICKS_PER_SECOND)
            }
            Pickup::AddBall => self.add_ball(paddle),
            Pickup::AddLife => self.run.gain_life(&mut self.events),
            Pickup::Widen => self.change_width(paddle, WIDTH_STEP),
            Pickup::Narrow => self.change_width(paddle, -WIDTH_STEP),
            Pickup::ProlongEffects => self.effects.prolong(MORE_TIME_TICKS),
            Pickup::EndEffects => self.effects.end_all(),
            Pickup::TakeAllFalling => {
                for (entity, Capsule { kind: taken, .. }) in std::mem::take(falling) {
                    self.commands.entity(entity).despawn();
                    if taken.is_good() && taken != kind {
                        self.catch_too(taken, paddle, falling);
                        self.catch_too(taken, paddle, falling);
                    }
                }
            }
            Pickup::AnyOther => {
                let mut others = CapsuleKind::ALL.to_vec();
                others.retain(|&other| other != kind && self.assists.allow(other));
                let other = self.dice.pick(&others);
                self.catch_too(other, paddle, falling);
            }
        }
    }

    /// Announces and applies a capsule that another one has given.
    fn catch_too(
        &mut self,
        kind: CapsuleKind,
        paddle: &mut Paddle,
        falling: &mut Vec<(Entity, Capsule)>,
    ) {
        self.events.push(RuleEvent::CapsuleCaught { player: paddle.player, kind });
        self.apply(kind, paddle, falling);
    }

    fn add_ball(&mut self, paddle: &Paddle) {
        let serial = self.round.next_serial();
        let lean = self.dice.within(EXTRA_BALL_LEAN);
        let level = self.run.speed_level();
        self.commands.spawn(Ball::from_paddle(serial, paddle, &self.court, level, lean));
    }

    fn change_width(&self, paddle: &mut Paddle, change: f64) {
        let width = (paddle.own_width(&self.court) + change).clamp(*WIDTHS.start(), *WIDTHS.end());
        paddle.resize(width, &self.court);
    }
}
