//! What happens in a game. The rules read an [`Intent`] each tick, change their own components
//! and resources, and announce what they did as [`RuleEvent`]s. They know nothing of windows,
//! sprites, sound, files or devices.
//!
//! Positions are in court units, with y downward. Times are in ticks.

pub mod assists;
pub mod ball;
pub mod blasts;
pub mod bricks;
pub mod capsules;
pub mod court;
pub mod dice;
pub mod effects;
mod events;
mod flight;
pub mod gauntlet;
pub mod geometry;
mod intent;
pub mod paddle;
pub mod path;
mod pickups;
pub mod practice;
pub mod referee;
pub mod score;
pub mod serve;
pub mod shots;
mod snapshot;
pub mod stall;
pub mod upgrades;

use bevy::{ecs::schedule::ScheduleLabel, prelude::*};

pub use events::RuleEvent;
pub use intent::{Intent, Steer};
pub use referee::{Phase, Round};
pub use snapshot::{LevelScoped, Snapshot};

pub const TICKS_PER_SECOND: u32 = 120;
pub const TICK_SECONDS: f64 = 1.0 / TICKS_PER_SECOND as f64;

pub const fn ticks(seconds: f64) -> u32 {
    (seconds * TICKS_PER_SECOND as f64).round() as u32
}

pub fn plugin(app: &mut App) {
    app.add_message::<RuleEvent>()
        .init_resource::<Intent>()
        .init_resource::<upgrades::ThisTick>()
        .init_resource::<assists::Assists>()
        .add_systems(
            GameTick,
            (
                (upgrades::start_listening, paddle::steer, serve::carry_and_launch, assists::apply)
                    .chain()
                    .run_if(referee::is_undecided),
                (
                    flight::fly,
                    shots::fire,
                    shots::fly,
                    blasts::burn_fuses,
                    capsules::fall,
                    pickups::apply,
                    upgrades::systems(),
                    bricks::grow,
                    bricks::heal,
                    capsules::release,
                    effects::count_down,
                    stall::hand_out,
                    referee::judge,
                    score::pay_extra_lives,
                    referee::take_life,
                )
                    .chain()
                    .run_if(referee::is_in_flight),
            )
                .chain(),
        )
        .add_systems(ReadyTick, (paddle::steer, serve::carry_and_launch).chain())
        .add_systems(
            PracticeTick,
            (paddle::steer, flight::fly, practice::count).chain().run_if(practice::is_unfinished),
        );
    // An empty court, so that the rules' resources exist before the first game.
    Snapshot::default().spawn(app.world_mut());
}

/// One tick of a game. Whoever owns the clock runs it: the screens, a simulation or a test.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct GameTick;

/// One tick of the moment after a pause, in which the paddle moves and all else waits.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct ReadyTick;

/// One tick of the practice court: the game's paddle and flight, with a simpler referee.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct PracticeTick;
