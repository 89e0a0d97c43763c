//! Slows time just before the winning hit.

use bevy::prelude::*;

use super::GameClock;
use crate::{
    app::{AppSystems, settings::Settings},
    levels::Effect,
    rules::{
        court::Court,
        extras::Arena,
        pieces::{Ball, Brick, BrickGrid, Obstacles, Surface},
        powers::Effects,
    },
};

const SLOW_MOTION: f64 = 0.25;
/// Time slows when a ball is this many seconds of game time from the winning hit.
const LEAD_SECONDS: f64 = 0.16;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, is_winning_hit_near.pipe(set_speed).in_set(AppSystems::FollowRules));
}

/// Whether only one brick must still be broken, and a ball is about to break it.
fn is_winning_hit_near(
    court: Res<Court>,
    grid: Res<BrickGrid>,
    arena: Res<Arena>,
    effects: Res<Effects>,
    bricks: Query<&Brick>,
    balls: Query<&Ball>,
) -> bool {
    if grid.targets() != 1 || arena.boss_trunk().is_some() {
        return false;
    }
    let Some(last) = bricks.iter().find(|brick| brick.kind.is_target()) else { return false };
    let breaks_at_once =
        last.hits_left == 1 || effects.has(Effect::Energy) || effects.has(Effect::Explosive);

    let obstacles = Obstacles::above_paddles(&court, &grid, &arena);
    let is_about_to_hit = |ball: &Ball| {
        let mut path = obstacles
            .trace(ball.position, ball.effective_velocity(&effects, &court) * LEAD_SECONDS);
        ball.hold.is_none()
            && path.any(|segment| segment.ends_on == Some(Surface::Brick(last.cell)))
    };
    breaks_at_once && balls.iter().any(is_about_to_hit)
}

fn set_speed(In(is_hit_near): In<bool>, settings: Res<Settings>, mut clock: ResMut<GameClock>) {
    clock.slow_motion = if is_hit_near && !settings.reduces_motion() { SLOW_MOTION } else { 1.0 };
}
