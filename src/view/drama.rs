//! Shake and slow motion. They move the camera and scale the clock, so no tick comes out differently.

use bevy::{math::ops, prelude::*};

use crate::{
    Frame,
    clock::Tempo,
    layout::Layout,
    levels::CapsuleKind,
    rules::{
        RuleEvent,
        ball::Ball,
        bricks::{Brick, BrickGrid},
        court::Court,
        effects::Effects,
        path::{Obstacles, Surface},
    },
    settings::Settings,
};

const SHAKE_PIXELS: f32 = 3.0;
const SHAKE_SECONDS: f32 = 0.22;
const SLOW_MOTION: f64 = 0.25;
/// Time slows when a ball is this many seconds from the winning hit.
const SLOW_MOTION_LEAD: f64 = 0.16;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (shake_camera, slow_the_last_brick).in_set(Frame::Draw));
}

fn shake_camera(
    time: Res<Time>,
    (layout, settings): (Res<Layout>, Res<Settings>),
    mut events: MessageReader<RuleEvent>,
    mut strength: Local<f32>,
    mut camera: Single<&mut Transform, With<Camera2d>>,
) {
    *strength = (*strength - time.delta_secs() / SHAKE_SECONDS).max(0.0);
    if events
        .read()
        .filter(|event| matches!(event, RuleEvent::Exploded { .. } | RuleEvent::LifeLost))
        .count()
        > 0
    {
        *strength = f32::from(!settings.reduces_motion());
    }
    let now = time.elapsed_secs_wrapped();
    let offset = Vec2::new(ops::sin(now * 71.0), ops::sin(now * 53.0)) * *strength * SHAKE_PIXELS;
    let centre = layout.canvas.as_vec2() * Vec2::new(0.5, -0.5);
    camera.set_if_neq(Transform::from_translation((centre + offset.round()).extend(0.0)));
}

fn slow_the_last_brick(
    settings: Res<Settings>,
    (grid, effects): (Res<BrickGrid>, Res<Effects>),
    (bricks, balls): (Query<&Brick>, Query<&Ball>),
    mut tempo: ResMut<Tempo>,
) {
    let shatters = effects.has(CapsuleKind::Energy) || effects.has(CapsuleKind::Explosive);
    let about_to_break = |brick: &Brick| {
        let obstacles = Obstacles {
            court: &Court::GAME,
            paddle: None,
            floor: false,
            is_brick: &|cell| grid.has(cell),
        };
        let hits_it = |ball: &Ball| {
            let mut path = obstacles.trace(ball.position, ball.pace(&effects) * SLOW_MOTION_LEAD);
            ball.hold.is_none() && path.any(|leg| leg.ends_on == Some(Surface::Brick(brick.cell)))
        };
        brick.kind.counts() && (brick.hits_left == 1 || shatters) && balls.iter().any(hits_it)
    };
    let climax =
        !settings.reduces_motion() && grid.targets() == 1 && bricks.iter().any(about_to_break);
    tempo.slow_motion = if climax { SLOW_MOTION } else { 1.0 };
}
