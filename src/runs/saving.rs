//! When a run is saved: at each choice, serve, pause, resume, victory and game over, and at exit.

use std::time::Duration;

use bevy::{
    ecs::system::SystemParam, prelude::*, time::common_conditions::on_real_timer,
    window::RequestRedraw,
};

use super::{Modes, mode::current_mode};
use crate::{
    app::{
        GameMode,
        settings::Settings,
        state::{Pause, Screen},
    },
    rules::court::Snapshot,
    storage::{AllSaves, SaveOutcome, SaveStatus, SavedRun, SavedRuns, SavedScores, Saving},
};

const RETRY_PERIOD: Duration = Duration::from_secs(1);

pub fn plugin(app: &mut App) {
    let is_exiting = || on_message::<AppExit>;
    // During play, a large write that fails again and again would hold up the picture.
    let is_time_to_retry = on_real_timer(RETRY_PERIOD).and_then(not(in_state(Pause::Running)));
    app.add_message::<RunChangedElsewhere>()
        .add_systems(OnEnter(Screen::Serve), save_run)
        .add_systems(OnEnter(Pause::Paused), save_run)
        .add_systems(OnTransition { exited: Pause::Paused, entered: Pause::Running }, save_run)
        .add_systems(OnEnter(Screen::Prepare), save_run)
        .add_systems(OnEnter(Screen::Victory), save_run)
        .add_systems(OnEnter(Screen::GameOver), save_run.in_set(SaveRun))
        .add_systems(
            Last,
            (
                save_run.in_set(Saving).run_if(is_exiting()).run_if(in_state(Pause::Running)),
                (retry, redraw_if_all_saved)
                    .chain()
                    .after(Saving)
                    .run_if(is_exiting().or_else(is_time_to_retry).and_then(has_unsaved_changes)),
            ),
        );
}

/// The saving at Game Over. That screen is spawned after it, to show the run's place in the table.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SaveRun;

/// Sent when the run on the court was not saved, because the store holds later play in its mode.
#[derive(Message)]
pub(super) struct RunChangedElsewhere(pub GameMode);

/// A system parameter that finds the unfinished run that was played last.
#[derive(SystemParam)]
pub struct LatestRun<'w> {
    modes: Res<'w, Modes>,
    scores: Res<'w, SavedScores>,
    runs: ResMut<'w, SavedRuns>,
}

impl LatestRun<'_> {
    pub fn get(&mut self) -> Option<SavedRun> {
        let mut candidates = self.runs.modes_by_recency(&self.scores);
        candidates.retain(|mode| self.modes.has(mode) && self.modes.get(mode).is_saved());
        candidates.iter().find_map(|mode| self.runs.get(mode).cloned())
    }
}

/// The run on the court, or `None` if its mode is not saved.
pub(super) fn capture_run(world: &mut World) -> Option<SavedRun> {
    if !current_mode(world).is_saved() {
        return None;
    }
    let mode = world.resource::<GameMode>().clone();
    Some(SavedRun { id: *world.resource(), mode, snapshot: Snapshot::capture(world) })
}

pub(super) fn save_run(world: &mut World) {
    let Some(run) = capture_run(world) else { return };
    let mode = run.mode.clone();
    let name = world.resource::<Settings>().name;
    let outcome = world.resource_scope(|world, mut runs: Mut<SavedRuns>| {
        runs.save(run, name, &mut world.resource_mut::<SavedScores>())
    });
    if outcome == SaveOutcome::ChangedElsewhere {
        world.write_message(RunChangedElsewhere(mode));
    }
}

pub(super) fn has_unsaved_changes(status: SaveStatus) -> bool {
    !status.is_all_saved()
}

fn retry(mut saves: AllSaves) {
    saves.retry();
}

/// The banner with the error has to go, even if nothing else moves and no frames are being drawn.
fn redraw_if_all_saved(status: SaveStatus, mut redraw: MessageWriter<RequestRedraw>) {
    if status.is_all_saved() {
        redraw.write(RequestRedraw);
    }
}
