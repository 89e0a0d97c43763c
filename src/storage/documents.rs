//! What makes each saved thing sound, and what can be rescued from a damaged one.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{RunId, Scores, slot::Document};
use crate::{rules::Snapshot, settings::Settings};

impl Document for Scores {}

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
    pub court: Snapshot,
}

impl Document for Option<SavedRun> {
    fn is_sound(&self) -> bool {
        self.as_ref().is_none_or(|run| run.court.is_playable())
    }
}
