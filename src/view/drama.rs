//! Shake and slow motion. They move the camera and scale the clock, so no tick comes out differently.

use bevy::{math::ops, prelude::*};

use crate::{
    Frame,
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
    state::{Pause, Screen},
};

const SHAKE_PIXELS: f32 = 3.0;
const SHAKE_SECONDS: f32 = 0.22;
const SLOW_MOTION: f32 = 0.25;
/// Time slows when a ball is this many seconds from the winning hit.
const SLOW_MOTION_LEAD: f64 = 0.16;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (shake_camera, slow_the_last_brick).in_set(Frame::Draw));
}

fn shake_camera(
    time: Res<Time>,
    layout: Res<Layout>,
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
        *strength = 1.0;
    }
    let now = time.elapsed_secs_wrapped();
    let offset = Vec2::new(ops::sin(now * 71.0), ops::sin(now * 53.0)) * *strength * SHAKE_PIXELS;
    let centre = layout.canvas.as_vec2() * Vec2::new(0.5, -0.5);
    camera.set_if_neq(Transform::from_translation((centre + offset.round()).extend(0.0)));
}

fn slow_the_last_brick(
    (screen, pause): (Res<State<Screen>>, Option<Res<State<Pause>>>),
    (grid, effects): (Res<BrickGrid>, Res<Effects>),
    (bricks, balls): (Query<&Brick>, Query<&Ball>),
    mut time: ResMut<Time<Virtual>>,
) {
    let in_play = *screen == Screen::Play && pause.is_some_and(|pause| *pause == Pause::Running);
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
            path.any(|leg| leg.ends_on == Some(Surface::Brick(brick.cell)))
        };
        brick.kind.counts() && (brick.hits_left == 1 || shatters) && balls.iter().any(hits_it)
    };
    let climax = in_play && grid.targets() == 1 && bricks.iter().any(about_to_break);
    time.set_relative_speed(if climax { SLOW_MOTION } else { 1.0 });
}
