//! When a run is saved. Its score is entered each time, so no way of stopping can lose it.

use bevy::{prelude::*, window::ExitSystems};
use serde::{Deserialize, Serialize};

use super::{Records, SavedRun, Saves, slot::Slot};
use crate::{
    levels::Course,
    rules::{Phase, Snapshot},
    state::{Pause, Screen},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<RunId>()
        .init_resource::<Course>()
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
        Self { id: *world.resource(), course: *world.resource(), court: Snapshot::capture(world) }
    }
}

impl Saves {
    /// The unfinished run that was played last.
    pub fn run(&self) -> Option<&SavedRun> {
        self.courses_in_progress().find_map(|course| self.runs.get(&course)?.value.as_ref())
    }

    /// As the store holds it now.
    pub fn run_of(&mut self, course: Course) -> Option<&SavedRun> {
        let slot = self.runs.entry(course).and_modify(|slot| slot.sync(&*self.store));
        slot.or_insert_with(|| Slot::open(run_document(course), &*self.store)).value.as_ref()
    }

    /// The campaign is always among them, so its run does not depend on the scores being sound.
    fn courses_in_progress(&self) -> impl Iterator<Item = Course> + use<> {
        self.records().unfinished.clone().into_iter().chain([Course::Campaign])
    }

    pub(super) fn open_latest_run(&mut self) {
        self.courses_in_progress().find(|&course| self.run_of(course).is_some());
    }

    pub fn keep(&mut self, saved: SavedRun) {
        let (id, course, run, phase) =
            (saved.id, saved.course, saved.court.run, saved.court.round.phase);
        if course == Course::Trial {
            return;
        }
        let name = self.settings().name;
        let reached = run.level.saturating_add((phase == Phase::Cleared).into());
        let note = move |records: &mut Records| {
            let scores = records.tables.entry(course).or_default();
            scores.record(id, &run, name);
            scores.furthest_level = scores.furthest_level.max(reached);
            scores.is_finished |= phase == Phase::Finished;
            records.unfinished.retain(|&other| other != course);
            records.unfinished.insert(0, course);
        };
        self.records.edit(&*self.store, Box::new(note));
        if matches!(phase, Phase::Lost | Phase::Finished) {
            return self.end_run(course, id);
        }
        let open = || Slot::open(run_document(course), &*self.store);
        self.runs.entry(course).or_insert_with(open).replace(&*self.store, Some(saved));
    }

    /// Another window's run is not this one's to end.
    pub(super) fn end_run(&mut self, course: Course, id: RunId) {
        if let Some(slot) = self.runs.get_mut(&course) {
            slot.edit(&*self.store, Box::new(move |saved| drop(saved.take_if(|run| run.id == id))));
        }
        if self.run_of(course).is_none() {
            let forget = move |records: &mut Records| records.unfinished.retain(|&it| it != course);
            self.records.edit(&*self.store, Box::new(forget));
        }
    }
}

fn run_document(course: Course) -> String {
    format!("run-{course}")
}

pub fn save_run(world: &mut World) {
    let run = SavedRun::capture(world);
    world.resource_mut::<Saves>().keep(run);
}
