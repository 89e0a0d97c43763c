//! One document, kept in step with the store.
//!
//! A change is a function, and not a new value. To save it, the slot locks the store, reads the
//! document again, applies the function and writes the result. So it never overwrites what another
//! window has saved, and a change that could not be written can be applied again later.

use std::sync::Arc;

use bevy::log::warn;

use super::{
    SaveError, SharedStore,
    format::{self, DecodeError, Document},
};

/// A change to a document. It may be applied more than once, so repeating it must do no harm.
type Edit<T> = Arc<dyn Fn(&mut T) + Send + Sync>;

/// A named document, with the changes to it that are not stored yet.
pub struct Slot<T> {
    store: SharedStore,
    name: String,
    /// What the store held at the last sync, with the unsaved edits applied.
    pub value: T,
    pub error: Option<SaveError>,
    unsaved: Vec<Edit<T>>,
}

impl<T: Document> Slot<T> {
    pub fn open(name: impl Into<String>, store: &SharedStore) -> Self {
        let mut slot = Self {
            store: store.clone(),
            name: name.into(),
            value: T::default(),
            error: None,
            unsaved: Vec::new(),
        };
        slot.sync();
        slot
    }

    /// Changes the document, and saves it if the store allows.
    pub fn edit(&mut self, edit: impl Fn(&mut T) + Send + Sync + 'static) {
        edit(&mut self.value);
        self.unsaved.push(Arc::new(edit));
        self.sync();
    }

    /// Sets the whole document, whatever it was.
    pub fn replace(&mut self, value: T) {
        self.unsaved.clear();
        self.edit(move |old| old.clone_from(&value));
    }

    pub fn is_saved(&self) -> bool {
        self.unsaved.is_empty()
    }

    /// Tries again to store the unsaved edits, if there are any.
    pub fn retry(&mut self) {
        if !self.is_saved() {
            self.sync();
        }
    }

    /// A slot with the same unsaved edits. It is cheap, because it has no value until it is synced.
    pub fn unsaved_copy(&self) -> Self {
        Self {
            store: self.store.clone(),
            name: self.name.clone(),
            value: T::default(),
            error: None,
            unsaved: self.unsaved.clone(),
        }
    }

    /// Reads the document again, and writes the unsaved edits into it.
    pub fn sync(&mut self) {
        let store = self.store.clone();
        let mut result = Ok(());
        if let Err(error) = store.exclusively(&mut || result = self.read_and_write()) {
            // A store that cannot be locked cannot be written, but what it holds is still shown.
            let _ = self.read_and_replay();
            result = Err(error);
        }
        match result {
            Err(error) => self.report(error),
            // The player is still told of damage, even though saving works.
            Ok(()) if matches!(self.error, Some(SaveError::Damaged { .. })) => {}
            Ok(()) => self.error = None,
        }
    }

    fn read_and_write(&mut self) -> Result<(), SaveError> {
        let stored = self.read_and_replay()?;
        if self.value != stored {
            if self.value == T::default() {
                self.store.remove(&self.name)?;
            } else {
                self.store.write(&self.name, format::encode(&self.value).to_string().as_bytes())?;
            }
        }
        self.unsaved.clear();
        Ok(())
    }

    /// Rebuilds the value from the store and the unsaved edits. Returns what the store holds.
    fn read_and_replay(&mut self) -> Result<T, SaveError> {
        let stored = self.read()?;
        self.value = stored.clone();
        for edit in &self.unsaved {
            edit(&mut self.value);
        }
        Ok(stored)
    }

    fn read(&mut self) -> Result<T, SaveError> {
        let Some(bytes) = self.store.read(&self.name)? else { return Ok(T::default()) };
        match format::decode(&self.name, format::parse(&bytes)) {
            Ok(document) => Ok(document),
            Err(DecodeError::Newer) => Err(SaveError::Newer(self.name.clone())),
            Err(DecodeError::Damaged(salvaged)) => {
                let copy = self.keep_copy(&bytes)?;
                self.report(SaveError::Damaged { name: self.name.clone(), copy });
                Ok(salvaged.unwrap_or_default())
            }
        }
    }

    /// Stores damaged bytes under a name of their own, unless it already has. Returns that name.
    fn keep_copy(&self, bytes: &[u8]) -> Result<String, SaveError> {
        let mut number = 1;
        loop {
            let name = format!("{}-damaged-{number}", self.name);
            match self.store.read(&name)? {
                None => return self.store.write(&name, bytes).map(|()| name),
                Some(kept) if kept == bytes => return Ok(name),
                Some(_) => number += 1,
            }
        }
    }

    fn report(&mut self, error: SaveError) {
        if self.error.as_ref() != Some(&error) {
            warn!("{}: {error:?}", self.name);
            self.error = Some(error);
        }
    }
}
