//! Turns frames into ticks of the rules. Bevy runs `FixedUpdate` once for each 1/120 s that has
//! passed, and each of those runs one tick.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    app::{
        settings::Settings,
        state::{Pause, PlayState},
    },
    rules::{GameTick, ReadyTick, TICKS_PER_SECOND, pieces::Ball, ticks},
};

/// The most that one frame adds to the game's time, so that a slow frame is not followed by a jump.
const LONGEST_FRAME: Duration = Duration::from_millis(50);
/// How long a ball in flight waits after a pause.
pub const READY_TICKS: u32 = ticks(0.75);

pub fn plugin(app: &mut App) {
    // The division rounds down, so the longest frame holds six whole ticks.
    app.insert_resource(Time::<Fixed>::from_duration(Duration::from_secs(1) / TICKS_PER_SECOND))
        .insert_resource(Time::<Virtual>::from_max_delta(LONGEST_FRAME))
        .insert_resource(GameClock { slow_motion: 1.0, is_rewinding: false, ready_ticks: 0 })
        .add_systems(FixedUpdate, tick.run_if(in_state(Pause::Running)))
        .add_systems(
            OnTransition { exited: Pause::Paused, entered: Pause::Running },
            start_getting_ready,
        )
        .add_systems(OnExit(Pause::Running), stop_getting_ready)
        .add_systems(Last, scale_time);
}

/// Decides when ticks run. None of it changes what a tick does.
#[derive(Resource)]
pub struct GameClock {
    /// Multiplies the speed of time. It is 1 except just before the winning hit.
    pub slow_motion: f64,
    /// While this is set, no tick runs.
    pub is_rewinding: bool,
    /// For this many more ticks, only the paddles move.
    pub ready_ticks: u32,
}

fn tick(world: &mut World) {
    let mut clock = world.resource_mut::<GameClock>();
    if clock.is_rewinding {
        clock.ready_ticks = 0;
    } else if clock.ready_ticks > 0 {
        clock.ready_ticks -= 1;
        world.run_schedule(ReadyTick);
    } else {
        world.run_schedule(GameTick);
    }
}

fn start_getting_ready(balls: Query<&Ball>, mut clock: ResMut<GameClock>) {
    if balls.iter().any(|ball| ball.hold.is_none()) {
        clock.ready_ticks = READY_TICKS;
    }
}

fn stop_getting_ready(mut clock: ResMut<GameClock>) {
    clock.ready_ticks = 0;
}

/// Slows Bevy's virtual time, so that ticks come less often. Menus and rewind run at full speed.
fn scale_time(
    clock: Res<GameClock>,
    settings: Res<Settings>,
    play: PlayState,
    mut time: ResMut<Time<Virtual>>,
) {
    let mut speed = 1.0;
    if play.is_running() && !clock.is_rewinding {
        speed = clock.slow_motion * settings.game_speed.factor();
    }
    time.set_relative_speed_f64(speed);
}
