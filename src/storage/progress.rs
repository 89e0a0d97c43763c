//! When a run is saved. Its score is entered each time, so no way of stopping can lose it.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Records, SavedRun, Saves, Saving, slot::Slot};
use crate::{
    levels::Course,
    rules::{Phase, Snapshot},
    settings::{Initials, Settings},
    state::{Pause, Screen},
};

pub fn plugin(app: &mut App) {
    app.add_message::<Overtaken>()
        .init_resource::<RunId>()
        .init_resource::<Course>()
        .add_systems(OnEnter(Screen::Serve), save_run)
        .add_systems(OnEnter(Pause::Paused), save_run)
        .add_systems(OnTransition { exited: Pause::Paused, entered: Pause::Running }, save_run)
        .add_systems(OnEnter(Screen::Victory), save_run)
        .add_systems(OnEnter(Screen::GameOver), save_run)
        .add_systems(
            Last,
            save_run.in_set(Saving).run_if(on_message::<AppExit>).run_if(in_state(Pause::Running)),
        );
}

/// Tells one run from another, even if they share a seed. As a resource it is the latest run's.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunId(pub u64);

/// Another window has saved a run of this course meanwhile, so the one on the court was not saved over it.
#[derive(Message)]
pub struct Overtaken(pub Course);

/// Enough of a saved run to notice that it has changed: its id, and the ticks played.
pub(super) type Mark = (RunId, u32);

impl SavedRun {
    pub fn capture(world: &mut World) -> Self {
        Self { id: *world.resource(), course: *world.resource(), court: Snapshot::capture(world) }
    }

    pub(super) fn is_ahead_of(&self, other: &Self) -> bool {
        self.court.ticks_played() > other.court.ticks_played()
    }

    fn mark(&self) -> Mark {
        (self.id, self.court.ticks_played())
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

    /// Whether the store holds this course's run and score as the game has them.
    pub fn is_run_saved(&self, course: Course) -> bool {
        self.records.is_saved() && self.runs.get(&course).is_none_or(Slot::is_saved)
    }

    /// The player knows of the run that this course has now, so it may be saved over.
    pub fn take_up(&mut self, course: Course) {
        self.last_seen = self.run_of(course).map(SavedRun::mark);
    }

    /// Enters the score, and saves the run. If that would cost another window's play, it says so
    /// instead.
    pub(super) fn keep(&mut self, saved: SavedRun, name: Initials) -> Option<Overtaken> {
        if saved.course == Course::Trial {
            return None;
        }
        self.enter_score(&saved, name);
        let last_seen = self.last_seen;
        let newer = self.run_of(saved.course).filter(|stored| {
            Some(stored.mark()) != last_seen
                && (stored.id != saved.id || stored.is_ahead_of(&saved))
        });
        let has_ended = matches!(saved.court.round.phase, Phase::Lost | Phase::Finished);
        match newer {
            Some(newer) => return (!has_ended).then_some(Overtaken(newer.course)),
            None if has_ended => self.end_run(saved.course, saved.id),
            None => {
                self.last_seen = Some(saved.mark());
                self.write_run(saved);
            }
        }
        None
    }

    fn enter_score(&mut self, saved: &SavedRun, name: Initials) {
        let (id, course, run) = (saved.id, saved.course, saved.court.run);
        let is_cleared = saved.court.round.phase == Phase::Cleared;
        self.records.edit(&*self.store, move |records| {
            let scores = records.tables.entry(course).or_default();
            scores.record(id, &run, name);
            let reached = run.level.saturating_add(is_cleared.into());
            scores.furthest_level = scores.furthest_level.max(reached);
            scores.cleared.extend(is_cleared.then_some(run.level));
            records.unfinished.retain(|&other| other != course);
            records.unfinished.insert(0, course);
        });
    }

    pub(super) fn write_run(&mut self, run: SavedRun) {
        let course = run.course;
        let open = || Slot::open(run_document(course), &*self.store);
        self.runs.entry(course).or_insert_with(open).replace(&*self.store, Some(run));
    }

    /// Another window's run is not this one's to end.
    pub(super) fn end_run(&mut self, course: Course, id: RunId) {
        if let Some(slot) = self.runs.get_mut(&course) {
            slot.edit(&*self.store, move |saved| drop(saved.take_if(|run| run.id == id)));
        }
        if self.run_of(course).is_none() {
            let forget = move |records: &mut Records| records.unfinished.retain(|&it| it != course);
            self.records.edit(&*self.store, forget);
        }
    }
}

pub(super) fn run_document(course: Course) -> String {
    format!("run-{course}")
}

pub fn save_run(world: &mut World) {
    let run = SavedRun::capture(world);
    let name = world.resource::<Settings>().name;
    if let Some(overtaken) = world.resource_mut::<Saves>().keep(run, name) {
        world.write_message(overtaken);
    }
}
