//! Ways to look at what is stored.

use bevy::{ecs::system::RunSystemOnce, prelude::*};
use breakout::{
    app::GameMode,
    levels::SetId,
    storage::{
        self, SaveError, SaveStatus, SavedRun, SavedRuns, SavedScores, SavedSets, ScoreTable,
        Store, StoredSet,
    },
};

/// A world with only the stored data in it, as another process would find that data.
pub fn open_saves(store: impl Store) -> World {
    let mut world = World::new();
    storage::open(&mut world, store);
    world
}

/// Reads the stored data in a world.
pub trait SavedData {
    fn scores(&self, mode: &GameMode) -> &ScoreTable;
    fn stored_sets(&self) -> Vec<StoredSet>;
    /// A stored set's levels, in their text format.
    fn set_text(&mut self, id: SetId) -> String;
    fn saved_run(&mut self, mode: &GameMode) -> Option<SavedRun>;
    /// The run that was played last, in any mode.
    fn latest_run(&mut self) -> Option<SavedRun>;
    fn save_error(&mut self) -> Option<SaveError>;
}

impl SavedData for World {
    fn scores(&self, mode: &GameMode) -> &ScoreTable {
        self.resource::<SavedScores>().table(mode)
    }

    fn stored_sets(&self) -> Vec<StoredSet> {
        self.resource::<SavedSets>().list()
    }

    fn set_text(&mut self, id: SetId) -> String {
        self.resource_mut::<SavedSets>().text_of(id).to_owned()
    }

    fn saved_run(&mut self, mode: &GameMode) -> Option<SavedRun> {
        self.resource_mut::<SavedRuns>().get(mode).cloned()
    }

    fn latest_run(&mut self) -> Option<SavedRun> {
        let modes = self.resource::<SavedRuns>().modes_by_recency(self.resource());
        modes.iter().find_map(|mode| self.saved_run(mode))
    }

    fn save_error(&mut self) -> Option<SaveError> {
        self.run_system_once(|status: SaveStatus| status.error().cloned()).unwrap()
    }
}
