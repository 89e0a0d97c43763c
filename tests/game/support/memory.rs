//! A store in memory, which tests can look into and fill up.

use std::{
    collections::BTreeMap,
    io::{self, ErrorKind},
    sync::{
        Arc, Mutex,
        atomic::{AtomicUsize, Ordering},
    },
};

use breakout::storage::Store;

use super::{Game, headless};

pub type Documents = BTreeMap<String, Vec<u8>>;

/// Its clones are the same store.
#[derive(Clone)]
pub struct Memory {
    documents: Arc<Mutex<Documents>>,
    largest: Arc<AtomicUsize>,
}

impl Memory {
    pub fn new() -> Self {
        Self::of(Documents::new())
    }

    pub fn of(documents: Documents) -> Self {
        Self { documents: Arc::new(documents.into()), largest: Arc::new(usize::MAX.into()) }
    }

    pub fn documents(&self) -> Documents {
        self.documents.lock().unwrap().clone()
    }

    /// From now on a document of more bytes than this finds the store full.
    pub fn limit(&self, bytes: usize) {
        self.largest.store(bytes, Ordering::Relaxed);
    }

    /// Another window on this store.
    pub fn open(&self) -> Game {
        Game::of(headless(self.clone()))
    }
}

impl Store for Memory {
    fn names(&self) -> io::Result<Vec<String>> {
        Ok(self.documents.lock().unwrap().keys().cloned().collect())
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.documents.lock().unwrap().get(name).cloned())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        if bytes.len() > self.largest.load(Ordering::Relaxed) {
            return Err(ErrorKind::StorageFull.into());
        }
        self.documents.lock().unwrap().insert(name.to_owned(), bytes.to_owned());
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.documents.lock().unwrap().remove(name);
        Ok(())
    }

    fn exclusively(&self, work: &mut dyn FnMut()) -> io::Result<()> {
        work();
        Ok(())
    }
}
