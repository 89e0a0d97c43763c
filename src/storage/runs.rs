//! The stored runs that are not finished: at most one for each mode.

use std::collections::BTreeSet;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    SaveError, SavedScores, SharedStore,
    format::Document,
    migrations::{self, Migration},
    slot::Slot,
    slots::Slots,
};
use crate::{
    app::{GameMode, settings::Initials},
    rules::court::{Phase, Snapshot},
};

/// A run's document is named with this, and then its mode.
const RUN_PREFIX: &str = "run-";

/// Tells one run from another, even if they have the same seed. As a resource, it is the latest
/// run's.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunId(pub u64);

/// Everything that is needed to go on with a run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedRun {
    pub id: RunId,
    pub mode: GameMode,
    pub snapshot: Snapshot,
}

impl SavedRun {
    /// Whether it has been played at all, so that replacing it would cost something.
    pub fn has_progress(&self) -> bool {
        self.snapshot.ticks_played() > 0 || self.snapshot.run.score > 0
    }

    pub(super) fn is_ahead_of(&self, other: &Self) -> bool {
        self.snapshot.ticks_played() > other.snapshot.ticks_played()
    }

    fn stamp(&self) -> RunStamp {
        RunStamp { id: self.id, ticks_played: self.snapshot.ticks_played() }
    }
}

impl Document for Option<SavedRun> {
    const MIGRATIONS: &[Migration] = migrations::RUN;

    fn is_valid(&self, name: &str) -> bool {
        let Some(run) = self else { return true };
        name == format!("{RUN_PREFIX}{}", run.mode) && run.snapshot.is_playable()
    }
}

/// Enough of a saved run to notice that it has changed.
#[derive(Clone, Copy, PartialEq)]
struct RunStamp {
    id: RunId,
    ticks_played: u32,
}

/// What came of saving a run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SaveOutcome {
    Done,
    /// Another window or a backup has stored later play in this mode, which was left as it is.
    ChangedElsewhere,
}

/// Each mode's unfinished run.
#[derive(Resource)]
pub struct SavedRuns {
    pub(super) slots: Slots<GameMode, Option<SavedRun>>,
    /// The stored run of the mode in play, as this window last saw it.
    last_seen: Option<RunStamp>,
}

impl SavedRuns {
    pub(super) fn open(store: &SharedStore) -> Self {
        Self { slots: Slots::new(RUN_PREFIX, store), last_seen: None }
    }

    /// A mode's run as the store holds it now.
    pub fn get(&mut self, mode: &GameMode) -> Option<&SavedRun> {
        self.slots.read(mode).as_ref()
    }

    /// The modes that may have a run, the one that was played last first. The scores keep that
    /// order. Any other run follows, so that damaged scores cannot hide one.
    pub fn modes_by_recency(&self, scores: &SavedScores) -> Vec<GameMode> {
        let mut modes = scores.0.value.unfinished.clone();
        let mut others: BTreeSet<GameMode> =
            self.slots.stored_keys().into_iter().filter_map(|key| key.try_into().ok()).collect();
        others.extend(self.slots.opened_keys().cloned());
        others.retain(|mode| !modes.contains(mode));
        modes.extend(others);
        modes
    }

    /// Notes that the player knows of this mode's stored run, so that it may be saved over.
    pub fn allow_overwrite(&mut self, mode: &GameMode) {
        self.last_seen = self.get(mode).map(SavedRun::stamp);
    }

    /// Enters the run's score under this name, and stores the run, or removes it if it has ended.
    /// The score is entered every time, so no way of stopping the game can lose it.
    pub fn save(&mut self, run: SavedRun, name: Initials, scores: &mut SavedScores) -> SaveOutcome {
        scores.enter(&run, name);
        let has_ended = matches!(run.snapshot.round.phase, Phase::Lost | Phase::Finished);
        if self.would_lose_other_play(&run) {
            return if has_ended { SaveOutcome::Done } else { SaveOutcome::ChangedElsewhere };
        }
        if has_ended {
            self.remove(&run.mode, run.id, scores);
        } else {
            self.last_seen = Some(run.stamp());
            self.write(run);
        }
        SaveOutcome::Done
    }

    /// Whether the store has a run that this window has not seen, and that is not behind this one.
    fn would_lose_other_play(&mut self, run: &SavedRun) -> bool {
        let last_seen = self.last_seen;
        let Some(stored) = self.get(&run.mode) else { return false };
        Some(stored.stamp()) != last_seen && (stored.id != run.id || stored.is_ahead_of(run))
    }

    pub(super) fn write(&mut self, run: SavedRun) {
        self.slots.slot(&run.mode).replace(Some(run));
    }

    /// Removes the mode's run if it has this id. Another window may have put a different one there.
    pub fn remove(&mut self, mode: &GameMode, id: RunId, scores: &mut SavedScores) {
        self.slots.slot(mode).edit(move |stored| {
            if stored.as_ref().is_some_and(|run| run.id == id) {
                *stored = None;
            }
        });
        if self.get(mode).is_none() {
            let mode = mode.clone();
            scores.0.edit(move |scores| scores.unfinished.retain(|other| *other != mode));
        }
    }

    pub(super) fn error(&self) -> Option<&SaveError> {
        self.slots.error()
    }

    pub(super) fn is_saved(&self) -> bool {
        self.slots.is_saved()
    }

    pub(super) fn is_saved_for(&self, mode: &GameMode) -> bool {
        self.slots.opened(mode).is_none_or(Slot::is_saved)
    }

    pub fn retry(&mut self) {
        self.slots.retry();
    }

    pub fn unsaved_copy(&self) -> Self {
        Self { slots: self.slots.unsaved_copy(), last_seen: self.last_seen }
    }
}
