//! The stored level sets, which the player has made or opened. One document lists them, and each
//! has a document of its own for its levels.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    SaveError, SharedStore,
    format::{Document, readable_items},
    slot::Slot,
    slots::Slots,
};
use crate::{app::Catalogue, levels::SetId, phrase};

pub(super) const SETS_DOCUMENT: &str = "sets";
pub(super) const SET_PREFIX: &str = "set-";

/// A set's line in the list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredSet {
    pub id: SetId,
    pub name: String,
    /// It was made in the editor, and did not come from a file or a code.
    pub is_own: bool,
}

impl Document for Vec<StoredSet> {
    /// A set with the campaign's id would share the campaign's scores and saved run.
    fn is_valid(&self, _: &str) -> bool {
        self.iter().all(|set| set.id != SetId::CAMPAIGN)
    }

    fn salvage(stored: &Value) -> Option<Self> {
        let mut sets: Self = readable_items(stored);
        sets.retain(|set| set.id != SetId::CAMPAIGN);
        Some(sets)
    }
}

/// A set's levels are stored in their text format.
impl Document for String {}

/// The list of stored sets, and their levels.
#[derive(Resource)]
pub struct SavedSets {
    list: Slot<Vec<StoredSet>>,
    /// New sets wait here until their levels are stored, so the stored list never names a set that
    /// has no levels.
    unlisted: Vec<StoredSet>,
    pub(super) texts: Slots<SetId, String>,
}

impl SavedSets {
    pub(super) fn open(store: &SharedStore) -> Self {
        Self {
            list: Slot::open(SETS_DOCUMENT, store),
            unlisted: Vec::new(),
            texts: Slots::new(SET_PREFIX, store),
        }
    }

    /// All the sets, the one that was stored last first.
    pub fn list(&self) -> Vec<StoredSet> {
        [&self.unlisted[..], &self.list.value].concat()
    }

    pub fn find(&self, id: SetId) -> Option<StoredSet> {
        self.unlisted.iter().chain(&self.list.value).find(|set| set.id == id).cloned()
    }

    /// A set's levels as the store holds them now. The text is empty if there is no such set.
    pub fn text_of(&mut self, id: SetId) -> &str {
        self.texts.read(&id)
    }

    /// Stores a set's levels, and puts it first in the list. A set that is there keeps its name.
    pub fn save(&mut self, set: StoredSet, text: String) {
        let id = set.id;
        self.texts.slot(&id).replace(text);
        // `false` sorts before `true`, and the others keep their order.
        self.list.edit(move |sets| sets.sort_by_key(|set| set.id != id));
        if self.find(id).is_none() {
            self.unlisted.insert(0, set);
        }
        self.list_what_is_stored();
    }

    /// Like [`Self::save`], but if a new set does not fit whole, nothing of it is kept.
    pub fn save_if_it_fits(&mut self, set: StoredSet, text: String) -> Result<(), SaveError> {
        let id = set.id;
        let is_new = self.text_of(id).is_empty();
        self.save(set, text);
        let full = Some(SaveError::Full);
        if is_new && (self.texts.slot(&id).error == full || self.list.error == full) {
            self.delete(id);
            return Err(SaveError::Full);
        }
        Ok(())
    }

    pub fn rename(&mut self, id: SetId, name: String) {
        let rename = move |sets: &mut Vec<StoredSet>| {
            if let Some(set) = sets.iter_mut().find(|set| set.id == id) {
                set.name.clone_from(&name);
            }
        };
        rename(&mut self.unlisted);
        self.list.edit(rename);
    }

    pub fn delete(&mut self, id: SetId) {
        // The levels go first. Otherwise another window could find them, and list them again.
        self.texts.slot(&id).replace(String::new());
        self.unlisted.retain(|set| set.id != id);
        self.list.edit(move |sets| sets.retain(|set| set.id != id));
    }

    /// Picks up what another window has saved, and recovers sets that the list has lost.
    pub fn reload(&mut self) {
        self.list.sync();
        // A newer version's list cannot be read, so every set would look lost.
        if !matches!(self.list.error, Some(SaveError::Newer(_))) {
            for key in self.texts.stored_keys() {
                if let Ok(number) = key.parse() {
                    self.recover_if_unlisted(SetId(number));
                }
            }
        }
    }

    fn recover_if_unlisted(&mut self, id: SetId) {
        // A store that cannot be written still holds what was deleted in this window.
        let is_deleted = self.texts.opened(&id).is_some_and(|slot| slot.value.is_empty());
        if is_deleted || id == SetId::CAMPAIGN || self.find(id).is_some() {
            return;
        }
        let text = self.texts.peek(&id);
        if text.is_empty() {
            return;
        }
        // Only a set from a file or a code has the id of its own text.
        let is_own = id != SetId::of(text.as_bytes());
        self.list.edit(move |sets| {
            if sets.iter().all(|set| set.id != id) {
                let name = phrase!("stored-name-recovered", number = sets.len() + 1);
                sets.push(StoredSet { id, name: Catalogue::default().say(&name), is_own });
            }
        });
    }

    /// Moves each waiting set whose levels have been stored into the list.
    fn list_what_is_stored(&mut self) {
        let is_stored = |set: &mut StoredSet| self.texts.opened(&set.id).is_none_or(Slot::is_saved);
        for set in self.unlisted.extract_if(.., is_stored) {
            self.list.edit(move |sets| {
                sets.retain(|other| other.id != set.id);
                sets.insert(0, set.clone());
            });
        }
    }

    pub(super) fn error(&self) -> Option<&SaveError> {
        self.texts.error().or(self.list.error.as_ref())
    }

    pub(super) fn is_saved(&self) -> bool {
        self.texts.is_saved() && self.list.is_saved() && self.unlisted.is_empty()
    }

    pub fn retry(&mut self) {
        self.texts.retry();
        self.list.retry();
        self.list_what_is_stored();
    }

    pub fn unsaved_copy(&self) -> Self {
        Self {
            list: self.list.unsaved_copy(),
            unlisted: self.unlisted.clone(),
            texts: self.texts.unsaved_copy(),
        }
    }
}

/// A system for a screen that shows sets, to run before it is spawned.
pub fn reload_sets(mut sets: ResMut<SavedSets>) {
    sets.reload();
}
