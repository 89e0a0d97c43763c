//! Slows time just before the winning hit.

use bevy::prelude::*;

use super::Tempo;
use crate::{
    Frame,
    levels::CapsuleKind,
    rules::{
        ball::Ball,
        bricks::{Brick, BrickGrid},
        court::Court,
        effects::Effects,
        path::{Obstacles, Surface},
    },
    settings::Settings,
};

const SLOW_MOTION: f64 = 0.25;
/// Time slows when a ball is this many seconds from the winning hit.
const SLOW_MOTION_LEAD: f64 = 0.16;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, slow_the_last_brick.in_set(Frame::FollowRules));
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
