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
        Notice,
        state::{PlayState, Screen},
    },
    input::Actions,
};

/// Long enough for fades and confetti to finish. Longer work asks for its frames.
const SECONDS_AWAKE: f32 = 1.6;
/// At rest a window looks this often, without drawing, for what cannot wake it: Ctrl+C, a new
/// gamepad, or a file from a dialog.
const POLL: Duration = Duration::from_secs(1);
/// Nor can a gamepad's buttons wake it.
const PAD_POLL: Duration = Duration::from_millis(50);
/// A page keeps its own picture, and wakes the game for all that arrives, so it need not look.
const IN_A_PAGE: bool = cfg!(target_family = "wasm");
const NO_POLL: Duration = Duration::from_secs(3600);
/// In case a request to repaint was taken for a poll.
const REPAINT: Duration = Duration::from_secs(5);

pub fn plugin(app: &mut App) {
    app.init_resource::<IdleTime>().add_systems(
        PostUpdate,
        (notice_movement, rest_when_still)
            .chain()
            .before(CameraUpdateSystems)
            .before(VisibilitySystems::CheckVisibility),
    );
}

/// For how many seconds of the game's time nothing has moved.
#[derive(Resource, Default)]
pub struct IdleTime(f32);

impl IdleTime {
    pub fn is_at_rest(&self) -> bool {
        self.0 >= SECONDS_AWAKE
    }
}

fn notice_movement(
    time: Res<Time>,
    screen: Res<State<Screen>>,
    notice: Res<Notice>,
    mut events: MessageReader<WindowEvent>,
    mut requests: MessageReader<RequestRedraw>,
    play: PlayState,
    actions: Res<Actions>,
    mut still: ResMut<IdleTime>,
) {
    let busy =
        play.is_any_clock_running() || !actions.pressed.is_empty() || !actions.held.is_empty();
    // Raw motion is reported even while the pointer is in another program.
    let touches = events.read().filter(|event| !matches!(event, WindowEvent::MouseMotion(_)));
    let changed = screen.is_changed() || notice.is_changed();
    let moved = touches.count() + requests.read().count() > 0 || busy || changed;
    still.0 = if moved { 0.0 } else { still.0 + time.delta_secs() };
}

fn rest_when_still(
    still: Res<IdleTime>,
    time: Res<Time<Real>>,
    pads: Query<(), With<Gamepad>>,
    mut drawn_at: Local<Duration>,
    mut settings: ResMut<WinitSettings>,
    mut cameras: Query<&mut Camera>,
) {
    let is_awake = !still.is_at_rest();
    let poll = if pads.is_empty() { POLL } else { PAD_POLL };
    let rest = UpdateMode::reactive_low_power(if IN_A_PAGE { NO_POLL } else { poll });
    let mode = if is_awake { UpdateMode::Continuous } else { rest };
    (settings.focused_mode, settings.unfocused_mode) = (mode, mode);

    // Bevy has no message for a window that is uncovered, but that wakes it before its time.
    let woke_early = pads.is_empty() && time.delta() < POLL.mul_f32(0.95);
    let may_be_stale = woke_early || time.elapsed() - *drawn_at >= REPAINT;
    let draws = is_awake || may_be_stale && !IN_A_PAGE;
    if draws {
        *drawn_at = time.elapsed();
    }
    for camera in &mut cameras {
        camera.map_unchanged(|camera| &mut camera.is_active).set_if_neq(draws);
    }
}
