//! A store in memory, which tests can look into and fill up.

use std::{
    collections::BTreeMap,
    sync::{
        Arc, Mutex,
        atomic::{AtomicUsize, Ordering},
    },
};

use breakout::storage::{SaveError, Store};

use super::{Game, headless};

/// The bytes of each stored document, by its name.
pub type Documents = BTreeMap<String, Vec<u8>>;

/// A [`Store`] in memory. Its clones share the same documents.
#[derive(Clone)]
pub struct Memory {
    documents: Arc<Mutex<Documents>>,
    size_limit: Arc<AtomicUsize>,
}

impl Memory {
    pub fn new() -> Self {
        Self::of(Documents::new())
    }

    /// A store that starts with these documents.
    pub fn of(documents: Documents) -> Self {
        Self { documents: Arc::new(documents.into()), size_limit: Arc::new(usize::MAX.into()) }
    }

    /// A copy of all that is stored.
    pub fn documents(&self) -> Documents {
        self.documents.lock().unwrap().clone()
    }

    /// Makes each later write of more than this many bytes fail, as on a full disk.
    pub fn limit(&self, bytes: usize) {
        self.size_limit.store(bytes, Ordering::Relaxed);
    }

    /// Launches a game that saves to this store. Two such games act as two windows.
    pub fn open(&self) -> Game {
        Game::of(headless(self.clone()))
    }
}

impl Store for Memory {
    fn names(&self) -> Result<Vec<String>, SaveError> {
        Ok(self.documents.lock().unwrap().keys().cloned().collect())
    }

    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, SaveError> {
        Ok(self.documents.lock().unwrap().get(name).cloned())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), SaveError> {
        if bytes.len() > self.size_limit.load(Ordering::Relaxed) {
            return Err(SaveError::Full);
        }
        self.documents.lock().unwrap().insert(name.to_owned(), bytes.to_owned());
        Ok(())
    }

    fn remove(&self, name: &str) -> Result<(), SaveError> {
        self.documents.lock().unwrap().remove(name);
        Ok(())
    }

    fn exclusively(&self, work: &mut dyn FnMut()) -> Result<(), SaveError> {
        work();
        Ok(())
    }
}
