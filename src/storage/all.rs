//! System parameters for the few jobs that concern everything that is stored.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{SaveError, SavedRuns, SavedScores, SavedSets, SavedSettings};
use crate::app::GameMode;

/// Tells whether saving works.
#[derive(SystemParam)]
pub struct SaveStatus<'w> {
    scores: Res<'w, SavedScores>,
    runs: Res<'w, SavedRuns>,
    sets: Res<'w, SavedSets>,
    settings: Res<'w, SavedSettings>,
}

impl SaveStatus<'_> {
    /// The error that the player most needs to know of.
    pub fn error(&self) -> Option<&SaveError> {
        self.sets.error().or(self.scores.error()).or(self.runs.error()).or(self.settings.error())
    }

    pub fn is_all_saved(&self) -> bool {
        self.scores.is_saved()
            && self.runs.is_saved()
            && self.sets.is_saved()
            && self.settings.is_saved()
    }

    /// Whether the store holds this mode's run and score as the game has them.
    pub fn is_run_saved(&self, mode: &GameMode) -> bool {
        self.scores.is_saved() && self.runs.is_saved_for(mode)
    }

    /// Whether the player has a score or a set, which they would miss.
    pub fn has_progress(&self) -> bool {
        !self.sets.list().is_empty() || self.scores.entry_count() > 0
    }
}

/// Lends all four resources at once, for a backup and for retrying failed writes.
#[derive(SystemParam)]
pub struct AllSaves<'w> {
    pub(super) scores: ResMut<'w, SavedScores>,
    pub(super) runs: ResMut<'w, SavedRuns>,
    pub(super) sets: ResMut<'w, SavedSets>,
    settings: ResMut<'w, SavedSettings>,
}

impl AllSaves<'_> {
    /// Tries again to write what the store has refused.
    pub fn retry(&mut self) {
        self.sets.retry();
        self.runs.retry();
        self.scores.retry();
        self.settings.retry();
    }
}
