//! Shakes the camera at a blast, a lost life, or a boss's roar, wound or end.

use bevy::{math::ops, prelude::*};

use crate::{
    app::{AppSystems, layout::Layout, settings::Settings},
    rules::RuleEvent,
};

const SHAKE_PIXELS: f32 = 3.0;
const SHAKE_SECONDS: f32 = 0.22;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, shake_camera.in_set(AppSystems::Draw));
}

/// Centres the camera on the canvas, and adds a shake. `strength` falls from 1 to 0 after an event.
fn shake_camera(
    time: Res<Time>,
    layout: Res<Layout>,
    settings: Res<Settings>,
    mut events: MessageReader<RuleEvent>,
    mut strength: Local<f32>,
    mut camera: Single<&mut Transform, With<Camera2d>>,
) {
    *strength = (*strength - time.delta_secs() / SHAKE_SECONDS).max(0.0);
    for event in events.read() {
        if matches!(
            event,
            RuleEvent::Exploded { .. }
                | RuleEvent::LifeLost
                | RuleEvent::BossRoared
                | RuleEvent::BossWounded { .. }
                | RuleEvent::BossShattered { .. }
        ) && !settings.reduces_motion()
        {
            *strength = 1.0;
        }
    }
    // Two waves of unrelated speeds look like a random shake.
    let now = time.elapsed_secs_wrapped();
    let offset = Vec2::new(ops::sin(now * 71.0), ops::sin(now * 53.0)) * *strength * SHAKE_PIXELS;
    let centre = layout.canvas.as_vec2() * Vec2::new(0.5, -0.5);
    camera.set_if_neq(Transform::from_translation((centre + offset.round()).extend(0.0)));
}
