//! When a run is saved. Its score is entered each time, so no way of stopping can lose it.

use bevy::{prelude::*, window::ExitSystems};
use serde::{Deserialize, Serialize};

use super::{SavedRun, Saves};
use crate::{
    rules::{Phase, Snapshot},
    state::{Pause, Screen},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<RunId>()
        .add_systems(OnEnter(Screen::Serve), save_run)
        .add_systems(OnEnter(Pause::Paused), save_run)
        .add_systems(OnEnter(Screen::Victory), save_run)
        .add_systems(OnEnter(Screen::GameOver), save_run)
        .add_systems(
            Last,
            save_run
                .after(ExitSystems)
                .run_if(on_message::<AppExit>)
                .run_if(in_state(Pause::Running)),
        );
}

/// Tells one run from another, even if they share a seed. As a resource it is the latest run's.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunId(pub u64);

impl SavedRun {
    pub fn capture(world: &mut World) -> Self {
        Self { id: *world.resource(), court: Snapshot::capture(world) }
    }
}

impl Saves {
    pub fn keep(&mut self, SavedRun { id, court }: SavedRun) {
        let (run, name) = (court.run, self.settings().name);
        let unfinished = match court.round.phase {
            Phase::Serving | Phase::InFlight => Some(court),
            Phase::Cleared => Some(Snapshot::of_run(run.at_next_level())),
            Phase::Lost => None,
        };
        let reached = unfinished.as_ref().map_or(run.level, |court| court.run.level);
        self.edit_scores(move |scores| {
            scores.record(id, &run, name);
            scores.furthest_level = scores.furthest_level.max(reached);
        });
        match unfinished {
            Some(court) => self.run.replace(&*self.store, Some(SavedRun { id, court })),
            // Another window's run is not this one's to end.
            None => self
                .run
                .edit(&*self.store, Box::new(move |saved| drop(saved.take_if(|run| run.id == id)))),
        }
    }
}

pub fn save_run(world: &mut World) {
    let run = SavedRun::capture(world);
    world.resource_mut::<Saves>().keep(run);
}
