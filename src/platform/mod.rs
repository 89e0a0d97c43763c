//! The window, renderer and sound device: all that a headless test leaves out.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod desktop;
mod engine;
mod last_chance;
mod rest;
mod sprites;

use std::num::NonZero;

use bevy::{log::LogPlugin, prelude::*};

use crate::{app::state::PlayState, input::Device};

// Both modules have the same functions, so the code below calls either one as `host`.
#[cfg(target_family = "wasm")]
use browser as host;
#[cfg(not(target_family = "wasm"))]
use desktop as host;
#[cfg(not(target_family = "wasm"))]
pub use desktop::{ExportFolder, level_folders, monitors, run, use_parent_console};
pub use engine::{EnginePlugins, RendererPlugin};

pub fn plugin(app: &mut App) {
    host::explain_failures();
    let window = Window {
        title: "Breakout".to_owned(),
        // Each further queued frame would delay the paddle by one.
        desired_maximum_frame_latency: NonZero::new(1),
        ..host::window()
    };
    let log = LogPlugin {
        filter: "warn,breakout=info,wgpu=error,wgpu_hal=off,naga=error,winit=error,rfd=off"
            .to_owned(),
        ..host::log()
    };
    let window = WindowPlugin { primary_window: Some(window), ..default() };
    app.add_plugins((
        log,
        EnginePlugins.set(window),
        host::sound,
        rest::plugin,
        last_chance::plugin,
        host::plugin,
    ));
}

/// Whether the mouse is steering, and so must not leave the window.
fn mouse_steers(play: &PlayState, device: Device) -> bool {
    device == Device::Mouse && play.is_running()
}
