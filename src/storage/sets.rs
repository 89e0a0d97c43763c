//! The level sets that the player has made or opened.

use super::{Saves, StoredSet, Trouble, slot::Slot};
use crate::levels::{Course, SetId};

impl Saves {
    /// The latest first.
    pub fn sets(&self) -> &[StoredSet] {
        &self.sets.value
    }

    /// As the store holds it now, which is empty for a set that it does not hold.
    pub fn text_of(&mut self, id: SetId) -> &str {
        let slot = self.levels.entry(id).and_modify(|slot| slot.sync(&*self.store));
        &slot.or_insert_with(|| Slot::open(Course::Set(id).to_string(), &*self.store)).value
    }

    pub fn keep_set(&mut self, set: StoredSet, text: String) {
        self.write_levels(set.id, text);
        let list = move |sets: &mut Vec<StoredSet>| {
            sets.retain(|other| other.id != set.id);
            sets.insert(0, set.clone());
        };
        self.sets.edit(&*self.store, Box::new(list));
    }

    /// Its scores stay, for the day that the same file is opened again.
    pub fn delete_set(&mut self, id: SetId) {
        // The levels go first, or another window could list them again as strays.
        self.write_levels(id, String::new());
        self.sets.edit(&*self.store, Box::new(move |sets| sets.retain(|set| set.id != id)));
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
            self.sets.edit(&*self.store, Box::new(list));
        }
    }

    fn write_levels(&mut self, id: SetId, text: String) {
        let open = || Slot::open(Course::Set(id).to_string(), &*self.store);
        self.levels.entry(id).or_insert_with(open).replace(&*self.store, text);
    }
}
