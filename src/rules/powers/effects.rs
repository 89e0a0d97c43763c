//! The effects that are on. Each rule that an effect changes asks [`Effects::has`], and does not
//! care what switched it on.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::levels::Effect;

/// The effects that are on, for all players. All of them end with a lost life or a cleared level.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Effects {
    /// Those that run for a time, each with its ticks left. The gauges on the walls show these.
    timed: BTreeMap<Effect, u32>,
    /// Those that an upgrade keeps on, with no timer. It grants them again in each tick.
    granted: BTreeSet<Effect>,
}

impl Effects {
    pub fn has(&self, effect: Effect) -> bool {
        self.ticks_left(effect) > 0 || self.granted.contains(&effect)
    }

    /// The time on an effect's timer, which is 0 if it has none.
    pub fn ticks_left(&self, effect: Effect) -> u32 {
        self.timed.get(&effect).copied().unwrap_or(0)
    }

    /// Whether an effect's timer goes on after this tick.
    pub fn outlasts_tick(&self, effect: Effect) -> bool {
        self.ticks_left(effect) > 1
    }

    /// The effects that have a timer.
    pub fn timed(&self) -> impl Iterator<Item = Effect> {
        self.timed.keys().copied()
    }

    /// Ends an effect's rivals, and adds this time to what it has left.
    pub fn start(&mut self, effect: Effect, ticks: u32) {
        let group = Effect::RIVALS.iter().filter(|group| group.contains(&effect));
        for &rival in group.copied().flatten().filter(|&&other| other != effect) {
            self.timed.remove(&rival);
            self.granted.remove(&rival);
        }
        let mut ticks_left = self.ticks_left(effect);
        if effect == Effect::Freeze {
            // A second freeze starts over, because a long one would cost a life for certain.
            ticks_left = 0;
        } else if self.granted.contains(&effect) {
            // A grant covers this tick, so the new time starts after it.
            ticks_left = ticks_left.max(1);
        }
        self.timed.insert(effect, ticks_left.saturating_add(ticks));
    }

    /// Makes an effect last at least this long. Unlike [`Self::start`], it ends no rival.
    pub fn keep_for(&mut self, effect: Effect, ticks: u32) {
        self.timed.insert(effect, self.ticks_left(effect).max(ticks));
    }

    /// Adds time to every timer that is not about to end, except a freeze's.
    pub(super) fn prolong(&mut self, ticks: u32) {
        for effect in self.timed().collect::<Vec<Effect>>() {
            if effect != Effect::Freeze && self.outlasts_tick(effect) {
                self.timed.insert(effect, self.ticks_left(effect).saturating_add(ticks));
            }
        }
    }

    /// Keeps an effect on until the upgrades have their turns in the next tick.
    pub(super) fn grant(&mut self, effect: Effect) {
        self.granted.insert(effect);
    }

    pub(super) fn end_grants(&mut self) {
        self.granted.clear();
    }

    pub fn end_all(&mut self) {
        *self = Self::default();
    }
}

/// Takes a tick off each timer, and removes those that have run out.
pub fn count_down(mut effects: ResMut<Effects>) {
    for ticks_left in effects.timed.values_mut() {
        *ticks_left = ticks_left.saturating_sub(1);
    }
    effects.timed.retain(|_, ticks_left| *ticks_left > 0);
}
