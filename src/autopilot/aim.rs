//! The autopilot's predictions: where a ball will come down, and where to stand to send it to a
//! target.

use bevy::math::DVec2;

use crate::{
    levels::{COLUMNS, Cell},
    rules::{
        bosses::Boss,
        court::Court,
        extras::{Arena, Body},
        physics,
        pieces::{Ball, BrickGrid, Obstacles, Paddle, Segment, Surface},
        powers::Effects,
    },
};

/// How far along a ball's path it looks.
const LOOK_AHEAD: f64 = 900.0;
const MAX_BOUNCES: usize = 4;
/// It tries this many points of contact on each half of the paddle.
const POINTS_TO_TRY: i32 = 7;
/// It starts to aim when the ball is this many seconds away.
const AIMING_TIME: f64 = 0.4;

/// Makes predictions for one paddle.
pub struct Predictor<'a> {
    pub court: &'a Court,
    pub grid: &'a BrickGrid,
    pub arena: &'a Arena,
    pub boss: Option<&'a Boss>,
    pub effects: &'a Effects,
    pub paddle: &'a Paddle,
    /// The share of the paddle's width that may be used to aim.
    pub trusted_reach: f64,
}

/// Where a ball will reach the paddles' height, and how soon.
#[derive(Clone, Copy)]
pub struct Landing {
    pub x: f64,
    pub seconds: f64,
}

impl Predictor<'_> {
    /// The path up to its fifth bounce.
    fn path(&self, start: DVec2, velocity: DVec2) -> Vec<Segment> {
        let obstacles = Obstacles::above_paddles(self.court, self.grid, self.arena);
        let mut bounces = 0;
        let is_wanted = |segment: &Segment| {
            let is_wanted = bounces <= MAX_BOUNCES;
            bounces += usize::from(segment.ends_on.is_some());
            is_wanted
        };
        obstacles.trace(start, velocity.normalize() * LOOK_AHEAD).take_while(is_wanted).collect()
    }

    /// Against a boss, it aims at what hurts that: one of its parts, or an icicle above it.
    fn is_target(&self, surface: Surface) -> bool {
        match (surface, self.boss) {
            (Surface::Brick(cell), None) => self.grid.has_target(cell),
            (Surface::Solid(solid), Some(boss)) => match solid.body {
                Body::Boss(part) => boss.is_hurt_at(part),
                Body::Foe(_) => self.has_target_above(solid.block.centre().x),
                Body::Belt => false,
            },
            _ => false,
        }
    }

    /// Whether a drill would hit anything from this x.
    pub fn has_target_above(&self, x: f64) -> bool {
        self.arena.drill_target(x, self.grid, self.court).is_some()
    }

    /// If the landing is too far ahead to predict, this gives the place straight below the ball.
    pub fn landing(&self, ball: &Ball) -> Landing {
        let height = self.court.catch_height();
        let speed = ball.effective_velocity(self.effects, self.court).length();
        if ball.position.y > height && ball.velocity.y > 0.0 {
            let can_be_saved = ball.position.y <= height + self.court.scoop_depth;
            return Landing {
                x: ball.position.x,
                seconds: if can_be_saved { 0.0 } else { f64::MAX },
            };
        }
        let mut distance = 0.0;
        for Segment { start, end, .. } in self.path(ball.position, ball.velocity) {
            if end.y > height && end.y > start.y {
                let point = start.lerp(end, (height - start.y) / (end.y - start.y));
                return Landing { x: point.x, seconds: (distance + start.distance(point)) / speed };
            }
            distance += start.distance(end);
        }
        Landing { x: ball.position.x, seconds: (distance + height - ball.position.y) / speed }
    }

    /// How far a ball would fly from here before it hits a target, if it would hit one.
    pub fn distance_to_target(&self, start: DVec2, velocity: DVec2) -> Option<f64> {
        let mut distance = 0.0;
        for segment in self.path(start, velocity) {
            distance += segment.start.distance(segment.end);
            if segment.ends_on.is_some_and(|surface| self.is_target(surface)) {
                return Some(distance);
            }
        }
        None
    }

    /// The paddle's x that sends the landing ball to a target by the shortest path.
    pub fn best_position(&self, landing: Landing) -> f64 {
        if landing.seconds > AIMING_TIME {
            return landing.x;
        }
        let court = self.court;
        let reach = self.paddle.reach(court) * self.trusted_reach;
        let start = DVec2::new(landing.x, court.catch_height());
        let with_distance = |point: i32| {
            let x = landing.x + reach * f64::from(point) / f64::from(POINTS_TO_TRY);
            let x = court.keep_inside(x, self.paddle.width);
            let direction = physics::upward(self.paddle.lean_at(landing.x - x, court));
            Some((x, self.distance_to_target(start, direction)?))
        };
        let candidates = (-POINTS_TO_TRY..=POINTS_TO_TRY).filter_map(with_distance);
        match candidates.min_by(|(_, a), (_, b)| a.total_cmp(b)) {
            Some((x, _)) => x,
            // No target can be hit from here, so it plays across the court to try from there.
            None => landing.x + reach / 2.0 * (landing.x - court.middle()).signum(),
        }
    }

    /// The paddle's x from which it can shoot at the boss, or at the nearest column that has a target.
    pub fn nearest_firing_position(&self) -> Option<f64> {
        if let Some(boss) = self.boss {
            return Some(self.paddle.x_for_muzzle(boss.centre(self.court).x, self.court));
        }
        let muzzle = self.paddle.muzzle(self.court);
        let nearest_column = (0..COLUMNS)
            .map(|column| self.court.centre_of(Cell::new(column, 0)).x)
            .filter(|&x| self.has_target_above(x))
            .min_by(|a, b| (a - muzzle).abs().total_cmp(&(b - muzzle).abs()))?;
        Some(self.paddle.x_for_muzzle(nearest_column, self.court))
    }
}
