//! What each capsule does as it is caught.
//!
//! Points and timers come from the capsule's row in the table. A timed capsule needs nothing
//! here: the rule that it changes asks [`Effects::has`].

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Round, RuleEvent,
    assists::Assists,
    ball::Ball,
    capsules::{Capsule, Caught},
    dice::Dice,
    effects::Effects,
    paddle::{Paddle, WIDTH_STEP, WIDTHS},
    score::Run,
    ticks,
};
use crate::levels::{CapsuleKind, Nature};

const EXTRA_BALL_LEAN: f64 = 0.6;
const MORE_TIME_TICKS: u32 = ticks(7.0);

pub(super) fn apply(mut caught: ResMut<Caught>, mut pickup: Pickup) {
    for kind in caught.0.drain(..) {
        pickup.apply(kind);
    }
}

#[derive(SystemParam)]
pub(super) struct Pickup<'w, 's> {
    commands: Commands<'w, 's>,
    paddle: Single<'w, 's, &'static mut Paddle>,
    falling: Query<'w, 's, (Entity, &'static Capsule)>,
    /// What the last joker took, which a second one in the same tick must not take again.
    swept: Local<'s, Vec<Entity>>,
    assists: Res<'w, Assists>,
    effects: ResMut<'w, Effects>,
    run: ResMut<'w, Run>,
    round: ResMut<'w, Round>,
    dice: ResMut<'w, Dice>,
    events: MessageWriter<'w, RuleEvent>,
}

impl Pickup<'_, '_> {
    fn apply(&mut self, kind: CapsuleKind) {
        self.events.write(RuleEvent::CapsuleCaught { kind });
        self.run.add(kind.row().points);
        self.effects.start(kind);
        match kind {
            CapsuleKind::ExtraBall => self.add_ball(),
            CapsuleKind::Life => self.run.gain_life(&mut self.events),
            CapsuleKind::Wide => self.widen(WIDTH_STEP),
            CapsuleKind::Narrow => self.widen(-WIDTH_STEP),
            CapsuleKind::MoreTime => self.effects.prolong(MORE_TIME_TICKS),
            CapsuleKind::Cancel => self.effects.end_timed(),
            CapsuleKind::Joker => self.sweep_court(),
            CapsuleKind::Mystery => self.draw_another(),
            _ => {}
        }
    }

    fn add_ball(&mut self) {
        let (serial, lean) = (self.round.next_serial(), self.dice.within(EXTRA_BALL_LEAN));
        self.commands.spawn(Ball::from_paddle(serial, &self.paddle, self.run.level, lean));
    }

    fn widen(&mut self, change: f64) {
        let width = (self.paddle.own_width() + change).clamp(*WIDTHS.start(), *WIDTHS.end());
        self.paddle.resize(width);
    }

    fn sweep_court(&mut self) {
        let falling: Vec<(Entity, CapsuleKind)> = (self.falling.iter())
            .sort_by_key::<&Capsule, u32>(|capsule| capsule.serial)
            .map(|(entity, capsule)| (entity, capsule.kind))
            .collect();
        for &(entity, kind) in &falling {
            if self.swept.contains(&entity) {
                continue;
            }
            self.commands.entity(entity).despawn();
            if kind.row().nature == Nature::Good && kind != CapsuleKind::Joker {
                self.apply(kind);
                self.apply(kind);
            }
        }
        *self.swept = falling.into_iter().map(|(entity, _)| entity).collect();
    }

    fn draw_another(&mut self) {
        let mut others = CapsuleKind::ALL.to_vec();
        others.retain(|&kind| kind != CapsuleKind::Mystery && self.assists.allow(kind));
        let drawn = self.dice.pick(&others);
        self.apply(drawn);
    }
}
