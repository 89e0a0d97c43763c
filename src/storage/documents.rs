//! What makes each saved thing sound, and what can be rescued from a damaged one.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;

use super::{Records, RunId, Scores, slot::Document};
use crate::{
    levels::{Course, SetId},
    rules::Snapshot,
    settings::Settings,
};

impl Document for Records {
    fn salvage(stored: &Value) -> Option<Self> {
        let table = |(course, scores): (&String, &Value)| {
            let scores = Scores {
                entries: readable_items(&scores["entries"]),
                furthest_level: u32::deserialize(&scores["furthest_level"]).unwrap_or_default(),
                is_finished: scores["is_finished"] == true,
            };
            Some((Course::try_from(course.clone()).ok()?, scores))
        };
        let tables = stored["tables"].as_object().into_iter().flatten().filter_map(table).collect();
        Some(Self { tables, unfinished: readable_items(&stored["unfinished"]) })
    }
}

fn readable_items<T: DeserializeOwned>(list: &Value) -> Vec<T> {
    list.as_array().into_iter().flatten().filter_map(|item| T::deserialize(item).ok()).collect()
}

/// A set that the game holds the levels of.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredSet {
    pub id: SetId,
    pub name: String,
    /// It was made here, and did not come from a file or a code.
    pub is_own: bool,
}

impl Document for Vec<StoredSet> {
    fn salvage(stored: &Value) -> Option<Self> {
        Some(readable_items(stored))
    }
}

/// The levels of a stored set, in their text format.
impl Document for String {}

impl Document for Settings {
    /// Tries each stored setting and binding on its own, so that a bad one costs no other.
    fn salvage(stored: &Value) -> Option<Self> {
        let mut good = serde_json::to_value(Self::default()).ok()?;
        let mut places: Vec<String> = Vec::new();
        for (name, value) in good.as_object()? {
            match value.as_object() {
                Some(group) => places.extend(group.keys().map(|part| format!("/{name}/{part}"))),
                None => places.push(format!("/{name}")),
            }
        }
        for place in places {
            let Some(value) = stored.pointer(&place) else { continue };
            let mut trial = good.clone();
            *trial.pointer_mut(&place)? = value.clone();
            if Self::deserialize(&trial).is_ok() {
                good = trial;
            }
        }
        Self::deserialize(&good).ok()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedRun {
    pub id: RunId,
    pub course: Course,
    pub court: Snapshot,
}

impl Document for Option<SavedRun> {
    fn is_sound(&self) -> bool {
        self.as_ref().is_none_or(|run| run.court.is_playable())
    }
}
