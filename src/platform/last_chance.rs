//! Saves when there will be no further frame: a closed tab, a lost display, a render error.
//!
//! The `World` cannot be reached by then, so each frame copies the unsaved data into a static.

use std::sync::{Mutex, PoisonError};

use bevy::prelude::*;

use crate::{runs::Unsaved, storage::Saving};

/// What was still unsaved at the end of the latest frame.
static UNSAVED: Mutex<Option<Unsaved>> = Mutex::new(None);

pub fn plugin(app: &mut App) {
    app.add_systems(Last, capture_unsaved.after(Saving));
}

fn capture_unsaved(world: &mut World) {
    let unsaved = Unsaved::capture(world);
    *UNSAVED.lock().unwrap_or_else(PoisonError::into_inner) = unsaved;
}

/// Saves what the latest frame left unsaved. It can be called from any thread, and more than once.
pub fn save() {
    // The lock is held throughout, so that a second caller waits for the first.
    let mut unsaved = UNSAVED.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(unsaved) = unsaved.take() {
        unsaved.save();
    }
}
