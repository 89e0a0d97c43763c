//! A document as JSON, and the steps that bring an older one up to date. See `docs/saves.md`.

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

/// The version of the format.
const VERSION: u64 = 2;

pub trait Document: Clone + Default + PartialEq + Serialize + DeserializeOwned {
    /// Whether the values make sense, beyond having the right types.
    fn is_sound(&self) -> bool {
        true
    }

    /// What can be kept of data that does not read as a whole.
    fn salvage(_: &Value) -> Option<Self> {
        None
    }

    /// Changes data of this version into data of the next.
    fn migrate(_version: u64, _data: &mut Value) {}
}

pub enum Unreadable<T> {
    Newer,
    /// With what could be kept of it.
    Damaged(Option<T>),
}

pub fn encode(document: &impl Document) -> Value {
    json!({ "version": VERSION, "data": document })
}

pub fn decode<T: Document>(mut stored: Value) -> Result<T, Unreadable<T>> {
    let version = stored["version"].as_u64().filter(|&version| version > 0);
    if version > Some(VERSION) {
        return Err(Unreadable::Newer);
    }
    let Some(data) = stored.get_mut("data") else { return Err(Unreadable::Damaged(None)) };
    (version.unwrap_or(VERSION)..VERSION).for_each(|version| T::migrate(version, data));
    match T::deserialize(&*data) {
        Ok(document) if version.is_some() && document.is_sound() => Ok(document),
        _ => Err(Unreadable::Damaged(T::salvage(data))),
    }
}

/// The JSON in a file, or `Null` if there is none. An editor may have put a byte-order mark first.
pub fn parse(bytes: &[u8]) -> Value {
    let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    serde_json::from_slice(json).unwrap_or_default()
}
