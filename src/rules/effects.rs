//! The effects that are in force: those of capsules for a time, and those of upgrades for the run.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{TICKS_PER_SECOND, upgrades::Upgrade};
use crate::levels::CapsuleKind::{self, *};

/// Starting an effect ends the others of its group.
const RIVALS: [&[CapsuleKind]; 3] =
    [&[Energy, Explosive, Weak], &[Slow, Fast], &[Magnet, BadMagnet]];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(untagged)]
enum Source {
    Capsule(CapsuleKind),
    Upgrade(Upgrade),
}

/// How much there is of each: ticks of a capsule's effect, and stacks of an upgrade's.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Effects(BTreeMap<Source, u32>);

impl Effects {
    fn amount(&self, source: Source) -> u32 {
        self.0.get(&source).copied().unwrap_or(0)
    }

    fn add(&mut self, source: Source, more: u32) {
        self.0.insert(source, self.amount(source).saturating_add(more));
    }

    pub fn has(&self, kind: CapsuleKind) -> bool {
        self.ticks_left(kind) > 0
    }

    pub fn ticks_left(&self, kind: CapsuleKind) -> u32 {
        self.amount(Source::Capsule(kind))
    }

    pub fn stacks(&self, upgrade: Upgrade) -> u32 {
        self.amount(Source::Upgrade(upgrade)).min(upgrade.row().most_stacks)
    }

    pub fn timed(&self) -> impl Iterator<Item = CapsuleKind> {
        self.0
            .keys()
            .filter_map(|&it| if let Source::Capsule(kind) = it { Some(kind) } else { None })
    }

    pub fn upgrades(&self) -> impl Iterator<Item = Upgrade> {
        self.0
            .keys()
            .filter_map(|&it| if let Source::Upgrade(kind) = it { Some(kind) } else { None })
    }

    pub fn take(&mut self, upgrade: Upgrade) {
        self.add(Source::Upgrade(upgrade), 1);
    }

    /// Adds the kind's time to what it has left. A freeze starts over instead, so it stays short.
    pub fn start(&mut self, kind: CapsuleKind) {
        let duration = kind.row().seconds * TICKS_PER_SECOND;
        if duration > 0 {
            self.end(|running| are_rivals(kind, running) || running == Freeze && kind == Freeze);
            self.add(Source::Capsule(kind), duration);
        }
    }

    /// Makes an effect last at least this long. An upgrade's effect runs beside its rivals.
    pub(super) fn lend(&mut self, kind: CapsuleKind, ticks: u32) {
        self.add(Source::Capsule(kind), ticks.saturating_sub(self.ticks_left(kind)));
    }

    /// Whether an effect has time of its own. What an upgrade keeps going from tick to tick has none.
    pub fn has_time(&self, kind: CapsuleKind) -> bool {
        self.ticks_left(kind) > 1
    }

    /// Lengthens all but a freeze, which would then cost a life for certain.
    pub(super) fn prolong(&mut self, ticks: u32) {
        let running = self.timed().filter(|&kind| kind != Freeze && self.has_time(kind));
        for kind in running.collect::<Vec<CapsuleKind>>() {
            self.add(Source::Capsule(kind), ticks);
        }
    }

    fn end(&mut self, ends: impl Fn(CapsuleKind) -> bool) {
        self.0.retain(|source, _| !matches!(*source, Source::Capsule(kind) if ends(kind)));
    }

    pub(super) fn end_timed(&mut self) {
        self.end(|_| true);
    }
}

fn are_rivals(a: CapsuleKind, b: CapsuleKind) -> bool {
    a != b && RIVALS.iter().any(|group| group.contains(&a) && group.contains(&b))
}

pub(super) fn count_down(mut effects: ResMut<Effects>) {
    effects.0.retain(|source, amount| {
        *amount = amount.saturating_sub(matches!(source, Source::Capsule(_)).into());
        *amount > 0
    });
}
