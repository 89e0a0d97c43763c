//! Saves the game however it ends, and explains a failure in the terminal or in a dialog.

use std::{
    io::{self, IsTerminal},
    panic::{self, AssertUnwindSafe},
    process::{self, ExitCode},
};

use bevy::prelude::*;
use rfd::{MessageDialog, MessageLevel};

use crate::{
    app::Phrase,
    cli::{english, print_to_stderr},
    phrase,
    platform::last_chance,
};

pub const NO_GRAPHICS: Phrase = phrase!("desktop-failure-no-graphics");

/// A panic that is caused by the machine, and not by a bug.
struct KnownPanic {
    /// A part of the panic's message that identifies it.
    message_part: &'static str,
    /// What is wrong, and what the player can do about it.
    explanation: Phrase,
}

/// Bevy panics in these ways on a machine that cannot show a window.
const KNOWN_PANICS: [KnownPanic; 3] = [
    KnownPanic {
        message_part: "Failed to build event loop",
        explanation: phrase!("desktop-failure-no-display"),
    },
    KnownPanic { message_part: "Unable to find a GPU", explanation: NO_GRAPHICS },
    KnownPanic {
        message_part: "libxkbcommon",
        explanation: phrase!("desktop-failure-no-keyboard-library"),
    },
];

/// Installs a panic hook that explains the known panics. Any other panic is reported as usual.
pub fn explain_failures() {
    let default_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let message = panic.payload_as_str().unwrap_or_default();
        match KNOWN_PANICS.into_iter().find(|known| message.contains(known.message_part)) {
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
            exit_with_error(phrase!("desktop-failure-display-lost"))
        }
        // A signal has asked it to stop.
        Ok(_) => ExitCode::FAILURE,
        Err(_) => exit_with_error(phrase!("desktop-failure-fault")),
    }
}

/// Saves when the process exits without returning from `run`. Xlib does that when the display is
/// lost, and so does a second signal.
#[cfg(target_os = "linux")]
extern "C" fn save_at_exit() {
    // Writing a file needs thread-local variables, and this thread's are already destroyed.
    let _ = std::thread::spawn(last_chance::save).join();
}

/// Tells the player what went wrong, and exits.
pub fn exit_with_error(problem: Phrase) -> ! {
    let sentence = english(problem);
    // In a terminal, an error has no capital and no full stop.
    let line = sentence.trim_end_matches('.').replacen("The ", "the ", 1);
    print_to_stderr(&format!("error: {line}"));
    // A game that was started from a menu has no terminal.
    if !io::stderr().is_terminal() {
        let dialog = MessageDialog::new().set_level(MessageLevel::Error).set_title("Breakout");
        dialog.set_description(sentence).show();
    }
    process::exit(1)
}
