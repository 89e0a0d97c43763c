//! One document, kept in step with its store without ever losing what is there.

use std::io;

use bevy::log::warn;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;
use thiserror::Error;

use super::Store;

/// The version of the format, which `docs/saves.md` describes.
const VERSION: u64 = 1;

pub trait Document: Clone + Default + PartialEq + Serialize + DeserializeOwned {
    /// Whether the values make sense, beyond having the right types.
    fn is_sound(&self) -> bool {
        true
    }

    /// What can be kept of data that does not read as a whole.
    fn salvage(_: &Value) -> Option<Self> {
        None
    }
}

/// The messages are written for the player.
#[derive(Clone, Debug, Error, PartialEq)]
pub enum Trouble {
    #[error("Scores and progress are not being saved: {0}.")]
    Unavailable(String),
    #[error(
        "\"{0}\" was saved by a newer version. It is left alone, and changes to it are not saved."
    )]
    Newer(String),
    #[error("The saved \"{0}\" could not be read in full. It is kept as \"{1}\".")]
    Damaged(String, String),
}

impl From<io::Error> for Trouble {
    fn from(error: io::Error) -> Self {
        Self::Unavailable(error.to_string())
    }
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u64,
    data: T,
}

#[derive(Deserialize)]
struct Header {
    version: u64,
}

type Edit<T> = Box<dyn Fn(&mut T) + Send + Sync>;

pub struct Slot<T> {
    name: String,
    pub value: T,
    pub trouble: Option<Trouble>,
    /// Edits that the store does not hold yet. They are replayed on what it does hold, so neither
    /// a failed write nor another window's write is lost.
    unsaved: Vec<Edit<T>>,
}

impl<T: Document> Slot<T> {
    pub fn open(name: impl Into<String>, store: &dyn Store) -> Self {
        let mut slot =
            Self { name: name.into(), value: T::default(), trouble: None, unsaved: Vec::new() };
        slot.sync(store);
        slot
    }

    pub fn edit(&mut self, store: &dyn Store, edit: Edit<T>) {
        edit(&mut self.value);
        self.unsaved.push(edit);
        self.sync(store);
    }

    pub fn replace(&mut self, store: &dyn Store, value: T)
    where
        T: Send + Sync + 'static,
    {
        self.unsaved.clear();
        self.edit(store, Box::new(move |old| old.clone_from(&value)));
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
            let envelope = Envelope { version: VERSION, data: &self.value };
            store.write(&self.name, &serde_json::to_vec(&envelope).map_err(io::Error::from)?)?;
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
        let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
        if serde_json::from_slice(json).is_ok_and(|header: Header| header.version > VERSION) {
            return Err(Trouble::Newer(self.name.clone()));
        }
        match serde_json::from_slice::<Envelope<T>>(json) {
            Ok(Envelope { version: VERSION, data }) if data.is_sound() => Ok(data),
            _ => {
                let copy = self.keep_copy(store, &bytes)?;
                self.report(Trouble::Damaged(self.name.clone(), copy));
                let parts = serde_json::from_slice::<Value>(json).ok();
                Ok(parts.and_then(|parts| T::salvage(&parts["data"])).unwrap_or_default())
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
