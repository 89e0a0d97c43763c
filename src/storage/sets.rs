//! The level sets that the player has made or opened.

use super::{Saves, StoredSet, slot::Slot};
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
        self.sets.edit(&*self.store, Box::new(move |sets| sets.retain(|set| set.id != id)));
        self.write_levels(id, String::new());
        if let Some(run) = self.run_of(Course::Set(id)).map(|run| run.id) {
            self.end_run(Course::Set(id), run);
        }
    }

    fn write_levels(&mut self, id: SetId, text: String) {
        let open = || Slot::open(Course::Set(id).to_string(), &*self.store);
        self.levels.entry(id).or_insert_with(open).replace(&*self.store, text);
    }
}
