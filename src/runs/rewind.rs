//! The rewind assist. It keeps snapshots of the last ten seconds of flight, and spawns them in
//! reverse.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{GameClock, saving::RunChangedElsewhere};
use crate::{
    app::{
        AppSystems,
        settings::Settings,
        state::{InRun, PlayState, Screen},
    },
    input::{Action, Actions},
    rules::{
        court::{Phase, Round, Run, Snapshot},
        ticks,
    },
};

const TICKS_BETWEEN_SNAPSHOTS: u32 = 4;
const SNAPSHOTS_KEPT: usize = (ticks(10.0) / TICKS_BETWEEN_SNAPSHOTS) as usize;

pub fn plugin(app: &mut App) {
    app.init_resource::<RewindHistory>()
        .add_systems(OnExit(InRun), forget)
        .add_systems(OnEnter(Screen::Victory), forget)
        .add_systems(Update, forget.run_if(on_message::<RunChangedElsewhere>))
        .add_systems(PreUpdate, follow_rewind_key.in_set(AppSystems::Steer))
        .add_systems(FixedPreUpdate, remember.run_if(is_time_to_remember))
        .add_systems(FixedPreUpdate, go_back.run_if(|clock: Res<GameClock>| clock.is_rewinding));
}

/// The snapshots that can be gone back to, oldest first.
#[derive(Resource, Default, Deref)]
pub struct RewindHistory(VecDeque<Snapshot>);

fn forget(mut history: ResMut<RewindHistory>) {
    history.0.clear();
}

/// Starts and stops the rewind as its key is held and let go.
fn follow_rewind_key(
    actions: Res<Actions>,
    settings: Res<Settings>,
    play: PlayState,
    screen: Res<State<Screen>>,
    mut history: ResMut<RewindHistory>,
    mut clock: ResMut<GameClock>,
) {
    if !settings.rewind {
        history.0.clear();
    }
    // A rewind that has reached its limit holds the game there until the player lets go.
    clock.is_rewinding = (play.is_running() || *screen == Screen::GameOver)
        && actions.held.contains(&Action::Rewind)
        && (clock.is_rewinding || !history.is_empty());
}

/// No snapshots are taken before a serve, so a lost ball can be undone however long the player
/// waits.
fn is_time_to_remember(
    settings: Res<Settings>,
    clock: Res<GameClock>,
    round: Res<Round>,
    play: PlayState,
) -> bool {
    settings.rewind
        && play.is_running()
        && !clock.is_rewinding
        && clock.ready_ticks == 0
        && round.phase == Phase::InFlight
        && round.ticks.is_multiple_of(TICKS_BETWEEN_SNAPSHOTS)
}

fn remember(world: &mut World) {
    let snapshot = Snapshot::capture(world);
    let history = &mut world.resource_mut::<RewindHistory>().0;
    if history.len() == SNAPSHOTS_KEPT {
        history.pop_front();
    }
    history.push_back(snapshot);
}

/// Spawns the previous snapshot every few ticks, so the game runs backward at its usual speed.
fn go_back(world: &mut World, mut ticks_to_wait: Local<u32>) {
    *ticks_to_wait = ticks_to_wait.saturating_sub(1);
    if *ticks_to_wait == 0
        && let Some(snapshot) = world.resource_mut::<RewindHistory>().0.pop_back()
    {
        *ticks_to_wait = TICKS_BETWEEN_SNAPSHOTS;
        snapshot.spawn(world);
        world.resource_mut::<Run>().assisted = true;
    }
}
