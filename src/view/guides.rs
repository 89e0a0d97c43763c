//! Draws dotted lines that show where a serve, a drill or a flying ball will go.

use bevy::{ecs::system::SystemParam, math::DVec2, prelude::*};

use super::{
    Layer, art,
    paddle::{DrawnPaddles, PlacePaddles},
    shown_if,
};
use crate::{
    app::{AppSystems, Palette, settings::Settings, state::OnCourt},
    levels::Cell,
    rules::{
        court::{Court, Round, Stall},
        extras::Arena,
        pieces::{Ball, Brick, BrickGrid, Obstacles, Paddle, Segment, Surface},
    },
};

/// This many dots are spawned once, and those that a frame does not need are hidden.
const DOTS: usize = 160;
const MAX_PATHS: usize = 6;
const DOT_SPACING: f64 = 10.0;
const SERVE_LENGTH: f64 = 260.0;
const FLIGHT_LENGTH: f64 = 700.0;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(OnCourt), spawn_dots).add_systems(
        Update,
        find_lines
            .pipe(draw_dots)
            .in_set(AppSystems::Draw)
            .after(PlacePaddles)
            .run_if(in_state(OnCourt)),
    );
}

/// While an entity with this is visible, the path of each flying ball is shown.
#[derive(Component)]
pub struct PredictPaths;

#[derive(Component)]
struct Dot;

/// A path to draw as dots.
struct Line {
    path: Vec<Segment>,
    color: Palette,
}

fn spawn_dots(mut commands: Commands) {
    for _ in 0..DOTS {
        let sprite = art::rectangle(Vec2::splat(2.0), Palette::White);
        commands.spawn((Dot, sprite, Visibility::Hidden, DespawnOnExit(OnCourt)));
    }
}

/// Returns this frame's lines, the most important first.
fn find_lines(
    tracer: Tracer,
    round: Res<Round>,
    stall: Res<Stall>,
    settings: Res<Settings>,
    balls: Query<&Ball>,
    predictors: Query<&InheritedVisibility, With<PredictPaths>>,
) -> Vec<Line> {
    let mut lines = Vec::new();
    if stall.drills > 0 {
        lines.extend(tracer.paddles.all().map(|paddle| tracer.drill_line(&paddle)));
    }
    if round.is_over() {
        return lines;
    }
    // The guide line is an assist for aiming, so it is only for a court whose paddle aims.
    let shows_flight = settings.guide_line && tracer.court.paddle_steers
        || predictors.iter().any(|visibility| visibility.get());
    let lowest_first = balls.iter().sort_by::<&Ball>(|a, b| b.position.y.total_cmp(&a.position.y));
    for ball in lowest_first.take(MAX_PATHS) {
        if ball.hold.is_some() {
            lines.push(tracer.serve_line(ball));
        } else if shows_flight {
            lines.push(tracer.flight_line(ball));
        }
    }
    lines
}

/// What is needed to predict a path.
#[derive(SystemParam)]
struct Tracer<'w, 's> {
    court: Res<'w, Court>,
    grid: Res<'w, BrickGrid>,
    arena: Res<'w, Arena>,
    bricks: Query<'w, 's, &'static Brick>,
    paddles: DrawnPaddles<'w, 's>,
}

impl Tracer<'_, '_> {
    fn obstacles(&self) -> Obstacles<'_> {
        Obstacles::above_paddles(&self.court, &self.grid, &self.arena)
    }

    /// It is bright when the drill would hit a target.
    fn drill_line(&self, paddle: &Paddle) -> Line {
        let start = DVec2::new(paddle.muzzle(&self.court), self.court.paddle_top);
        let (top, color) = match self.arena.drill_target(start.x, &self.grid, &self.court) {
            Some(block) => (block.max.y, Palette::Cyan),
            None => (self.court.ceiling, Palette::Slate),
        };
        Line { path: vec![Segment { start, end: start.with_y(top), ends_on: None }], color }
    }

    /// It ends at the first brick, and passes through hidden ones so as not to give them away.
    fn serve_line(&self, ball: &Ball) -> Line {
        let unseen: Vec<Cell> =
            self.bricks.iter().filter(|brick| brick.is_unseen()).map(|brick| brick.cell).collect();
        let obstacles = Obstacles { ignored: &unseen, ..self.obstacles() };
        let step = ball.velocity.normalize() * SERVE_LENGTH * self.court.pace;
        let mut path: Vec<Segment> =
            obstacles.trace(self.paddles.position_of_held(ball), step).collect();
        end_at_first(&mut path, |surface| matches!(surface, Surface::Brick(_)));
        Line { path, color: Palette::Gold }
    }

    /// It ends at a paddle that aims the ball, because a plain bounce off that would mislead.
    fn flight_line(&self, ball: &Ball) -> Line {
        let paddles: Vec<Paddle> = self.paddles.all().collect();
        let obstacles = Obstacles { paddles: &paddles, ..self.obstacles() };
        let step = ball.velocity.normalize() * FLIGHT_LENGTH * self.court.pace;
        let mut path: Vec<Segment> = obstacles.trace(ball.position, step).collect();
        if self.court.paddle_steers {
            end_at_first(&mut path, |surface| matches!(surface, Surface::Paddle(_)));
        }
        Line { path, color: Palette::Cyan }
    }
}

/// Cuts a path off after the first segment that ends on such a surface.
fn end_at_first(path: &mut Vec<Segment>, is_end: fn(Surface) -> bool) {
    if let Some(last) = path.iter().position(|segment| segment.ends_on.is_some_and(is_end)) {
        path.truncate(last + 1);
    }
}

fn draw_dots(
    In(lines): In<Vec<Line>>,
    court: Res<Court>,
    mut dots: Query<(&mut Sprite, &mut Transform, &mut Visibility), With<Dot>>,
) {
    let mut wanted = lines
        .iter()
        .flat_map(|line| points_along(&line.path).into_iter().map(|point| (point, line.color)))
        .filter(|(point, _)| point.y < court.size.y);
    for (mut sprite, mut transform, mut visibility) in &mut dots {
        let dot = wanted.next();
        visibility.set_if_neq(shown_if(dot.is_some()));
        if let Some((point, color)) = dot {
            sprite.color = color.into();
            *transform = Layer::Guides.at(point);
        }
    }
}

/// Evenly spaced points. The spacing carries on around the corners.
fn points_along(path: &[Segment]) -> Vec<DVec2> {
    let mut points = Vec::new();
    let mut distance_to_next = DOT_SPACING;
    for &Segment { start, end, .. } in path {
        let length = start.distance(end);
        while distance_to_next <= length {
            points.push(start.lerp(end, distance_to_next / length));
            distance_to_next += DOT_SPACING;
        }
        distance_to_next -= length;
    }
    points
}
