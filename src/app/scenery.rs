//! Which backdrop and music the game should have. Screens and runs choose; view and audio follow.

use bevy::prelude::*;

use super::state::Screen;

/// The backdrop and music of this moment.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum Scenery {
    /// The skyline and the title's tune.
    #[default]
    Menus,
    /// An empty backdrop, with the title's tune.
    Plain,
    /// Those of one of the campaign's worlds, counted from 0.
    World(usize),
    /// That world's backdrop, with the tune of the boss whose index this is.
    Fight { world: usize, boss: usize },
}

/// Gives a screen the empty backdrop.
pub fn use_plain_in(app: &mut App, screen: Screen) {
    app.add_systems(OnEnter(screen), |mut scenery: ResMut<Scenery>| *scenery = Scenery::Plain)
        .add_systems(OnExit(screen), reset);
}

/// A system that goes back to the menus' scenery.
pub fn reset(mut scenery: ResMut<Scenery>) {
    *scenery = Scenery::Menus;
}
