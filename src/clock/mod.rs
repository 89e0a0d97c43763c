//! Turns frames into ticks of the rules.

mod slow_motion;

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    rules::{GameTick, PracticeTick, ReadyTick, TICKS_PER_SECOND, ball::Ball, ticks},
    settings::Settings,
    state::{Pause, PracticeClock, Running},
};

/// The most that one frame adds to the game's time, so that a stall is not followed by a jump.
const LONGEST_FRAME: Duration = Duration::from_millis(50);
/// How long a ball in flight waits after a pause.
pub const READY_TICKS: u32 = ticks(0.75);

pub fn plugin(app: &mut App) {
    // Rounded down, so that the longest frame holds six whole ticks.
    app.insert_resource(Time::<Fixed>::from_duration(Duration::from_secs(1) / TICKS_PER_SECOND))
        .insert_resource(Time::<Virtual>::from_max_delta(LONGEST_FRAME))
        .insert_resource(Tempo { slow_motion: 1.0, is_rewinding: false, ready_ticks: 0 })
        .add_plugins(slow_motion::plugin)
        .add_systems(Last, scale_time)
        .add_systems(OnTransition { exited: Pause::Paused, entered: Pause::Running }, get_ready)
        .add_systems(OnExit(Pause::Running), |mut tempo: ResMut<Tempo>| tempo.ready_ticks = 0)
        .add_systems(
            FixedUpdate,
            (
                tick_game.run_if(in_state(Pause::Running)),
                tick_practice.run_if(in_state(PracticeClock::Running)),
            ),
        );
}

/// What bends the game's time. None of it changes how a tick comes out.
#[derive(Resource)]
pub struct Tempo {
    pub slow_motion: f64,
    pub is_rewinding: bool,
    /// For this many more ticks only the paddle moves.
    pub ready_ticks: u32,
}

fn get_ready(balls: Query<&Ball>, mut tempo: ResMut<Tempo>) {
    if balls.iter().any(|ball| ball.hold.is_none()) {
        tempo.ready_ticks = READY_TICKS;
    }
}

fn scale_time(
    (tempo, settings): (Res<Tempo>, Res<Settings>),
    running: Running,
    mut time: ResMut<Time<Virtual>>,
) {
    let in_play = running.game() && !tempo.is_rewinding;
    time.set_relative_speed_f64(if in_play {
        tempo.slow_motion * settings.game_speed.factor()
    } else {
        1.0
    });
}

fn tick_game(world: &mut World) {
    let mut tempo = world.resource_mut::<Tempo>();
    if tempo.is_rewinding {
        tempo.ready_ticks = 0;
    } else if tempo.ready_ticks > 0 {
        tempo.ready_ticks -= 1;
        world.run_schedule(ReadyTick);
    } else {
        world.run_schedule(GameTick);
    }
}

pub fn tick_practice(world: &mut World) {
    world.run_schedule(PracticeTick);
}
