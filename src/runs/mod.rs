//! A run is one attempt, from its first serve to Game Over. This folder begins a run, ticks its
//! rules, saves, resumes and rewinds it, and decides which screen follows.
//!
//! Screens ask for those things by queuing the commands in `flow.rs`. What differs from mode to
//! mode comes from the [`Mode`] trait.

mod assists;
mod clock;
mod flow;
mod last_save;
mod mode;
mod rewind;
mod saving;
mod setup;
mod slow_motion;
mod turning;

use bevy::prelude::*;

pub use clock::{GameClock, READY_TICKS};
pub use flow::{
    DelaysServe, PendingRun, begin, finish, go_on_with, leave_game_over, leave_victory, quit,
    replace_saved_run, resign, resume, resume_latest, sign_score, start_next_level,
};
pub use last_save::Unsaved;
pub use mode::{AddMode, CurrentMode, Ending, Mode, ModeWords, Modes, Place, StartingPoint};
pub use rewind::RewindHistory;
pub use saving::{LatestRun, SaveRun};
pub use setup::{FixedSeed, RunSetup, random_number};
pub use turning::court_for;

use crate::{
    app::{
        AppSystems,
        scenery::{self, Scenery},
        state::{InRun, OnCourt},
    },
    levels::campaign,
    rules::court::{LevelScoped, Round, Run},
    storage::RunId,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Modes>()
        .init_resource::<FixedSeed>()
        .init_resource::<RunId>()
        .insert_resource(campaign::GAME_MODE)
        .insert_resource(RunSetup::new(campaign::GAME_MODE))
        .add_plugins((
            flow::plugin,
            clock::plugin,
            slow_motion::plugin,
            saving::plugin,
            rewind::plugin,
            assists::plugin,
            turning::plugin,
        ))
        .add_systems(Update, choose_scenery.in_set(AppSystems::FollowRules).run_if(in_state(InRun)))
        .add_systems(OnExit(InRun), scenery::reset);
    // The rules know nothing of states, so their entities get their scope here.
    app.register_required_components_with::<LevelScoped, _>(|| DespawnOnExit(OnCourt));
}

fn choose_scenery(
    mode: CurrentMode,
    run: Res<Run>,
    round: Res<Round>,
    mut scenery: ResMut<Scenery>,
) {
    let world = mode.get().world_of(run.level);
    scenery.set_if_neq(match round.boss {
        Some(boss) if !round.is_over() => Scenery::Fight { world, boss: boss as usize },
        _ => Scenery::World(world),
    });
}
