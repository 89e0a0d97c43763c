//! On Windows the game is a window program, so that a double click opens no console.

#[cfg(windows)]
use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};

/// Lets the commands print in the console that the game was started from, if there is one.
pub fn use_parent_console() {
    // SAFETY: the call takes no pointer, and a failure leaves the process as it was.
    #[cfg(windows)]
    unsafe {
        AttachConsole(ATTACH_PARENT_PROCESS);
    }
}
