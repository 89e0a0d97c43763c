//! The gauntlet's own screens.

mod collection;
mod history;
mod menu;
mod offer;
mod onward;
mod prepare;
mod route;
pub mod summary;
mod tiers;

use bevy::prelude::*;

use crate::{
    app::{AppSystems, state::Screen},
    input::{Action, Actions},
};

pub fn plugin(app: &mut App) {
    let is_under_menu = in_state(Screen::Tiers)
        .or_else(in_state(Screen::Collection))
        .or_else(in_state(Screen::History));
    app.add_plugins((
        collection::plugin,
        history::plugin,
        menu::plugin,
        onward::plugin,
        prepare::plugin,
        summary::plugin,
        tiers::plugin,
    ))
    .add_systems(PreUpdate, back_to_menu.in_set(AppSystems::HandleInput).run_if(is_under_menu));
}

fn back_to_menu(actions: Res<Actions>, mut screen: ResMut<NextState<Screen>>) {
    if actions.has(Action::Back) {
        screen.set(Screen::Gauntlet);
    }
}
