//! Rewind: the last ten seconds of flight, as snapshots.

use std::collections::VecDeque;

use bevy::prelude::*;

use crate::{
    Frame,
    clock::Tempo,
    input::{Action, Actions},
    rules::{Phase, Round, Snapshot, score::Run, ticks},
    settings::Settings,
    state::{InRun, Running, Screen},
    storage::Overtaken,
};

const TICKS_BETWEEN_SNAPSHOTS: u32 = 4;
const SNAPSHOTS_KEPT: usize = (ticks(10.0) / TICKS_BETWEEN_SNAPSHOTS) as usize;

pub fn plugin(app: &mut App) {
    app.init_resource::<History>()
        .add_systems(OnExit(InRun), forget)
        .add_systems(OnEnter(Screen::Victory), forget)
        .add_systems(Update, forget.run_if(on_message::<Overtaken>))
        .add_systems(PreUpdate, follow_the_control.in_set(Frame::Steer))
        .add_systems(FixedPreUpdate, remember.run_if(is_time_to_remember))
        .add_systems(FixedPreUpdate, go_back.run_if(|tempo: Res<Tempo>| tempo.is_rewinding));
}

/// Oldest first.
#[derive(Resource, Default, Deref)]
pub struct History(VecDeque<Snapshot>);

fn forget(mut history: ResMut<History>) {
    history.0.clear();
}

fn follow_the_control(
    (actions, settings): (Res<Actions>, Res<Settings>),
    (running, screen): (Running, Res<State<Screen>>),
    mut history: ResMut<History>,
    mut tempo: ResMut<Tempo>,
) {
    if !settings.rewind {
        history.0.clear();
    }
    // A rewind that has reached its limit holds the game there until the player lets go.
    tempo.is_rewinding = (running.game() || *screen == Screen::GameOver)
        && actions.held.contains(&Action::Rewind)
        && (tempo.is_rewinding || !history.is_empty());
}

/// Time stands still before a serve, so a lost ball can be undone however long the player thinks.
fn is_time_to_remember(
    (settings, tempo, round): (Res<Settings>, Res<Tempo>, Res<Round>),
    running: Running,
) -> bool {
    settings.rewind
        && running.game()
        && !tempo.is_rewinding
        && tempo.ready_ticks == 0
        && round.phase == Phase::InFlight
        && round.ticks.is_multiple_of(TICKS_BETWEEN_SNAPSHOTS)
}

fn remember(world: &mut World) {
    let court = Snapshot::capture(world);
    let history = &mut world.resource_mut::<History>().0;
    if history.len() == SNAPSHOTS_KEPT {
        history.pop_front();
    }
    history.push_back(court);
}

fn go_back(world: &mut World, mut ticks_to_wait: Local<u32>) {
    *ticks_to_wait = ticks_to_wait.saturating_sub(1);
    if *ticks_to_wait == 0
        && let Some(court) = world.resource_mut::<History>().0.pop_back()
    {
        *ticks_to_wait = TICKS_BETWEEN_SNAPSHOTS;
        court.spawn(world);
        world.resource_mut::<Run>().assisted = true;
    }
}
