//! Documents as items in the browser's `localStorage`.

use super::{SaveError, Store};

/// The browser's [`Store`].
pub struct LocalStorage;

fn storage() -> Result<web_sys::Storage, SaveError> {
    let storage = web_sys::window().and_then(|window| window.local_storage().ok().flatten());
    storage.ok_or(SaveError::BrowserBlocks)
}

/// Starts each of this game's keys, because other games on the same host share the storage.
const PREFIX: &str = "breakout/";

fn key(name: &str) -> String {
    format!("{PREFIX}{name}")
}

impl Store for LocalStorage {
    fn names(&self) -> Result<Vec<String>, SaveError> {
        let storage = storage()?;
        let keys = (0..).map_while(|index| storage.key(index).ok().flatten());
        Ok(keys.filter_map(|key| Some(key.strip_prefix(PREFIX)?.to_owned())).collect())
    }

    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, SaveError> {
        let item = storage()?.get_item(&key(name));
        Ok(item.map_err(|_| SaveError::BrowserCannotRead)?.map(String::into_bytes))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), SaveError> {
        let written = storage()?.set_item(&key(name), &String::from_utf8_lossy(bytes));
        written.map_err(|_| SaveError::Full)
    }

    fn remove(&self, name: &str) -> Result<(), SaveError> {
        storage()?.remove_item(&key(name)).map_err(|_| SaveError::BrowserBlocks)
    }

    /// `localStorage` has no lock, so this only does the work. That is safe enough: each edit reads
    /// the item just before it writes it, and one player cannot finish two games in that instant.
    fn exclusively(&self, work: &mut dyn FnMut()) -> Result<(), SaveError> {
        work();
        Ok(())
    }
}
