//! What is particular to a desktop window.

mod awake;
mod console;
mod exchange;
mod failures;
pub mod monitors;
mod picker;
#[cfg(target_os = "linux")]
mod renderer;
mod signals;
mod sound_device;

use std::io;

use bevy::{
    ecs::system::NonSendMarker,
    input::{InputSystems, mouse::AccumulatedMouseMotion},
    log::{LogPlugin, tracing_subscriber::fmt},
    prelude::*,
    window::{CursorGrabMode, CursorOptions, WindowCreated},
    winit::WINIT_WINDOWS,
};
use winit::window::Icon;

pub use console::use_parent_console;
pub use exchange::{ExportFolder, level_folders};
pub use failures::{explain_failures, run};
#[cfg(target_os = "linux")]
pub use renderer::renderer;
pub use sound_device::plugin as sound;

use crate::{
    app::{AppSystems, state::PlayState},
    input::{Device, Mouse, PointerLock},
    rules::court::Court,
    view::art,
};

/// How the pointer is kept in the window. macOS cannot confine it, but can lock it in one place.
const GRAB: CursorGrabMode =
    if cfg!(target_os = "macos") { CursorGrabMode::Locked } else { CursorGrabMode::Confined };

pub fn plugin(app: &mut App) {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    return_large_blocks();
    app.add_plugins((signals::plugin, exchange::plugin, picker::plugin))
        .add_plugins((monitors::plugin, awake::plugin))
        .add_systems(
            PreUpdate,
            record_mouse_motion.after(InputSystems).before(AppSystems::ReadDevices),
        )
        .add_systems(
            Update,
            (hold_pointer.in_set(AppSystems::Draw), set_icon.run_if(on_message::<WindowCreated>)),
        );
}

/// The desktop's settings for the window.
pub fn window() -> Window {
    Window { name: Some("breakout".to_owned()), resolution: (1280, 720).into(), ..default() }
}

/// Logs plain lines to standard error, without colours, times or module names.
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

/// Makes glibc return large blocks of memory to the system. Otherwise, once it has freed one tune,
/// it keeps the memory of later ones: about 25 MiB.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn return_large_blocks() {
    const LARGE: i32 = 2 << 20;
    // SAFETY: these only set two numbers, under the allocator's own lock.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, LARGE);
        libc::mallopt(libc::M_TRIM_THRESHOLD, 2 * LARGE);
    }
}

/// Hides the pointer and keeps it in the window while the mouse steers the paddle.
fn hold_pointer(
    play: PlayState,
    device: Res<Device>,
    mouse: Res<Mouse>,
    court: Res<Court>,
    mut lock: ResMut<PointerLock>,
    mut cursor: Single<&mut CursorOptions>,
) {
    let steers = super::mouse_steers(&play, *device);
    let grab_mode = if steers { GRAB } else { CursorGrabMode::None };
    // The pointer shows over the strip at the top, where the pause button is.
    let visible = !steers || f64::from(mouse.position.y) < court.ceiling;
    // Any write marks the component as changed, so write only when a value differs.
    if cursor.grab_mode != grab_mode || cursor.visible != visible {
        cursor.grab_mode = grab_mode;
        cursor.visible = visible;
    }
    lock.is_locked = grab_mode == CursorGrabMode::Locked;
}

/// Records the raw motion, which steers while the pointer is locked. Only macOS locks it, and there
/// the motion is in logical pixels.
fn record_mouse_motion(motion: Res<AccumulatedMouseMotion>, mut lock: ResMut<PointerLock>) {
    lock.motion = motion.delta.x;
}

/// Sets the window's icon. The marker keeps this system on the main thread, which owns the windows.
fn set_icon(_: NonSendMarker) -> Result {
    let image = art::decode(include_bytes!("../../../web/icon-192.png"));
    let size = image.size();
    let icon = Icon::from_rgba(image.data.unwrap_or_default(), size.x, size.y)?;
    WINIT_WINDOWS.with_borrow(|winit| {
        for window in winit.windows.values() {
            window.set_window_icon(Some(icon.clone()));
        }
    });
    Ok(())
}
