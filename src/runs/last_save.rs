//! A copy of everything that is not saved yet, for when the game ends with no further frame.
//! `platform/last_chance.rs` takes one in each frame.

use bevy::prelude::*;

use super::saving::{capture_run, has_unsaved_changes};
use crate::{
    app::{
        settings::{Initials, Settings},
        state::Pause,
    },
    storage::{SavedRun, SavedRuns, SavedScores, SavedSets, SavedSettings},
};

/// The run in play, and the changes that the store has refused. It can be saved without the
/// `World`.
pub struct Unsaved {
    run: Option<SavedRun>,
    name: Initials,
    scores: SavedScores,
    runs: SavedRuns,
    sets: SavedSets,
    settings: SavedSettings,
}

impl Unsaved {
    /// Returns `None` if nothing would be lost.
    pub fn capture(world: &mut World) -> Option<Self> {
        let pause = world.get_resource::<State<Pause>>();
        let is_playing = pause.is_some_and(|pause| *pause == Pause::Running);
        let run = if is_playing { capture_run(world) } else { None };
        let has_changes =
            world.run_system_cached(has_unsaved_changes).expect("its resources always exist");
        if run.is_none() && !has_changes {
            return None;
        }
        Some(Self {
            run,
            name: world.resource::<Settings>().name,
            scores: world.resource::<SavedScores>().unsaved_copy(),
            runs: world.resource::<SavedRuns>().unsaved_copy(),
            sets: world.resource::<SavedSets>().unsaved_copy(),
            settings: world.resource::<SavedSettings>().unsaved_copy(),
        })
    }

    pub fn save(mut self) {
        self.sets.retry();
        self.runs.retry();
        self.scores.retry();
        self.settings.retry();
        if let Some(run) = self.run {
            self.runs.save(run, self.name, &mut self.scores);
        }
    }
}
