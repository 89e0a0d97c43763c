//! What outlives the process: scores, settings, unfinished runs and level sets.
//!
//! Each is a JSON document in a [`Store`], which is a folder natively and `localStorage` on the web.

pub mod backup;
mod documents;
#[cfg(not(target_family = "wasm"))]
mod folder;
mod format;
#[cfg(target_family = "wasm")]
mod local_storage;
mod progress;
mod scores;
mod sets;
mod settings;
mod slot;
mod unsaved;

use std::{collections::BTreeMap, io, sync::Arc};

use bevy::{prelude::*, window::ExitSystems};

pub use documents::{SavedRun, StoredSet};
#[cfg(not(target_family = "wasm"))]
pub use folder::Folder;
#[cfg(target_family = "wasm")]
pub use local_storage::LocalStorage;
pub use progress::{Overtaken, RunId, save_run};
pub use scores::{Entry, Records, Scores};
use slot::Slot;
pub use slot::Trouble;
pub use unsaved::Unsaved;

use crate::{
    levels::{Course, SetId},
    settings::Settings,
    state::Screen,
};

pub fn plugin(app: &mut App) {
    app.add_plugins((settings::plugin, progress::plugin, unsaved::plugin))
        .configure_sets(Last, Saving.after(ExitSystems))
        .add_systems(OnEnter(Screen::Title), Saves::refresh)
        .add_systems(OnEnter(Screen::Levels), Saves::refresh)
        .add_systems(OnEnter(Screen::Gauntlet), Saves::refresh)
        .add_systems(OnEnter(Screen::ReplaceRun), Saves::refresh)
        .add_systems(OnEnter(Screen::HighScore), Saves::refresh);
}

/// The systems that save at the end of a frame. They know whether it is the last.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Saving;

/// A place for named documents.
pub trait Store: Send + Sync + 'static {
    fn names(&self) -> io::Result<Vec<String>>;

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;

    /// Replaces the document whole, or not at all.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()>;

    fn remove(&self, name: &str) -> io::Result<()>;

    /// Runs `work` while no other copy of the game can.
    fn exclusively(&self, work: &mut dyn FnMut()) -> io::Result<()>;

    /// Removes what a write has left behind because the game was killed in it.
    fn clear_leftovers(&self) {}
}

#[derive(Resource)]
pub struct Saves {
    store: Arc<dyn Store>,
    records: Slot<Records>,
    /// What the store holds. The game reads and changes the `Settings` resource.
    settings: Slot<Settings>,
    sets: Slot<Vec<StoredSet>>,
    /// New sets that wait to be listed until the store holds their levels.
    unlisted: Vec<StoredSet>,
    /// These two are opened as they are needed.
    runs: BTreeMap<Course, Slot<Option<SavedRun>>>,
    levels: BTreeMap<SetId, Slot<String>>,
    /// The stored run of the course in play, as this window last saw it.
    last_seen: Option<progress::Mark>,
}

impl Saves {
    pub fn open(store: impl Store) -> Self {
        store.clear_leftovers();
        let mut saves = Self {
            records: Slot::open("scores", &store),
            settings: Slot::open("settings", &store),
            sets: Slot::open("sets", &store),
            unlisted: Vec::new(),
            last_seen: None,
            runs: BTreeMap::new(),
            levels: BTreeMap::new(),
            store: Arc::new(store),
        };
        saves.open_latest_run();
        saves
    }

    pub fn records(&self) -> &Records {
        &self.records.value
    }

    pub fn scores(&self, course: Course) -> &Scores {
        self.records().tables.get(&course).unwrap_or(Scores::NONE)
    }

    /// Whether the player has anything that they would miss.
    pub fn has_progress(&self) -> bool {
        !self.sets.value.is_empty()
            || self.records().tables.values().any(|it| !it.entries.is_empty())
    }

    pub fn edit_scores(
        &mut self,
        course: Course,
        edit: impl Fn(&mut Scores) + Send + Sync + 'static,
    ) {
        let edit = move |records: &mut Records| edit(records.tables.entry(course).or_default());
        self.records.edit(&*self.store, edit);
    }

    /// The thing that the player most needs to be told about their data.
    pub fn trouble(&self) -> Option<&Trouble> {
        (self.levels.values().map(|slot| &slot.trouble))
            .chain([&self.records.trouble, &self.sets.trouble])
            .chain(self.runs.values().map(|slot| &slot.trouble))
            .chain([&self.settings.trouble])
            .find_map(Option::as_ref)
    }

    /// A system that picks up what another window has saved.
    pub fn refresh(mut saves: ResMut<Self>) {
        saves.reread();
    }

    pub fn reread(&mut self) {
        self.records.sync(&*self.store);
        self.sets.sync(&*self.store);
        self.list_stray_sets();
        self.open_latest_run();
    }
}
