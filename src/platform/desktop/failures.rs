//! Saves the game however it ends, and explains a failure in the terminal or in a dialog.

use std::{
    io::{self, IsTerminal},
    panic::{self, AssertUnwindSafe},
    process::{self, ExitCode},
};

use bevy::prelude::*;
use rfd::{MessageDialog, MessageLevel};

use crate::{cli::print_to_stderr, platform::last_chance};

pub const NO_GRAPHICS: &str = "cannot find a graphics driver: install one for Vulkan, OpenGL, Metal or DirectX 12 (on Debian, mesa-vulkan-drivers)";

/// A panic that is caused by the machine, and not by a bug.
struct KnownPanic {
    /// A part of the panic's message that identifies it.
    message_part: &'static str,
    /// What is wrong, and what the player can do about it.
    explanation: &'static str,
}

/// Bevy panics in these ways on a machine that cannot show a window.
const KNOWN_PANICS: [KnownPanic; 3] = [
    KnownPanic {
        message_part: "Failed to build event loop",
        explanation: "cannot open a display: run the game in a desktop session, or set DISPLAY or WAYLAND_DISPLAY",
    },
    KnownPanic { message_part: "Unable to find a GPU", explanation: NO_GRAPHICS },
    KnownPanic {
        message_part: "libxkbcommon",
        explanation: "cannot load the keyboard library: install libxkbcommon-x11 (on Debian, libxkbcommon-x11-0)",
    },
];

/// Installs a panic hook that explains the known panics. Any other panic is reported as usual.
pub fn explain_failures() {
    let default_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let message = panic.payload_as_str().unwrap_or_default();
        match KNOWN_PANICS.iter().find(|known| message.contains(known.message_part)) {
            Some(known) => exit_with_error(known.explanation),
            None => default_hook(panic),
        }
    }));
}

/// Runs the game until it exits or panics, and then saves what is unsaved.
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
            exit_with_error("has lost its display or its graphics driver, and has stopped")
        }
        // A signal has asked it to stop.
        Ok(_) => ExitCode::FAILURE,
        Err(_) => exit_with_error("has met a fault of its own, and has stopped"),
    }
}

/// Saves when the process exits without returning from `run`. Xlib does that when the display is
/// lost, and so does a second signal.
#[cfg(target_os = "linux")]
extern "C" fn save_at_exit() {
    // Writing a file needs thread-local variables, and this thread's are already destroyed.
    let _ = std::thread::spawn(last_chance::save).join();
}

/// Tells the player what went wrong, and exits. `problem` completes a sentence that starts with
/// "the game".
pub fn exit_with_error(problem: &str) -> ! {
    print_to_stderr(&format!("error: the game {problem}"));
    // A game that was started from a menu has no terminal.
    if !io::stderr().is_terminal() {
        let dialog = MessageDialog::new().set_level(MessageLevel::Error).set_title("Breakout");
        dialog.set_description(format!("The game {problem}.")).show();
    }
    process::exit(1)
}
