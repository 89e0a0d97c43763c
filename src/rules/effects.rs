//! The timed effects that are running.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::TICKS_PER_SECOND;
use crate::levels::CapsuleKind::{self, *};

/// Starting an effect ends the others of its group.
const RIVALS: [&[CapsuleKind]; 3] =
    [&[Energy, Explosive, Weak], &[Slow, Fast], &[Magnet, BadMagnet]];

/// The ticks that each running effect has left.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Effects(BTreeMap<CapsuleKind, u32>);

impl Effects {
    pub fn has(&self, kind: CapsuleKind) -> bool {
        self.0.contains_key(&kind)
    }

    pub fn ticks_left(&self, kind: CapsuleKind) -> u32 {
        self.0.get(&kind).copied().unwrap_or(0)
    }

    pub fn running(&self) -> impl Iterator<Item = CapsuleKind> {
        self.0.keys().copied()
    }

    /// Adds the kind's time to what it has left. A freeze starts over instead, so it stays short.
    pub fn start(&mut self, kind: CapsuleKind) {
        let duration = kind.row().seconds * TICKS_PER_SECOND;
        if duration == 0 {
            return;
        }
        let kept = if kind == Freeze { 0 } else { self.ticks_left(kind) };
        if let Some(rivals) = RIVALS.iter().find(|group| group.contains(&kind)) {
            self.0.retain(|running, _| !rivals.contains(running));
        }
        self.0.insert(kind, kept.saturating_add(duration));
    }

    /// Lengthens all but a freeze, which would then cost a life for certain.
    pub(super) fn prolong(&mut self, ticks: u32) {
        for (_, left) in self.0.iter_mut().filter(|&(&kind, _)| kind != Freeze) {
            *left = left.saturating_add(ticks);
        }
    }
}

pub(super) fn count_down(mut effects: ResMut<Effects>) {
    effects.0.retain(|_, left| {
        *left = left.saturating_sub(1);
        *left > 0
    });
}
