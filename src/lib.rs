//! Breakout, as a list of plugins. Data flows one way:
//!
//! ```text
//! devices -> input -> intent -> rules -> components and messages -> view, audio, screens, storage
//! ```
//!
//! `docs/architecture.md` is the guided tour.

pub mod assists;
pub mod audio;
pub mod autopilot;
pub mod calendar;
#[cfg(not(target_family = "wasm"))]
pub mod cli;
pub mod clock;
pub mod input;
pub mod layout;
pub mod levels;
pub mod library;
pub mod news;
pub mod outside;
pub mod platform;
pub mod rules;
pub mod runs;
pub mod screens;
pub mod seeds;
pub mod set_files;
pub mod settings;
pub mod state;
pub mod storage;
pub mod view;

use bevy::{input::InputSystems, prelude::*};

/// The whole game, less its window and sound device. It needs a [`storage::Saves`] resource.
pub fn plugin(app: &mut App) {
    app.add_plugins((
        state::plugin,
        layout::plugin,
        input::plugin,
        clock::plugin,
        rules::plugin,
        assists::plugin,
        view::plugin,
        screens::plugin,
        audio::plugin,
        storage::plugin,
        library::plugin,
        runs::plugin,
        news::plugin,
        outside::plugin,
    ));

    // Input is answered before the frame's state change and ticks, so it shows in the same frame.
    app.configure_sets(
        PreUpdate,
        (Frame::ReadDevices, Frame::PressWidgets, Frame::AnswerActions, Frame::Steer)
            .chain()
            .after(InputSystems),
    );
    app.configure_sets(Update, (Frame::FollowRules, Frame::Draw, Frame::Sound).chain());
}

/// The steps of a frame. The rules' ticks run between `Steer` and `FollowRules`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Frame {
    ReadDevices,
    PressWidgets,
    AnswerActions,
    Steer,
    FollowRules,
    Draw,
    Sound,
}
