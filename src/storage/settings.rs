//! The stored settings. The game changes the [`Settings`] resource, and each change is saved here.

use bevy::prelude::*;
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::{
    SaveError, SharedStore,
    format::Document,
    migrations::{self, Migration},
    slot::Slot,
};
use crate::app::settings::Settings;

pub(super) const SETTINGS_DOCUMENT: &str = "settings";

/// Some of the fields of [`Settings`], by name.
type Fields = Map<String, Value>;

impl Document for Settings {
    const MIGRATIONS: &[Migration] = migrations::SETTINGS;

    /// Starts from the defaults and tries each stored value alone, so a bad one costs no other.
    fn salvage(stored: &Value) -> Option<Self> {
        let mut good = json!(Self::default());
        // The path of each value, such as `/muted` or `/keys/left`.
        let mut paths: Vec<String> = Vec::new();
        for (name, value) in good.as_object()? {
            match value.as_object() {
                Some(group) => paths.extend(group.keys().map(|part| format!("/{name}/{part}"))),
                None => paths.push(format!("/{name}")),
            }
        }
        for path in paths {
            let Some(value) = stored.pointer(&path) else { continue };
            let mut candidate = good.clone();
            *candidate.pointer_mut(&path)? = value.clone();
            if Self::deserialize(&candidate).is_ok() {
                good = candidate;
            }
        }
        Self::deserialize(&good).ok()
    }
}

/// The settings' document.
#[derive(Resource)]
pub struct SavedSettings {
    slot: Slot<Settings>,
    /// The [`Settings`] resource as it was when it was last saved, to find what has changed since.
    last_seen: Settings,
}

impl SavedSettings {
    pub(super) fn open(store: &SharedStore) -> Self {
        let slot: Slot<Settings> = Slot::open(SETTINGS_DOCUMENT, store);
        Self { last_seen: slot.value.clone(), slot }
    }

    pub(super) fn last_seen(&self) -> &Settings {
        &self.last_seen
    }

    pub(super) fn error(&self) -> Option<&SaveError> {
        self.slot.error.as_ref()
    }

    pub(super) fn is_saved(&self) -> bool {
        self.slot.is_saved()
    }

    pub fn retry(&mut self) {
        self.slot.retry();
    }

    pub fn unsaved_copy(&self) -> Self {
        Self { slot: self.slot.unsaved_copy(), last_seen: self.last_seen.clone() }
    }
}

/// Stores only the fields that changed, so that another window's changes to the others are kept.
pub(super) fn save_changes(settings: Res<Settings>, mut saved: ResMut<SavedSettings>) {
    if *settings != saved.last_seen {
        let changes = differences(&saved.last_seen, &settings);
        saved.slot.edit(move |stored| apply(&changes, stored));
        saved.last_seen = settings.clone();
    }
}

/// Takes from `other` each setting that is still at its default in `settings`.
pub(super) fn merge(settings: &mut Settings, other: &Settings) {
    let mut changes = differences(&default(), other);
    changes.extend(differences(&default(), settings));
    apply(&changes, settings);
}

/// The fields of `after` that differ from those of `before`.
fn differences(before: &Settings, after: &Settings) -> Fields {
    let before = fields_of(before);
    let mut fields = fields_of(after);
    fields.retain(|name, value| before[name] != *value);
    fields
}

fn apply(changes: &Fields, settings: &mut Settings) {
    let mut fields = fields_of(settings);
    fields.extend(changes.clone());
    *settings =
        Settings::deserialize(&Value::Object(fields)).expect("each field came from settings");
}

fn fields_of(settings: &Settings) -> Fields {
    json!(settings).as_object().cloned().unwrap_or_default()
}
