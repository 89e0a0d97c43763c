//! The ways to play. Each is a plugin in a folder of its own, with its own screens.
//!
//! A mode that has runs implements [`Mode`](crate::runs::Mode). `campaign/` is the shortest example.

mod campaign;
pub mod gauntlet;
pub mod practice;
mod sets;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    // They add their entries to the title's menu in this order.
    app.add_plugins((campaign::plugin, practice::plugin, gauntlet::plugin, sets::plugin));
}
