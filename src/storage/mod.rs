//! What outlives the process: scores, settings, unfinished runs and level sets.
//!
//! Each is a JSON document in a [`Store`], which is a folder natively and `localStorage` on the web.

mod documents;
#[cfg(not(target_family = "wasm"))]
mod folder;
#[cfg(target_family = "wasm")]
mod local_storage;
mod progress;
mod scores;
mod sets;
mod slot;

use std::{collections::BTreeMap, io};

use bevy::prelude::*;

pub use documents::{SavedRun, StoredSet};
#[cfg(not(target_family = "wasm"))]
pub use folder::Folder;
#[cfg(target_family = "wasm")]
pub use local_storage::LocalStorage;
pub use progress::{RunId, save_run};
pub use scores::{Entry, Records, Scores};
use slot::Slot;
pub use slot::Trouble;

use crate::{
    Frame,
    levels::{Course, SetId},
    settings::Settings,
    state::Screen,
};

pub fn plugin(app: &mut App) {
    let settings = app.world().resource::<Saves>().settings().clone();
    app.insert_resource(settings)
        .add_plugins(progress::plugin)
        .add_systems(PreUpdate, share_settings.after(Frame::AnswerActions).before(Frame::Steer))
        .add_systems(OnEnter(Screen::Title), Saves::refresh)
        .add_systems(OnEnter(Screen::Levels), Saves::refresh)
        .add_systems(OnEnter(Screen::HighScore), Saves::refresh);
}

fn share_settings(saves: Res<Saves>, mut settings: ResMut<Settings>) {
    if *settings != *saves.settings() {
        settings.clone_from(saves.settings());
    }
}

/// A place for named documents.
pub trait Store: Send + Sync + 'static {
    fn names(&self) -> io::Result<Vec<String>>;

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;

    /// Replaces the document whole, or not at all.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()>;

    fn remove(&self, name: &str) -> io::Result<()>;

    /// Runs `work` while no other copy of the game can.
    fn exclusively(&self, work: &mut dyn FnMut()) -> io::Result<()>;
}

#[derive(Resource)]
pub struct Saves {
    store: Box<dyn Store>,
    records: Slot<Records>,
    settings: Slot<Settings>,
    sets: Slot<Vec<StoredSet>>,
    /// These two are opened as they are needed.
    runs: BTreeMap<Course, Slot<Option<SavedRun>>>,
    levels: BTreeMap<SetId, Slot<String>>,
}

impl Saves {
    pub fn open(store: impl Store) -> Self {
        let mut saves = Self {
            records: Slot::open("scores", &store),
            settings: Slot::open("settings", &store),
            sets: Slot::open("sets", &store),
            runs: BTreeMap::new(),
            levels: BTreeMap::new(),
            store: Box::new(store),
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

    pub fn settings(&self) -> &Settings {
        &self.settings.value
    }

    pub fn edit_scores(
        &mut self,
        course: Course,
        edit: impl Fn(&mut Scores) + Send + Sync + 'static,
    ) {
        let edit = move |records: &mut Records| edit(records.tables.entry(course).or_default());
        self.records.edit(&*self.store, Box::new(edit));
    }

    pub fn edit_settings(&mut self, edit: impl Fn(&mut Settings) + Send + Sync + 'static) {
        self.settings.edit(&*self.store, Box::new(edit));
    }

    /// The thing that the player most needs to be told about their data.
    pub fn trouble(&self) -> Option<&Trouble> {
        (self.levels.values().map(|slot| &slot.trouble))
            .chain([&self.records.trouble, &self.sets.trouble])
            .chain(self.runs.values().map(|slot| &slot.trouble))
            .chain([&self.settings.trouble])
            .find_map(Option::as_ref)
    }

    /// Picks up what another window has saved.
    pub fn refresh(saves: ResMut<Self>) {
        let saves = saves.into_inner();
        saves.records.sync(&*saves.store);
        saves.sets.sync(&*saves.store);
        saves.list_stray_sets();
        saves.open_latest_run();
    }
}
