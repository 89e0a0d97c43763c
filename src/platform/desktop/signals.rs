//! Ctrl+C, SIGTERM and SIGHUP end the game as closing its window does.

use bevy::{app::TerminalCtrlCHandlerPlugin as CtrlC, prelude::*};

/// Installs the handler. Bevy's own plugin installs none if one of the signals is being ignored,
/// which is the case in a game that a script has started with `&`.
pub fn plugin(app: &mut App) {
    // `nohup` ignores SIGHUP, and it must stay ignored. The first call returns the old setting.
    // SAFETY: neither call installs a function.
    #[cfg(unix)]
    let is_under_nohup = unsafe { libc::signal(libc::SIGHUP, libc::SIG_IGN) == libc::SIG_IGN };
    if let Err(error) = ctrlc::set_handler(CtrlC::gracefully_exit) {
        warn!("a signal will end the game without saving: {error}");
    }
    #[cfg(unix)]
    if is_under_nohup {
        unsafe { libc::signal(libc::SIGHUP, libc::SIG_IGN) };
    }
    app.add_systems(Update, CtrlC::exit_on_flag);
}
