//! The screens, one to a file, and what they share.
//!
//! `OnEnter` spawns a screen, its state's scope despawns it, and one system answers the player.

mod delete_set;
mod editor;
mod end_run;
mod enter_high_score;
mod fade;
mod game_over;
mod gauntlet;
mod gauntlet_summary;
mod help;
mod high_score;
mod hud;
mod level_set;
mod levels;
mod notice;
mod paddle_select;
mod pause;
mod play;
mod practice;
mod replace_run;
mod rewind;
mod serve;
mod settings;
mod text_entry;
mod title;
mod upgrade;
mod victory;
pub mod widgets;

use bevy::prelude::*;

use crate::{
    levels::Course,
    rules::LevelScoped,
    state::{OnCourt, Screen},
};

pub fn plugin(app: &mut App) {
    app.add_plugins((widgets::plugin, hud::plugin, rewind::plugin, notice::plugin, fade::plugin));
    app.add_plugins((
        title::plugin,
        paddle_select::plugin,
        serve::plugin,
        play::plugin,
        pause::plugin,
        victory::plugin,
        game_over::plugin,
        enter_high_score::plugin,
        high_score::plugin,
        help::plugin,
        practice::plugin,
        settings::plugin,
    ));
    app.add_plugins((
        levels::plugin,
        level_set::plugin,
        editor::plugin,
        text_entry::plugin,
        gauntlet::plugin,
        gauntlet_summary::plugin,
        upgrade::plugin,
    ));
    app.add_plugins((replace_run::plugin, end_run::plugin, delete_set::plugin));
    // The rules know no states, so their entities get their scope here.
    app.register_required_components_with::<LevelScoped, _>(|| DespawnOnExit(OnCourt));
}

/// The screen on which a course is chosen.
fn home_of(course: Course) -> Screen {
    if course.is_gauntlet() { Screen::Gauntlet } else { Screen::Levels }
}

/// Where to go when a course's run is over, or is not begun after all.
fn way_out_of(course: Course) -> Screen {
    if course == Course::Campaign { Screen::Title } else { home_of(course) }
}
