//! Keeps the screen on while a gamepad is in use, which the system does not count as activity.

use std::{
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::Duration,
};

use bevy::prelude::*;

use crate::{
    app::Catalogue,
    input::{Actions, Device},
    phrase,
};

/// After this long with no gamepad input, the screen may sleep again.
const IDLE_TIMEOUT: Duration = Duration::from_secs(120);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, report_activity.run_if(resource_equals(Device::Gamepad)));
}

/// Tells the thread that keeps the screen on about any input, and starts the thread if needed.
fn report_activity(
    actions: Res<Actions>,
    catalogue: Res<Catalogue>,
    mut to_thread: Local<Option<Sender<()>>>,
) {
    if actions.pressed.is_empty() && actions.held.is_empty() && actions.lean == 0.0 {
        return;
    }
    // Asking the system can take a while, so a thread does it. Sending fails once it has ended.
    let thread_is_running = to_thread.as_ref().is_some_and(|sender| sender.send(()).is_ok());
    if !thread_is_running {
        let (sender, activity) = mpsc::channel();
        let reason = catalogue.say(&phrase!("desktop-awake-reason"));
        thread::spawn(move || keep_screen_on(&activity, reason));
        *to_thread = Some(sender);
    }
}

/// Keeps the screen on until no activity has been reported for [`IDLE_TIMEOUT`].
fn keep_screen_on(activity: &Receiver<()>, reason: String) {
    // The request lasts until this value is dropped.
    let _request = keepawake::Builder::default()
        .display(true)
        .reason(reason)
        .app_name("Breakout")
        .app_reverse_domain("breakout")
        .create();
    while activity.recv_timeout(IDLE_TIMEOUT).is_ok() {}
}
