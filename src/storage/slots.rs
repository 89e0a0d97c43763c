//! A family of documents, such as the saved runs of all modes.

use std::{collections::BTreeMap, fmt::Display};

use super::{SaveError, SharedStore, format::Document, slot::Slot};

/// Documents of one type, each under a key. They are opened when they are first needed.
pub struct Slots<Key, T> {
    store: SharedStore,
    /// A document's name is this and then its key.
    prefix: &'static str,
    opened: BTreeMap<Key, Slot<T>>,
}

impl<Key: Clone + Ord + Display, T: Document> Slots<Key, T> {
    pub fn new(prefix: &'static str, store: &SharedStore) -> Self {
        Self { store: store.clone(), prefix, opened: BTreeMap::new() }
    }

    pub fn name_of(&self, key: &Key) -> String {
        format!("{}{key}", self.prefix)
    }

    /// The keys of the documents in the store, as text. Copies of damaged ones are among them.
    pub fn stored_keys(&self) -> Vec<String> {
        let names = self.store.names().unwrap_or_default();
        names.iter().filter_map(|name| name.strip_prefix(self.prefix)).map(String::from).collect()
    }

    /// The keys that have been opened. The store may have refused some of their documents.
    pub fn opened_keys(&self) -> impl Iterator<Item = &Key> {
        self.opened.keys()
    }

    /// A document's slot, if it has been opened.
    pub fn opened(&self, key: &Key) -> Option<&Slot<T>> {
        self.opened.get(key)
    }

    /// A document's slot, which is opened if it has not been.
    pub fn slot(&mut self, key: &Key) -> &mut Slot<T> {
        let name = self.name_of(key);
        self.opened.entry(key.clone()).or_insert_with(|| Slot::open(name, &self.store))
    }

    /// A document as the store holds it now.
    pub fn read(&mut self, key: &Key) -> &T {
        if let Some(slot) = self.opened.get_mut(key) {
            slot.sync();
        }
        &self.slot(key).value
    }

    /// Reads a document, and does not keep it in memory.
    pub fn peek(&self, key: &Key) -> T {
        Slot::open(self.name_of(key), &self.store).value
    }

    pub fn error(&self) -> Option<&SaveError> {
        self.opened.values().find_map(|slot| slot.error.as_ref())
    }

    pub fn is_saved(&self) -> bool {
        self.opened.values().all(Slot::is_saved)
    }

    pub fn retry(&mut self) {
        self.opened.values_mut().for_each(Slot::retry);
    }

    /// Copies only the slots that have unsaved edits. See [`Slot::unsaved_copy`].
    pub fn unsaved_copy(&self) -> Self {
        let unsaved = self.opened.iter().filter(|(_, slot)| !slot.is_saved());
        let opened = unsaved.map(|(key, slot)| (key.clone(), slot.unsaved_copy())).collect();
        Self { store: self.store.clone(), prefix: self.prefix, opened }
    }
}
