//! Loads the `Settings` resource, and stores each change to it.

use bevy::prelude::*;
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::{Saves, Saving};
use crate::settings::Settings;

pub fn plugin(app: &mut App) {
    let settings = app.world().resource::<Saves>().settings.value.clone();
    let mut before = settings.clone();
    // Only the fields that changed are stored, so that another window's changes hold too.
    let save_changes = move |settings: Res<Settings>, mut saves: ResMut<Saves>| {
        if *settings != before {
            saves.edit_settings(differences(&before, &settings));
            before = settings.clone();
        }
    };
    app.insert_resource(settings)
        .add_systems(Last, save_changes.in_set(Saving).run_if(resource_changed::<Settings>));
}

impl Saves {
    fn edit_settings(&mut self, changes: Map<String, Value>) {
        self.settings.edit(&*self.store, move |stored| apply(&changes, stored));
    }
}

/// Takes from `other` each setting that is still at its default here.
pub(super) fn merge(settings: &mut Settings, other: &Settings) {
    let mut changes = differences(&default(), other);
    changes.extend(differences(&default(), settings));
    apply(&changes, settings);
}

/// The fields of `after` that differ from those of `before`.
fn differences(before: &Settings, after: &Settings) -> Map<String, Value> {
    let (before, mut fields) = (fields_of(before), fields_of(after));
    fields.retain(|name, value| before[name] != *value);
    fields
}

fn apply(changes: &Map<String, Value>, settings: &mut Settings) {
    let mut fields = fields_of(settings);
    fields.extend(changes.clone());
    *settings =
        Settings::deserialize(&Value::Object(fields)).expect("each field came from settings");
}

fn fields_of(settings: &Settings) -> Map<String, Value> {
    json!(settings).as_object().cloned().unwrap_or_default()
}
