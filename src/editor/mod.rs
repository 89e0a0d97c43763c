//! The level editor. It has three pages, which all work on one [`EditorSession`].

mod brushes;
pub mod draft;
pub mod grid;
mod level_view;
mod menu;
mod painting;
mod pinch;
mod session;
mod tools;
mod trial;

use bevy::prelude::*;

pub use session::{open, open_new};

use crate::app::{
    scenery,
    state::{Screen, treat_as_screens},
};

pub fn plugin(app: &mut App) {
    scenery::use_plain_in(app, Screen::Editor);
    app.add_sub_state::<EditorPage>().add_plugins((
        treat_as_screens::<EditorPage>,
        session::plugin,
        level_view::plugin,
        painting::plugin,
        pinch::plugin,
        tools::plugin,
        brushes::plugin,
        menu::plugin,
        trial::plugin,
    ));
}

/// The page of the editor that is on show. The last two open over the level.
#[derive(SubStates, Reflect, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Editor)]
pub enum EditorPage {
    #[default]
    Painting,
    Brushes,
    Menu,
}
