//! What is particular to a desktop window.

mod console;
mod exchange;
mod picker;

use std::{io, panic, process};

use bevy::{
    app::TerminalCtrlCHandlerPlugin,
    ecs::system::NonSendMarker,
    log::{LogPlugin, tracing_subscriber::fmt},
    prelude::*,
    window::{CursorGrabMode, CursorOptions, WindowCreated},
    winit::WINIT_WINDOWS,
};

use winit::window::Icon;

pub use console::use_parent_console;
pub use exchange::{Exports, level_folders};

use crate::{
    Frame,
    input::{Device, Mouse, PointerLock},
    rules::court::Court,
    state::Running,
    view::art,
};

/// Bevy reports a machine that cannot show a window by panicking. These are the parts of those
/// messages that tell them apart, and what the player can do about each.
const REMEDIES: [(&str, &str); 3] = [
    (
        "Failed to build event loop",
        "cannot open a display: run the game in a desktop session, or set DISPLAY or WAYLAND_DISPLAY",
    ),
    (
        "Unable to find a GPU",
        "cannot find a graphics driver: install one for Vulkan, Metal or DirectX 12 (on Debian, mesa-vulkan-drivers)",
    ),
    (
        "libxkbcommon",
        "cannot load the keyboard library: install libxkbcommon-x11 (on Debian, libxkbcommon-x11-0)",
    ),
];

/// macOS cannot confine a pointer to a window, but it can pin one.
const GRAB: CursorGrabMode =
    if cfg!(target_os = "macos") { CursorGrabMode::Locked } else { CursorGrabMode::Confined };

pub fn plugin(app: &mut App) {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    return_large_blocks();
    app.add_plugins((TerminalCtrlCHandlerPlugin, exchange::plugin, picker::plugin)).add_systems(
        Update,
        (hold_pointer.in_set(Frame::Draw), set_icon.run_if(on_message::<WindowCreated>)),
    );
}

pub fn window() -> Window {
    Window { name: Some("breakout".to_owned()), resolution: (1280, 720).into(), ..default() }
}

pub fn log() -> LogPlugin {
    LogPlugin {
        fmt_layer: |_| {
            Some(Box::new(
                fmt::layer()
                    .with_ansi(false)
                    .without_time()
                    .with_target(false)
                    .with_writer(io::stderr),
            ))
        },
        ..default()
    }
}

/// Once it has freed one tune, glibc would keep the memory of later ones: about 25 MiB.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn return_large_blocks() {
    const LARGE: i32 = 2 << 20;
    // SAFETY: these only set two numbers, under the allocator's own lock.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, LARGE);
        libc::mallopt(libc::M_TRIM_THRESHOLD, 2 * LARGE);
    }
}

pub fn explain_failures() {
    let report_bug = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let message = panic.payload_as_str().unwrap_or_default();
        let Some((_, remedy)) = REMEDIES.iter().find(|(sign, _)| message.contains(sign)) else {
            return report_bug(panic);
        };
        console::report_failure(remedy);
        process::exit(1);
    }));
}

fn hold_pointer(
    (running, device, mouse): (Running, Res<Device>, Res<Mouse>),
    mut lock: ResMut<PointerLock>,
    mut cursor: Single<&mut CursorOptions>,
) {
    let steers = super::mouse_steers(&running, *device);
    let grab_mode = if steers { GRAB } else { CursorGrabMode::None };
    // The pointer shows over the strip at the top, where the pause button is.
    let visible = !steers || f64::from(mouse.position.y) < Court::GAME.ceiling;
    if (cursor.grab_mode, cursor.visible) != (grab_mode, visible) {
        (cursor.grab_mode, cursor.visible) = (grab_mode, visible);
    }
    lock.0 = grab_mode == CursorGrabMode::Locked;
}

/// The marker keeps this on the main thread, which owns the windows.
fn set_icon(_: NonSendMarker) -> Result {
    let image = art::decode(include_bytes!("../../../web/icon-192.png"));
    let (width, height) = image.size().into();
    let icon = Icon::from_rgba(image.data.unwrap_or_default(), width, height)?;
    WINIT_WINDOWS.with_borrow(|all| {
        all.windows.values().for_each(|window| window.set_window_icon(Some(icon.clone())));
    });
    Ok(())
}
