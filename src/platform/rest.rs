//! Draws no frames while nothing moves, so a menu or a paused game leaves the processor idle.

use std::time::Duration;

use bevy::{
    prelude::*,
    window::WindowEvent,
    winit::{UpdateMode, WinitSettings},
};

use crate::{
    input::Actions,
    state::{Running, Screen},
};

/// Long enough for fades, confetti and the synthesis of a new tune to finish.
const SECONDS_AWAKE: f32 = 1.6;
/// At rest it still looks this often, to notice Ctrl+C.
const HEARTBEAT: Duration = Duration::from_secs(1);

/// A gamepad cannot wake it, so while one is plugged in it looks this often.
const PAD_POLL: Duration = Duration::from_millis(40);

pub fn plugin(app: &mut App) {
    app.add_systems(Last, rest_when_still);
}

fn rest_when_still(
    time: Res<Time>,
    mut events: MessageReader<WindowEvent>,
    screen: Res<State<Screen>>,
    (running, actions, pads): (Running, Res<Actions>, Query<(), With<Gamepad>>),
    mut still_for: Local<f32>,
    mut settings: ResMut<WinitSettings>,
) {
    let busy = running.any() || !actions.pressed.is_empty() || !actions.held.is_empty();
    // Raw motion is reported even while the pointer is in another program.
    let touched =
        events.read().filter(|event| !matches!(event, WindowEvent::MouseMotion(_))).count() > 0;
    *still_for =
        if busy || touched || screen.is_changed() { 0.0 } else { *still_for + time.delta_secs() };
    let mode = if *still_for < SECONDS_AWAKE {
        UpdateMode::Continuous
    } else {
        UpdateMode::reactive_low_power(if pads.is_empty() { HEARTBEAT } else { PAD_POLL })
    };
    (settings.focused_mode, settings.unfocused_mode) = (mode, mode);
}
