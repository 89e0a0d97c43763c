//! What outlives the process: scores, settings, unfinished runs and level sets. Each of the four
//! is a resource of its own.
//!
//! They are kept as JSON documents in a [`Store`]: a folder on the desktop, and `localStorage` in a
//! browser. `docs/saves.md` has the format. This folder does not decide when a run is saved.

mod all;
pub mod backup;
mod error;
#[cfg(not(target_family = "wasm"))]
mod folder;
mod format;
mod gauntlet_record;
mod level_record;
#[cfg(target_family = "wasm")]
mod local_storage;
mod migrations;
mod runs;
mod score_table;
mod scores;
mod sets;
mod settings;
mod slot;
mod slots;

use std::sync::Arc;

use bevy::{prelude::*, window::ExitSystems};

pub use all::{AllSaves, SaveStatus};
pub use error::SaveError;
#[cfg(not(target_family = "wasm"))]
pub use folder::Folder;
pub use gauntlet_record::{GauntletRecord, PastRun};
pub use level_record::{LevelRecord, Medal};
#[cfg(target_family = "wasm")]
pub use local_storage::LocalStorage;
pub use runs::{RunId, SaveOutcome, SavedRun, SavedRuns};
pub use score_table::{ScoreEntry, ScoreTable};
pub use scores::{SavedScores, reload_scores};
pub use sets::{SavedSets, StoredSet, reload_sets};
pub use settings::SavedSettings;

use crate::app::settings::Settings;

/// Reads a store into the four resources, and into [`Settings`].
pub fn open(world: &mut World, store: impl Store) {
    store.clear_leftovers();
    let store: SharedStore = Arc::new(store);
    let settings = SavedSettings::open(&store);
    world.insert_resource(settings.last_seen().clone());
    world.insert_resource(settings);
    world.insert_resource(SavedScores::open(&store));
    world.insert_resource(SavedRuns::open(&store));
    world.insert_resource(SavedSets::open(&store));
}

pub fn plugin(app: &mut App) {
    app.configure_sets(Last, Saving.after(ExitSystems)).add_systems(
        Last,
        settings::save_changes.in_set(Saving).run_if(resource_changed::<Settings>),
    );
}

/// The systems that save at the end of a frame. They run after Bevy has decided whether to exit.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Saving;

/// A place for named documents.
pub trait Store: Send + Sync + 'static {
    fn names(&self) -> Result<Vec<String>, SaveError>;

    /// Returns `None` if there is no such document.
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, SaveError>;

    /// Replaces the document whole, or not at all.
    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), SaveError>;

    fn remove(&self, name: &str) -> Result<(), SaveError>;

    /// Runs `work` while no other copy of the game can use the store.
    fn exclusively(&self, work: &mut dyn FnMut()) -> Result<(), SaveError>;

    /// Removes the temporary files of a write during which the game was killed.
    fn clear_leftovers(&self) {}
}

type SharedStore = Arc<dyn Store>;
