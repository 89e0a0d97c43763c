//! The screens that every mode shares, one to a file. A mode's own screens are in its folder.
//!
//! Each has the same shape: `OnEnter` spawns it, `DespawnOnExit` removes it, observers respond to
//! its controls, and a system called `handle_input` responds to any other action.
//! `app/state.rs` has the ways between them.

mod end_run;
mod enter_high_score;
pub mod game_over;
mod go_back;
mod help;
mod high_score;
mod leave_run;
mod life_lost;
mod paddle_select;
mod pause;
mod play;
pub mod progress;
mod replace_run;
mod rewind;
mod serve;
pub mod settings;
pub mod text_entry;
pub mod title;
pub mod victory;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    // The eight screens of every run.
    app.add_plugins((
        title::plugin,
        paddle_select::plugin,
        serve::plugin,
        play::plugin,
        victory::plugin,
        game_over::plugin,
        enter_high_score::plugin,
        high_score::plugin,
    ));
    // Those that add an entry to the title's menu do so in this order.
    app.add_plugins((
        pause::plugin,
        end_run::plugin,
        leave_run::plugin,
        life_lost::plugin,
        progress::plugin,
        replace_run::plugin,
        rewind::plugin,
        text_entry::plugin,
        settings::plugin,
        help::plugin,
    ));
}
