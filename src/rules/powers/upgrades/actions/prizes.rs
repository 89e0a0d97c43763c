//! Actions that deal in points, capsules and lives. The table lets only bricks and paying foes set
//! off those that give points. A level has only so many of those, so no build can earn for ever.

use bevy::prelude::*;
use itertools::Itertools;

use super::{Cause, Turn};
use crate::{
    levels::{CapsuleKind, Effect},
    rules::{RuleEvent, court::score::MAX_LIVES, powers::Capsule},
};

const LIVES_TO_SELL_ONE: u32 = 4;

impl Turn<'_, '_> {
    pub(super) fn pay(&mut self, points: u32, cause: Cause) {
        self.run.add_points(points);
        self.show(cause, cause.at);
    }

    pub(super) fn keep_combo(&mut self, cause: Cause) {
        let ended = self.events.iter().find_map(|event| match *event {
            RuleEvent::ComboEnded { length } => Some(length),
            _ => None,
        });
        if let Some(length) = ended {
            self.round.combo = self.round.combo.max(length);
            self.show(cause, cause.at);
        }
    }

    pub(super) fn drop_capsule(&mut self, kinds: &[CapsuleKind], cause: Cause) {
        let (serial, kind) = (self.round.next_serial(), self.dice.pick(kinds));
        self.commands.spawn(Capsule { serial, kind, position: cause.at });
        self.show(cause, cause.at);
    }

    pub(super) fn transmute(&mut self, kinds: &[CapsuleKind], cause: Cause) {
        let bad = self.capsules.iter_mut().filter(|capsule| capsule.kind.is_bad());
        let mut places = Vec::new();
        for mut capsule in bad.sorted_by_key(|capsule| capsule.serial) {
            capsule.kind = self.dice.pick(kinds);
            places.push(capsule.position);
        }
        places.into_iter().for_each(|place| self.show(cause, place));
    }

    pub(super) fn gain_life(&mut self, cause: Cause) {
        if self.run.lives < MAX_LIVES {
            self.run.gain_life(&mut self.events);
            self.show(cause, self.paddle_top(cause.player));
        }
    }

    pub(super) fn sell_life(&mut self, effects: &[Effect], seconds: f64, cause: Cause) {
        if self.run.lives >= LIVES_TO_SELL_ONE {
            self.run.lives -= 1;
            effects.iter().for_each(|&effect| self.arm(effect, seconds, cause));
        }
    }
}
