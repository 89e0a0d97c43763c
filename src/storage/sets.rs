//! The level sets that the player has made or opened.

use super::{Saves, StoredSet, Trouble, slot::Slot};
use crate::levels::{Course, SetId};

impl Saves {
    /// The latest first.
    pub fn sets(&self) -> Vec<StoredSet> {
        [&self.unlisted[..], &self.sets.value].concat()
    }

    /// As the store holds it now, which is empty for a set that it does not hold.
    pub fn text_of(&mut self, id: SetId) -> &str {
        let slot = self.levels.entry(id).and_modify(|slot| slot.sync(&*self.store));
        &slot.or_insert_with(|| Slot::open(Course::Set(id).to_string(), &*self.store)).value
    }

    /// Stores a set's levels, and puts it first in the list. A set that is there keeps its name.
    pub fn keep_set(&mut self, set: StoredSet, text: String) {
        let id = set.id;
        self.write_levels(id, text);
        self.sets.edit(&*self.store, move |sets| sets.sort_by_key(|set| set.id != id));
        if self.sets().iter().all(|set| set.id != id) {
            self.unlisted.insert(0, set);
        }
        self.list_what_is_stored();
    }

    /// Keeps a set that exists elsewhere, and says whether it did. If there is no room for the
    /// whole of it, nothing of it stays.
    pub fn keep_set_if_it_fits(&mut self, set: StoredSet, text: String) -> bool {
        let (id, is_new) = (set.id, self.text_of(set.id).is_empty());
        self.keep_set(set, text);
        let is_full =
            [&self.levels[&id].trouble, &self.sets.trouble].contains(&&Some(Trouble::Full));
        if is_new && is_full {
            self.write_levels(id, String::new());
            self.unlist(id);
        }
        !(is_new && is_full)
    }

    pub fn rename_set(&mut self, id: SetId, name: String) {
        let rename = move |sets: &mut Vec<StoredSet>| {
            sets.iter_mut().filter(|set| set.id == id).for_each(|set| set.name.clone_from(&name));
        };
        rename(&mut self.unlisted);
        self.sets.edit(&*self.store, rename);
    }

    /// Its scores stay, for the day that the same file is opened again.
    pub fn delete_set(&mut self, id: SetId) {
        // The levels go first, or another window could list them again as strays.
        self.write_levels(id, String::new());
        self.unlist(id);
        if let Some(run) = self.run_of(Course::Set(id)).map(|run| run.id) {
            self.end_run(Course::Set(id), run);
        }
    }

    /// Lists the stored levels that a damaged or missing list has lost, so that they can be played.
    pub(super) fn list_stray_sets(&mut self) {
        if matches!(self.sets.trouble, Some(Trouble::Newer(_))) {
            return;
        }
        for name in self.store.names().unwrap_or_default() {
            let Ok(Course::Set(id)) = Course::try_from(name.clone()) else { continue };
            // A store that cannot be written still holds what was deleted here.
            let is_deleted = self.levels.get(&id).is_some_and(|slot| slot.value.is_empty());
            if is_deleted || self.sets().iter().any(|set| set.id == id) {
                continue;
            }
            let text: String = Slot::open(name, &*self.store).value;
            if text.is_empty() {
                continue;
            }
            // Only a set from a file or a code has the id of its own text.
            let is_own = id != SetId::of(text.as_bytes());
            let list = move |sets: &mut Vec<StoredSet>| {
                if sets.iter().all(|set| set.id != id) {
                    let name = format!("Recovered {}", sets.len() + 1);
                    sets.push(StoredSet { id, name, is_own });
                }
            };
            self.sets.edit(&*self.store, list);
        }
    }

    /// Lists each new set whose levels have been stored, so that the list names no lost set.
    pub(super) fn list_what_is_stored(&mut self) {
        let is_stored = |set: &mut StoredSet| self.levels.get(&set.id).is_none_or(Slot::is_saved);
        for set in self.unlisted.extract_if(.., is_stored) {
            self.sets.edit(&*self.store, move |sets| {
                sets.retain(|other| other.id != set.id);
                sets.insert(0, set.clone());
            });
        }
    }

    fn unlist(&mut self, id: SetId) {
        self.unlisted.retain(|set| set.id != id);
        self.sets.edit(&*self.store, move |sets| sets.retain(|set| set.id != id));
    }

    fn write_levels(&mut self, id: SetId, text: String) {
        let open = || Slot::open(Course::Set(id).to_string(), &*self.store);
        self.levels.entry(id).or_insert_with(open).replace(&*self.store, text);
    }
}
