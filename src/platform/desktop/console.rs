//! On Windows the game is a window program, so that a double click opens no console.

#[cfg(windows)]
use windows_sys::Win32::{
    System::Console::{ATTACH_PARENT_PROCESS, AttachConsole, GetConsoleWindow},
    UI::WindowsAndMessaging::{MB_ICONERROR, MessageBoxA},
};

/// Lets the commands print in the console that the game was started from, if there is one.
pub fn use_parent_console() {
    // SAFETY: the call takes no pointer, and a failure leaves the process as it was.
    #[cfg(windows)]
    unsafe {
        AttachConsole(ATTACH_PARENT_PROCESS);
    }
}

/// For a game that cannot start. The words are ASCII.
pub fn report_failure(words: &str) {
    eprintln!("error: {words}");
    // SAFETY: both strings end in a zero, and outlive the call.
    #[cfg(windows)]
    unsafe {
        if GetConsoleWindow().is_null() {
            let (text, title) = (format!("The game {words}.\0"), "Breakout\0");
            MessageBoxA(std::ptr::null_mut(), text.as_ptr(), title.as_ptr(), MB_ICONERROR);
        }
    }
}
