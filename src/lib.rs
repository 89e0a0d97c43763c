//! Breakout, as a list of plugins. Data flows one way:
//!
//! ```text
//! devices -> input -> intent -> rules -> components and messages -> view, audio, screens, runs -> storage
//! ```
//!
//! `docs/architecture.md` is the guided tour.

pub mod app;
pub mod audio;
pub mod autopilot;
#[cfg(not(target_family = "wasm"))]
pub mod cli;
pub mod editor;
pub mod input;
pub mod levels;
pub mod library;
pub mod modes;
pub mod platform;
pub mod rules;
pub mod runs;
pub mod screens;
pub mod storage;
pub mod ui;
pub mod view;

use bevy::prelude::*;

/// The whole game, without its window and devices. Call [`storage::open`] before adding it.
///
/// The list runs from the bottom layer to the top. A folder uses only those that come before it.
pub fn plugin(app: &mut App) {
    app.add_plugins((
        app::plugin,
        rules::plugin,
        storage::plugin,
        input::plugin,
        view::plugin,
        audio::plugin,
        ui::plugin,
        library::plugin,
        runs::plugin,
        screens::plugin,
        editor::plugin,
        modes::plugin,
    ));
}
