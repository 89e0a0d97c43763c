//! The ways to play. Each is a plugin in a folder of its own, with any screens that only it needs.
//!
//! All but practice have runs, with levels, lives and a score, and implement
//! [`Mode`](crate::runs::Mode). `campaign/` is the shortest example.

mod campaign;
pub mod gauntlet;
pub mod practice;
mod sets;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    // The campaign's START is built into the title's menu. The others add their entries in this
    // order.
    app.add_plugins((campaign::plugin, gauntlet::plugin, sets::plugin, practice::plugin));
}
