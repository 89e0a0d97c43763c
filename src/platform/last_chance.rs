//! Saves when there will be no further frame: a closed tab, a lost display, a render error.
//!
//! The `World` cannot be reached by then, so each frame leaves here what would be lost.

use std::sync::{Mutex, PoisonError};

use bevy::prelude::*;

use crate::{runs::Unsaved, storage::Saving};

static UNSAVED: Mutex<Option<Unsaved>> = Mutex::new(None);

pub fn plugin(app: &mut App) {
    app.add_systems(Last, leave_what_is_unsaved.after(Saving));
}

fn leave_what_is_unsaved(world: &mut World) {
    let unsaved = Unsaved::capture(world);
    *UNSAVED.lock().unwrap_or_else(PoisonError::into_inner) = unsaved;
}

pub fn save() {
    // The lock is held throughout, so that a second caller waits for the first.
    let mut unsaved = UNSAVED.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(unsaved) = unsaved.take() {
        unsaved.save();
    }
}
