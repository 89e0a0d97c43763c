//! The parts of the interface that are not one screen's own: widgets, the focus, what a screen
//! reader hears, the HUD, the banner for notices, and the fade between screens.

mod banner;
mod errors;
mod fade;
pub mod focus;
mod hud;
mod meter;
pub mod screen_reader;
mod tree;
pub mod widgets;

use bevy::{prelude::*, ui::UiSystems};

pub fn plugin(app: &mut App) {
    use WidgetSystems::*;

    app.configure_sets(
        PostUpdate,
        (Fit, Focus, Show, Word, Describe).chain().before(UiSystems::Prepare),
    );
    app.add_plugins((
        widgets::plugin,
        focus::plugin,
        screen_reader::plugin,
        hud::plugin,
        meter::plugin,
        banner::plugin,
        fade::plugin,
    ));
}

/// The steps that bring the widgets up to date at the end of a frame, before Bevy lays them out.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum WidgetSystems {
    /// Nodes adapt to the canvas and the device.
    Fit,
    /// The focus moves to the front page, if it is not there.
    Focus,
    /// Widgets show their state.
    Show,
    /// Phrases become text.
    Word,
    /// A screen reader is told what is there.
    Describe,
}
