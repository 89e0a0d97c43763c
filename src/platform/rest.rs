//! Draws no frames while nothing moves, so a menu or a paused game leaves the processor idle.

use std::time::Duration;

use bevy::{
    camera::{CameraUpdateSystems, visibility::VisibilitySystems},
    prelude::*,
    window::{RequestRedraw, WindowEvent},
    winit::{UpdateMode, WinitSettings},
};

use crate::{
    app::{
        AppSystems, Notice,
        state::{PlayState, Screen},
    },
    input::Actions,
};

/// How long drawing goes on after the last activity. It is enough for fades and confetti to finish.
/// Anything that takes longer must write `RequestRedraw`.
const SECONDS_AWAKE: f32 = 1.6;
/// At rest the game updates this often, without drawing, to notice what cannot wake it: Ctrl+C, a
/// new gamepad, or a file from a dialog.
const POLL_PERIOD: Duration = Duration::from_secs(1);
/// The period while a gamepad is connected, because its buttons cannot wake the game either.
const GAMEPAD_POLL_PERIOD: Duration = Duration::from_millis(50);
/// A browser keeps the last picture, and wakes the game for every event, so it needs no polling.
const BROWSER_POLL_PERIOD: Duration = Duration::from_secs(3600);
const IN_BROWSER: bool = cfg!(target_family = "wasm");
/// At rest a window is still drawn this often, in case a request to repaint was taken for a poll.
const REPAINT_PERIOD: Duration = Duration::from_secs(5);

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, wake_on_actions.in_set(AppSystems::Intercept));
    app.init_resource::<IdleTime>().add_systems(
        PostUpdate,
        (count_idle_time, wake_on_messages, rest_when_idle)
            .chain()
            .before(CameraUpdateSystems)
            .before(VisibilitySystems::CheckVisibility),
    );
}

/// For how many seconds of the game's time nothing has moved.
#[derive(Resource, Default)]
pub struct IdleTime(f32);

impl IdleTime {
    /// Whether the game has been idle for long enough to stop drawing.
    pub fn is_at_rest(&self) -> bool {
        self.0 >= SECONDS_AWAKE
    }
}

/// Adds this frame to the idle time, or resets it if the game is busy.
fn count_idle_time(
    time: Res<Time>,
    screen: Res<State<Screen>>,
    notice: Res<Notice>,
    play: PlayState,
    mut idle: ResMut<IdleTime>,
) {
    let has_changed = screen.is_changed() || notice.is_changed();
    if play.is_any_clock_running() || has_changed {
        idle.0 = 0.0;
    } else {
        idle.0 += time.delta_secs();
    }
}

/// Resets the idle time at any action, before a widget uses it up.
fn wake_on_actions(actions: Res<Actions>, mut idle: ResMut<IdleTime>) {
    if !actions.pressed.is_empty() || !actions.held.is_empty() {
        idle.0 = 0.0;
    }
}

/// Resets the idle time when the window gets an event, or a system asks for a frame.
fn wake_on_messages(
    mut events: MessageReader<WindowEvent>,
    mut redraw_requests: MessageReader<RequestRedraw>,
    mut idle: ResMut<IdleTime>,
) {
    for event in events.read() {
        // Raw motion is reported even while the pointer is in another program.
        if !matches!(event, WindowEvent::MouseMotion(_)) {
            idle.0 = 0.0;
        }
    }
    if !redraw_requests.is_empty() {
        redraw_requests.clear();
        idle.0 = 0.0;
    }
}

/// At rest, slows the updates down and turns the cameras off.
fn rest_when_idle(
    idle: Res<IdleTime>,
    time: Res<Time<Real>>,
    gamepads: Query<(), With<Gamepad>>,
    mut last_drawn: Local<Duration>,
    mut settings: ResMut<WinitSettings>,
    mut cameras: Query<&mut Camera>,
) {
    let is_awake = !idle.is_at_rest();
    let mode = if is_awake {
        UpdateMode::Continuous
    } else if IN_BROWSER {
        UpdateMode::reactive_low_power(BROWSER_POLL_PERIOD)
    } else if gamepads.is_empty() {
        UpdateMode::reactive_low_power(POLL_PERIOD)
    } else {
        UpdateMode::reactive_low_power(GAMEPAD_POLL_PERIOD)
    };
    settings.focused_mode = mode;
    settings.unfocused_mode = mode;

    // An uncovered window needs repainting. Bevy has no message for that, but it does wake the game
    // before the next poll is due.
    let woke_early = gamepads.is_empty() && time.delta() < POLL_PERIOD.mul_f32(0.95);
    let may_be_stale = woke_early || time.elapsed() - *last_drawn >= REPAINT_PERIOD;
    let should_draw = is_awake || (may_be_stale && !IN_BROWSER);
    if should_draw {
        *last_drawn = time.elapsed();
    }
    for mut camera in &mut cameras {
        // Any write marks the camera as changed, so write only when the value differs.
        if camera.is_active != should_draw {
            camera.is_active = should_draw;
        }
    }
}
