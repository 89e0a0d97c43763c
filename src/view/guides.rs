//! Dotted lines that show where a serve, a drill or a practice ball will go.

use std::mem::replace;

use bevy::{math::DVec2, prelude::*};

use super::{
    Layer,
    art::{self, Ink},
    paddle::DrawnPaddle,
    shown_if,
};
use crate::{
    Frame,
    levels::Cell,
    rules::{
        Round,
        ball::Ball,
        bricks::{Brick, BrickGrid},
        court::{self, Court, PADDLE_TOP},
        path::{Leg, Obstacles, Surface},
    },
    settings::Settings,
    state::OnCourt,
};

const DOTS: usize = 160;
const MOST_PATHS: usize = 6;
const DOT_SPACING: f64 = 10.0;
const SERVE_LENGTH: f64 = 260.0;
const PREDICTION_LENGTH: f64 = 700.0;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(OnCourt), spawn_dots).add_systems(Update, draw.in_set(Frame::Draw));
}

/// While an entity with this is visible, the path of each flying ball is shown.
#[derive(Component)]
pub struct PredictPaths;

#[derive(Component)]
struct Dot;

fn spawn_dots(mut commands: Commands) {
    let dot = |_| {
        (Dot, art::patch(Vec2::splat(2.0), Ink::White), Visibility::Hidden, DespawnOnExit(OnCourt))
    };
    commands.spawn_batch((0..DOTS).map(dot));
}

fn draw(
    paddle: DrawnPaddle,
    (grid, round, settings): (Res<BrickGrid>, Res<Round>, Res<Settings>),
    (balls, bricks): (Query<&Ball>, Query<&Brick>),
    predictors: Query<&InheritedVisibility, With<PredictPaths>>,
    mut dots: Query<(&mut Sprite, &mut Transform, &mut Visibility), With<Dot>>,
) {
    let predicting = predictors.iter().any(|visibility| visibility.get());
    let guiding = settings.guide_line && *paddle.court == Court::GAME;
    let is_brick = &|cell| grid.has(cell);
    let obstacles =
        Obstacles { court: &paddle.court, paddle: Some(paddle.rules()), floor: false, is_brick };
    let mut wanted: Vec<(DVec2, Ink)> = Vec::new();
    if round.stall.drills > 0 {
        let (line, ink) = drill_line(paddle.muzzle(), &grid);
        wanted.extend(dots_along([line]).map(|dot| (dot, ink)));
    }
    // The lowest balls matter most, so they get the dots.
    let lowest = balls.iter().sort_by::<&Ball>(|a, b| b.position.y.total_cmp(&a.position.y));
    for ball in lowest.take(MOST_PATHS).filter(|_| !round.is_over()) {
        let heading = ball.velocity.normalize();
        if ball.hold.is_some() {
            let unseen: Vec<Cell> =
                bricks.iter().filter(|b| b.is_unseen()).map(|b| b.cell).collect();
            let seen = Obstacles {
                is_brick: &|cell| grid.has(cell) && !unseen.contains(&cell),
                ..obstacles
            };
            let mut path: Vec<Leg> =
                seen.trace(ball.position + paddle.shift(), heading * SERVE_LENGTH).collect();
            if let Some(last) =
                path.iter().position(|leg| matches!(leg.ends_on, Some(Surface::Brick(_))))
            {
                path.truncate(last + 1);
            }
            wanted.extend(dots_along(path).map(|dot| (dot, Ink::Gold)));
        } else if predicting || guiding {
            // The game's paddle aims the ball, so a plain bounce off it would mislead.
            let mut is_known = true;
            let path =
                obstacles.trace(ball.position, heading * PREDICTION_LENGTH).take_while(|leg| {
                    replace(&mut is_known, !guiding || leg.ends_on != Some(Surface::Paddle))
                });
            wanted.extend(dots_along(path).map(|dot| (dot, Ink::Cyan)));
        }
    }

    let mut wanted = wanted.into_iter().filter(|(dot, _)| dot.y < court::SIZE.y);
    for (mut sprite, mut transform, mut visibility) in &mut dots {
        let dot = wanted.next();
        visibility.set_if_neq(shown_if(dot.is_some()));
        if let Some((position, ink)) = dot {
            (sprite.color, *transform) = (ink.color(), Layer::Guides.at(position));
        }
    }
}

/// The line is bright when a drill would hit.
fn drill_line(x: f64, grid: &BrickGrid) -> (Leg, Ink) {
    let start = DVec2::new(x, PADDLE_TOP);
    let target = grid.lowest_target_at(x);
    let top = target.map_or(court::GRID_CORNER.y, |cell| court::block_of(cell).max.y);
    let line = Leg { start, end: start.with_y(top), ends_on: None };
    (line, if target.is_some() { Ink::Cyan } else { Ink::Slate })
}

fn dots_along(path: impl IntoIterator<Item = Leg>) -> impl Iterator<Item = DVec2> {
    let mut dots = Vec::new();
    let mut ahead = DOT_SPACING;
    for Leg { start, end, .. } in path {
        let length = start.distance(end);
        while ahead <= length {
            dots.push(start.lerp(end, ahead / length));
            ahead += DOT_SPACING;
        }
        ahead -= length;
    }
    dots.into_iter()
}
