//! One document, kept in step with its store without ever losing what is there.

use std::{
    io::{self, ErrorKind},
    sync::Arc,
};

use bevy::log::warn;
use thiserror::Error;

use super::{
    Store,
    format::{self, Document, Unreadable},
};

/// The messages are written for the player.
#[derive(Clone, Debug, Error, PartialEq)]
pub enum Trouble {
    #[error("Changes are not being saved: {0}.")]
    Unavailable(String),
    #[error("Changes are not being saved: the storage is full.")]
    Full,
    #[error(
        "\"{0}\" was saved by a newer version. It is left alone, and changes to it are not saved."
    )]
    Newer(String),
    #[error("The saved \"{0}\" could not be read in full. It is kept as \"{1}\".")]
    Damaged(String, String),
}

impl From<io::Error> for Trouble {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
                Self::Full
            }
            _ => Self::Unavailable(error.to_string()),
        }
    }
}

type Edit<T> = Arc<dyn Fn(&mut T) + Send + Sync>;

pub struct Slot<T> {
    name: String,
    pub value: T,
    pub trouble: Option<Trouble>,
    /// Edits that the store does not hold yet. They are replayed on what it does hold, so neither
    /// a failed write nor another window's write is lost. Each must be safe to repeat.
    unsaved: Vec<Edit<T>>,
}

impl<T: Document> Slot<T> {
    pub fn open(name: impl Into<String>, store: &dyn Store) -> Self {
        let mut slot =
            Self { name: name.into(), value: T::default(), trouble: None, unsaved: Vec::new() };
        slot.sync(store);
        slot
    }

    pub fn edit(&mut self, store: &dyn Store, edit: impl Fn(&mut T) + Send + Sync + 'static) {
        edit(&mut self.value);
        self.unsaved.push(Arc::new(edit));
        self.sync(store);
    }

    pub fn replace(&mut self, store: &dyn Store, value: T)
    where
        T: Send + Sync + 'static,
    {
        self.unsaved.clear();
        self.edit(store, move |old| old.clone_from(&value));
    }

    pub fn is_saved(&self) -> bool {
        self.unsaved.is_empty()
    }

    /// Tries again to store what is not stored yet.
    pub fn retry(&mut self, store: &dyn Store) {
        if !self.is_saved() {
            self.sync(store);
        }
    }

    /// A slot with the same unsaved edits. It is cheap, because it has no value until it is synced.
    pub fn unsaved_copy(&self) -> Self {
        let (name, unsaved) = (self.name.clone(), self.unsaved.clone());
        Self { name, value: T::default(), trouble: None, unsaved }
    }

    pub fn sync(&mut self, store: &dyn Store) {
        let mut result = Ok(());
        if let Err(error) = store.exclusively(&mut || result = self.read_and_write(store)) {
            // A store that cannot be locked cannot be written, but what it holds is still shown.
            let _ = self.read_and_replay(store);
            result = Err(error.into());
        }
        match result {
            Err(trouble) => self.report(trouble),
            // Damage stays on show, but a store that works again is no longer news.
            Ok(()) => drop(self.trouble.take_if(|old| !matches!(old, Trouble::Damaged(..)))),
        }
    }

    fn read_and_write(&mut self, store: &dyn Store) -> Result<(), Trouble> {
        let stored = self.read_and_replay(store)?;
        if self.value != stored && self.value == T::default() {
            store.remove(&self.name)?;
        } else if self.value != stored {
            store.write(&self.name, format::encode(&self.value).to_string().as_bytes())?;
        }
        self.unsaved.clear();
        Ok(())
    }

    /// Rebuilds the value from the store and the unsaved edits, and gives what the store holds.
    fn read_and_replay(&mut self, store: &dyn Store) -> Result<T, Trouble> {
        let stored = self.read(store)?;
        self.value = stored.clone();
        self.unsaved.iter().for_each(|edit| edit(&mut self.value));
        Ok(stored)
    }

    fn read(&mut self, store: &dyn Store) -> Result<T, Trouble> {
        let Some(bytes) = store.read(&self.name)? else { return Ok(T::default()) };
        match format::decode(format::parse(&bytes)) {
            Ok(document) => Ok(document),
            Err(Unreadable::Newer) => Err(Trouble::Newer(self.name.clone())),
            Err(Unreadable::Damaged(salvaged)) => {
                let copy = self.keep_copy(store, &bytes)?;
                self.report(Trouble::Damaged(self.name.clone(), copy));
                Ok(salvaged.unwrap_or_default())
            }
        }
    }

    /// Keeps damaged bytes under a name of their own, once, and gives that name.
    fn keep_copy(&self, store: &dyn Store, bytes: &[u8]) -> io::Result<String> {
        let mut number = 1;
        loop {
            let name = format!("{}-damaged-{number}", self.name);
            match store.read(&name)? {
                None => return store.write(&name, bytes).map(|()| name),
                Some(kept) if kept == bytes => return Ok(name),
                Some(_) => number += 1,
            }
        }
    }

    fn report(&mut self, trouble: Trouble) {
        if self.trouble.as_ref() != Some(&trouble) {
            warn!("{}: {trouble}", self.name);
            self.trouble = Some(trouble);
        }
    }
}
