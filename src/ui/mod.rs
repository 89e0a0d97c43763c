//! The parts of the interface that are not one screen's own: widgets, the HUD, the banner for
//! notices, and the fade between screens.

mod banner;
mod errors;
mod fade;
mod hud;
pub mod widgets;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((widgets::plugin, hud::plugin, banner::plugin, fade::plugin));
}
