//! Turns frames into ticks of the rules.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    rules::{GameTick, PracticeTick, TICKS_PER_SECOND},
    state::{Pause, PracticeClock},
};

/// The most that one frame adds to the game's time, so that a stall is not followed by a jump.
pub const LONGEST_FRAME: Duration = Duration::from_millis(50);

pub fn plugin(app: &mut App) {
    // Rounded down, so that the longest frame holds six whole ticks.
    app.insert_resource(Time::<Fixed>::from_duration(Duration::from_secs(1) / TICKS_PER_SECOND))
        .insert_resource(Time::<Virtual>::from_max_delta(LONGEST_FRAME))
        .add_systems(
            FixedUpdate,
            (
                tick_game.run_if(in_state(Pause::Running)),
                tick_practice.run_if(in_state(PracticeClock::Running)),
            ),
        );
}

fn tick_game(world: &mut World) {
    world.run_schedule(GameTick);
}

pub fn tick_practice(world: &mut World) {
    world.run_schedule(PracticeTick);
}
