//! Keeps the screen on while a gamepad is in use, which the system does not count as activity.

use std::{
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::Duration,
};

use bevy::prelude::*;

use crate::input::{Actions, Device};

/// After this long without the pad, the player has left, and the screen may sleep.
const PATIENCE: Duration = Duration::from_secs(120);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, report_activity.run_if(resource_equals(Device::Gamepad)));
}

fn report_activity(actions: Res<Actions>, mut keeper: Local<Option<Sender<()>>>) {
    if actions.pressed.is_empty() && actions.held.is_empty() && actions.lean == 0.0 {
        return;
    }
    // Asking the system can take a while, so a thread does it.
    if keeper.as_ref().is_none_or(|keeper| keeper.send(()).is_err()) {
        let (sender, activity) = mpsc::channel();
        thread::spawn(move || keep_screen_on(&activity));
        *keeper = Some(sender);
    }
}

fn keep_screen_on(activity: &Receiver<()>) {
    let _request = (keepawake::Builder::default().display(true))
        .reason("A gamepad is in use")
        .app_name("Breakout")
        .app_reverse_domain("breakout")
        .create();
    while activity.recv_timeout(PATIENCE).is_ok() {}
}
