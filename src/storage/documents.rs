//! What makes each saved thing sound, how an older one is migrated, and what can be rescued from a
//! damaged one.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};

use super::{Records, RunId, Scores, format::Document};
use crate::{
    levels::{Course, SetId, text::MAX_SET_LEVELS},
    rules::Snapshot,
    settings::Settings,
};

impl Document for Records {
    fn salvage(stored: &Value) -> Option<Self> {
        let table = |(course, scores): (&String, &Value)| {
            let scores = Scores {
                entries: readable_items(&scores["entries"]),
                furthest_level: u32::deserialize(&scores["furthest_level"]).unwrap_or_default(),
                cleared: readable_items(&scores["cleared"]).into_iter().collect(),
            };
            Some((Course::try_from(course.clone()).ok()?, scores))
        };
        let tables = stored["tables"].as_object().into_iter().flatten().filter_map(table).collect();
        Some(Self { tables, unfinished: readable_items(&stored["unfinished"]) })
    }

    /// Version 1 took every level before the furthest as cleared, and kept no list of them.
    fn migrate(version: u64, data: &mut Value) {
        let tables = data.get_mut("tables").and_then(Value::as_object_mut).filter(|_| version == 1);
        for scores in tables.into_iter().flat_map(Map::values_mut).filter_map(Value::as_object_mut)
        {
            let furthest = scores.get("furthest_level").and_then(Value::as_u64).unwrap_or(0);
            scores.insert("cleared".to_owned(), (1..furthest).take(MAX_SET_LEVELS).collect());
        }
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

impl SavedRun {
    /// Whether it has been played at all, so that replacing it would cost something.
    pub fn has_progress(&self) -> bool {
        self.court.ticks_played() > 0 || self.court.run.score > 0
    }
}

impl Document for Option<SavedRun> {
    fn is_sound(&self) -> bool {
        self.as_ref().is_none_or(|run| run.court.is_playable())
    }
}
