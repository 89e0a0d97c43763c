//! The practice court: a lesson in how the game works. It has no bricks, no run and no score, and
//! it ticks the game's own paddle and flight systems in a schedule of its own.

mod changes;
pub mod exercise;
mod overlay;
mod screen;

use bevy::prelude::*;

use crate::{
    app::{
        scenery,
        state::{OwnClockRunning, Screen, log_changes, treat_as_screens},
    },
    phrase,
    screens::title::{TitleChoice, TitleEntry, TitleMenu},
};
use exercise::PracticeTick;

pub fn plugin(app: &mut App) {
    TitleMenu::of(app).modes.push(TitleEntry {
        name: phrase!("title-practice"),
        explanation: phrase!("title-practice.help"),
        choice: TitleChoice::Open(Screen::Practice),
    });
    scenery::use_plain_in(app, Screen::Practice);
    app.add_sub_state::<PracticeClock>()
        .add_plugins((
            treat_as_screens::<PracticeClock>,
            exercise::plugin,
            screen::plugin,
            changes::plugin,
            overlay::plugin,
        ))
        .add_systems(OnEnter(PracticeClock::Running), mark_clock_as_running)
        .add_systems(FixedUpdate, tick.run_if(in_state(PracticeClock::Running)))
        .add_systems(Last, log_changes::<PracticeClock>.after(log_changes::<Screen>));
}

/// Whether the exercise is ticking.
#[derive(SubStates, Reflect, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Practice)]
pub enum PracticeClock {
    #[default]
    Paused,
    Running,
    /// Paused, with the panel of changes open.
    Changing,
}

/// Tells the input to steer the paddle, and the window to keep drawing.
fn mark_clock_as_running(mut commands: Commands) {
    commands.spawn((OwnClockRunning, DespawnOnExit(PracticeClock::Running)));
}

fn tick(world: &mut World) {
    world.run_schedule(PracticeTick);
}
