//! A document as JSON: `{"version": N, "data": …}`.

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

use super::migrations::Migration;

/// The version that is written. Raise it with any change to what is stored, and add a step to
/// `migrations.rs` for each document that changes.
const VERSION: u64 = 7;

/// A value that is stored under a name of its own.
pub trait Document:
    Clone + Default + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static
{
    /// The steps that bring older data of this type up to date, oldest first.
    const MIGRATIONS: &[Migration] = &[];

    /// Whether the values make sense in a document of this name, beyond having the right types.
    fn is_valid(&self, _name: &str) -> bool {
        true
    }

    /// Returns the parts that can still be read of data that is damaged.
    fn salvage(_: &Value) -> Option<Self> {
        None
    }
}

/// Why a document could not be decoded.
pub enum DecodeError<T> {
    /// A later version of the game wrote it.
    Newer,
    /// It is damaged. This holds what could be salvaged of it.
    Damaged(Option<T>),
}

pub fn encode(document: &impl Document) -> Value {
    json!({ "version": VERSION, "data": document })
}

/// Reads a document of this version or any older one.
pub fn decode<T: Document>(name: &str, mut stored: Value) -> Result<T, DecodeError<T>> {
    let version = stored["version"].as_u64().filter(|&version| version > 0);
    if version.is_some_and(|version| version > VERSION) {
        return Err(DecodeError::Newer);
    }
    let Some(data) = stored.get_mut("data") else { return Err(DecodeError::Damaged(None)) };
    let Some(version) = version else { return Err(DecodeError::Damaged(T::salvage(data))) };
    for migration in T::MIGRATIONS {
        if version < migration.to_version {
            (migration.apply)(data);
        }
    }
    match T::deserialize(&*data) {
        Ok(document) if document.is_valid(name) => Ok(document),
        _ => Err(DecodeError::Damaged(T::salvage(data))),
    }
}

/// The JSON in a file, or `Null` if it is not JSON. A text editor may have added a byte-order mark.
pub fn parse(bytes: &[u8]) -> Value {
    let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    serde_json::from_slice(json).unwrap_or_default()
}

/// The items of a damaged list that can still be read.
pub fn readable_items<T: DeserializeOwned>(list: &Value) -> Vec<T> {
    list.as_array().into_iter().flatten().filter_map(|item| T::deserialize(item).ok()).collect()
}
