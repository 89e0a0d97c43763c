//! However the game ends, it saves first. If it has failed, it says so where a player will see it.

use std::{
    io::{self, IsTerminal},
    panic::{self, AssertUnwindSafe},
    process::{self, ExitCode},
};

use bevy::prelude::*;
use rfd::{MessageDialog, MessageLevel};

use crate::{cli::complain, platform::last_chance};

pub const NO_GRAPHICS: &str = "cannot find a graphics driver: install one for Vulkan, OpenGL, Metal or DirectX 12 (on Debian, mesa-vulkan-drivers)";

/// Bevy reports a machine that cannot show a window by panicking. These are the parts of those
/// messages that tell them apart, and what the player can do about each.
const REMEDIES: [(&str, &str); 3] = [
    (
        "Failed to build event loop",
        "cannot open a display: run the game in a desktop session, or set DISPLAY or WAYLAND_DISPLAY",
    ),
    ("Unable to find a GPU", NO_GRAPHICS),
    (
        "libxkbcommon",
        "cannot load the keyboard library: install libxkbcommon-x11 (on Debian, libxkbcommon-x11-0)",
    ),
];

pub fn explain_failures() {
    let report_bug = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let message = panic.payload_as_str().unwrap_or_default();
        match REMEDIES.iter().find(|(sign, _)| message.contains(sign)) {
            Some((_, remedy)) => give_up(remedy),
            None => report_bug(panic),
        }
    }));
}

/// Runs the game to its end.
pub fn run(app: &mut App) -> ExitCode {
    // SAFETY: the function takes nothing, and cannot unwind into its caller.
    #[cfg(target_os = "linux")]
    unsafe {
        libc::atexit(save_at_exit);
    }
    let exit = panic::catch_unwind(AssertUnwindSafe(|| app.run()));
    last_chance::save();
    match exit {
        Ok(AppExit::Success) => ExitCode::SUCCESS,
        Ok(exit) if exit == AppExit::error() => {
            give_up("has lost its display or its graphics driver, and has stopped")
        }
        // A signal has asked it to stop.
        Ok(_) => ExitCode::FAILURE,
        Err(_) => give_up("has met a fault of its own, and has stopped"),
    }
}

/// Xlib ends the process on the spot when the display is lost, and so does a second signal.
#[cfg(target_os = "linux")]
extern "C" fn save_at_exit() {
    // This thread's local variables are gone by now, and writing a file needs some.
    let _ = std::thread::spawn(last_chance::save).join();
}

/// The words follow "the game".
pub fn give_up(words: &str) -> ! {
    complain(&format!("error: the game {words}"));
    // A game that was started from a menu has no terminal.
    if !io::stderr().is_terminal() {
        let dialog = MessageDialog::new().set_level(MessageLevel::Error).set_title("Breakout");
        dialog.set_description(format!("The game {words}.")).show();
    }
    process::exit(1)
}
