//! Adds, changes and removes stored level sets, and keeps their summaries, scores and runs in step.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{SetError, Summaries, files};
use crate::{
    levels::{Level, SetId, text},
    storage::{SavedRuns, SavedScores, SavedSets, StoredSet},
};

/// A system parameter for changing sets.
#[derive(SystemParam)]
pub struct SetWriter<'w> {
    sets: ResMut<'w, SavedSets>,
    scores: ResMut<'w, SavedScores>,
    runs: ResMut<'w, SavedRuns>,
    summaries: ResMut<'w, Summaries>,
}

impl SetWriter<'_> {
    /// Stores levels from a file or a code. The same levels always get the same id, so opening them
    /// again finds their scores.
    pub fn import(&mut self, name: &str, levels: &[Level]) -> Result<SetId, SetError> {
        let text = text::write_set(levels);
        let id = SetId::of(text.as_bytes());
        let name = files::set_name(name);
        let kilobytes = text.len().div_ceil(1000);
        self.summaries.0.remove(&id);
        match self.sets.save_if_it_fits(StoredSet { id, name: name.clone(), is_own: false }, text) {
            Ok(()) => Ok(id),
            Err(_) => Err(SetError::NoRoom { name, kilobytes }),
        }
    }

    /// Whether the store still holds this text for the set. If not, another window has changed it.
    pub fn holds(&mut self, id: SetId, text: &str) -> bool {
        self.sets.text_of(id) == text
    }

    /// Stores an edited set. The levels with these numbers have changed, so they no longer count
    /// as cleared.
    pub fn save_edits(&mut self, set: StoredSet, text: String, changed: Vec<u32>) {
        let mode = set.id.game_mode();
        self.summaries.0.remove(&set.id);
        self.sets.save(set, text);
        if changed.iter().any(|number| self.scores.table(&mode).cleared.contains(number)) {
            self.scores
                .edit(&mode, move |table| table.cleared.retain(|number| !changed.contains(number)));
        }
    }

    pub fn rename(&mut self, id: SetId, name: String) {
        self.sets.rename(id, name);
    }

    /// A set's stored name, which another window may have changed.
    pub fn name_of(&self, id: SetId) -> Option<String> {
        self.sets.find(id).map(|set| set.name)
    }

    /// Deletes a set and its saved run. Its scores stay, in case the same file is opened again.
    pub fn delete(&mut self, id: SetId) {
        self.sets.delete(id);
        let mode = id.game_mode();
        if let Some(run) = self.runs.get(&mode).map(|run| run.id) {
            self.runs.remove(&mode, run, &mut self.scores);
        }
    }
}
