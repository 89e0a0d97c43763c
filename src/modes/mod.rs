//! The ways to play. Each is a plugin in a folder of its own, with any screens that only it needs.
//!
//! All but practice have runs, with levels, lives and a score, and implement
//! [`Mode`](crate::runs::Mode). `campaign/mod.rs` is the shortest example.

pub mod campaign;
pub mod gauntlet;
pub mod practice;
mod sets;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    // START is built into the title's menu. Further entries are added in this order.
    app.add_plugins((gauntlet::plugin, sets::plugin, campaign::plugin, practice::plugin));
}
