//! What outlives the process: scores, settings and the unfinished run.
//!
//! Each is a JSON document in a [`Store`], which is a folder natively and `localStorage` on the web.

mod documents;
#[cfg(not(target_family = "wasm"))]
mod folder;
#[cfg(target_family = "wasm")]
mod local_storage;
mod progress;
mod scores;
mod slot;

use std::io;

use bevy::prelude::*;

pub use documents::SavedRun;
#[cfg(not(target_family = "wasm"))]
pub use folder::Folder;
#[cfg(target_family = "wasm")]
pub use local_storage::LocalStorage;
pub use progress::{RunId, save_run};
pub use scores::{Entry, Scores};
use slot::Slot;
pub use slot::Trouble;

use crate::{Frame, settings::Settings, state::Screen};

pub fn plugin(app: &mut App) {
    let settings = app.world().resource::<Saves>().settings().clone();
    app.insert_resource(settings)
        .add_plugins(progress::plugin)
        .add_systems(PreUpdate, share_settings.after(Frame::AnswerActions).before(Frame::Steer))
        .add_systems(OnEnter(Screen::Title), Saves::refresh)
        .add_systems(OnEnter(Screen::HighScore), Saves::refresh);
}

fn share_settings(saves: Res<Saves>, mut settings: ResMut<Settings>) {
    if *settings != *saves.settings() {
        settings.clone_from(saves.settings());
    }
}

/// A place for named documents.
pub trait Store: Send + Sync + 'static {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;

    /// Replaces the document whole, or not at all.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()>;

    /// Runs `work` while no other copy of the game can.
    fn exclusively(&self, work: &mut dyn FnMut()) -> io::Result<()>;
}

#[derive(Resource)]
pub struct Saves {
    store: Box<dyn Store>,
    scores: Slot<Scores>,
    settings: Slot<Settings>,
    run: Slot<Option<SavedRun>>,
}

impl Saves {
    pub fn open(store: impl Store) -> Self {
        Self {
            scores: Slot::open("scores", &store),
            settings: Slot::open("settings", &store),
            run: Slot::open("run", &store),
            store: Box::new(store),
        }
    }

    pub fn scores(&self) -> &Scores {
        &self.scores.value
    }

    pub fn settings(&self) -> &Settings {
        &self.settings.value
    }

    pub fn run(&self) -> Option<&SavedRun> {
        self.run.value.as_ref()
    }

    pub fn edit_scores(&mut self, edit: impl Fn(&mut Scores) + Send + Sync + 'static) {
        self.scores.edit(&*self.store, Box::new(edit));
    }

    pub fn edit_settings(&mut self, edit: impl Fn(&mut Settings) + Send + Sync + 'static) {
        self.settings.edit(&*self.store, Box::new(edit));
    }

    /// The thing that the player most needs to be told about their data.
    pub fn trouble(&self) -> Option<&Trouble> {
        [&self.scores.trouble, &self.run.trouble, &self.settings.trouble]
            .into_iter()
            .flatten()
            .next()
    }

    /// Picks up what another window has saved.
    pub fn refresh(saves: ResMut<Self>) {
        let Self { store, scores, run, .. } = saves.into_inner();
        scores.sync(&**store);
        run.sync(&**store);
    }
}
