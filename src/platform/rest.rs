//! Draws no frames while nothing moves, so a menu or a paused game leaves the processor idle.

use std::time::Duration;

use bevy::{
    camera::{CameraUpdateSystems, visibility::VisibilitySystems},
    prelude::*,
    window::{RequestRedraw, WindowEvent},
    winit::{UpdateMode, WinitSettings},
};

use crate::{
    input::Actions,
    state::{Running, Screen},
};

/// Long enough for fades and confetti to finish. Longer work asks for its frames.
const SECONDS_AWAKE: f32 = 1.6;
/// At rest it still draws this often, and notices Ctrl+C.
const HEARTBEAT: Duration = Duration::from_secs(1);
/// A gamepad cannot wake it, so while one is plugged in it looks this often, without drawing.
const PAD_POLL: Duration = Duration::from_millis(50);

pub fn plugin(app: &mut App) {
    app.init_resource::<Stillness>().add_systems(
        PostUpdate,
        (notice_movement, rest_when_still)
            .chain()
            .before(CameraUpdateSystems)
            .before(VisibilitySystems::CheckVisibility),
    );
}

/// For how many seconds of the game's time nothing has moved.
#[derive(Resource, Default)]
struct Stillness(f32);

fn notice_movement(
    (time, screen): (Res<Time>, Res<State<Screen>>),
    (mut events, mut requests): (MessageReader<WindowEvent>, MessageReader<RequestRedraw>),
    (running, actions): (Running, Res<Actions>),
    mut still: ResMut<Stillness>,
) {
    let busy = running.any() || !actions.pressed.is_empty() || !actions.held.is_empty();
    // Raw motion is reported even while the pointer is in another program.
    let touches = events.read().filter(|event| !matches!(event, WindowEvent::MouseMotion(_)));
    let moved = touches.count() + requests.read().count() > 0 || busy || screen.is_changed();
    still.0 = if moved { 0.0 } else { still.0 + time.delta_secs() };
}

fn rest_when_still(
    (still, time, pads): (Res<Stillness>, Res<Time<Real>>, Query<(), With<Gamepad>>),
    mut drawn_at: Local<Duration>,
    mut settings: ResMut<WinitSettings>,
    mut cameras: Query<&mut Camera>,
) {
    let (is_awake, polls) = (still.0 < SECONDS_AWAKE, !pads.is_empty());
    let rest = UpdateMode::reactive_low_power(if polls { PAD_POLL } else { HEARTBEAT });
    let mode = if is_awake { UpdateMode::Continuous } else { rest };
    (settings.focused_mode, settings.unfocused_mode) = (mode, mode);

    let draws = is_awake || !polls || time.elapsed() - *drawn_at >= HEARTBEAT;
    if draws {
        *drawn_at = time.elapsed();
    }
    for camera in &mut cameras {
        camera.map_unchanged(|camera| &mut camera.is_active).set_if_neq(draws);
    }
}
