//! Has a phone's Back leave a run that is at rest. Escape would resume it, or start the next level.

use bevy::prelude::*;

use crate::{
    app::{
        AppSystems,
        state::{Pause, Screen},
    },
    input::{Action, Actions},
    runs,
};

pub fn plugin(app: &mut App) {
    let is_at_rest = in_state(Pause::Paused)
        .or_else(in_state(Screen::Victory))
        .or_else(in_state(Screen::Prepare))
        .or_else(in_state(Screen::Onward));
    app.add_systems(PreUpdate, quit_on_leave.in_set(AppSystems::Intercept).run_if(is_at_rest));
}

/// It does what the pause menu's QUIT does. A run that is saved can be continued.
fn quit_on_leave(mut commands: Commands, mut actions: ResMut<Actions>) {
    if actions.has(Action::Leave) {
        actions.pressed.clear();
        commands.queue(runs::quit);
    }
}
