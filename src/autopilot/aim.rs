//! The autopilot's eye: where a ball will come down, and where to stand to send it to a brick.

use bevy::math::DVec2;

use crate::rules::{
    ball::Ball,
    bricks::BrickGrid,
    court::{self, Court},
    effects::Effects,
    geometry,
    paddle::Paddle,
    path::{Leg, Obstacles, Surface},
};

/// How far along a path it can see.
const FORESIGHT: f64 = 900.0;
const BOUNCES_FORESEEN: usize = 4;
/// It tries this many points on each half of the paddle.
const STANCES: i32 = 7;
/// It starts to aim when the ball is this many seconds away.
const AIMING_TIME: f64 = 0.4;

pub struct Sight<'a> {
    pub grid: &'a BrickGrid,
    pub effects: &'a Effects,
    pub paddle: &'a Paddle,
    pub trusted_reach: f64,
}

#[derive(Clone, Copy)]
pub struct Landing {
    pub x: f64,
    pub seconds: f64,
}

impl Sight<'_> {
    fn path(&self, start: DVec2, velocity: DVec2) -> Vec<Leg> {
        let is_brick = &|cell| self.grid.has(cell);
        let obstacles = Obstacles { court: &Court::GAME, paddle: None, floor: false, is_brick };
        obstacles
            .trace(start, velocity.normalize() * FORESIGHT)
            .take(BOUNCES_FORESEEN + 1)
            .collect()
    }

    /// Where and when the ball comes down. One that it cannot foresee is simply followed.
    pub fn landing(&self, ball: &Ball) -> Landing {
        let (height, speed) = (Court::GAME.catch_height(), ball.pace(self.effects).length());
        if ball.position.y > height && ball.velocity.y > 0.0 {
            let in_reach = ball.position.y <= height + Court::GAME.scoop_depth;
            return Landing { x: ball.position.x, seconds: if in_reach { 0.0 } else { f64::MAX } };
        }
        let mut distance = 0.0;
        for Leg { start, end, .. } in self.path(ball.position, ball.velocity) {
            if end.y > height && end.y > start.y {
                let point = start.lerp(end, (height - start.y) / (end.y - start.y));
                return Landing { x: point.x, seconds: (distance + start.distance(point)) / speed };
            }
            distance += start.distance(end);
        }
        Landing { x: ball.position.x, seconds: (distance + height - ball.position.y) / speed }
    }

    /// How far a ball would fly from here before it strikes a brick that counts.
    pub fn distance_to_target(&self, start: DVec2, velocity: DVec2) -> Option<f64> {
        let mut distance = 0.0;
        self.path(start, velocity).into_iter().find_map(|leg| {
            distance += leg.start.distance(leg.end);
            matches!(leg.ends_on, Some(Surface::Brick(cell)) if self.grid.has_target(cell))
                .then_some(distance)
        })
    }

    /// The place for the paddle that sends the ball to a brick soonest.
    pub fn best_stance(&self, landing: Landing) -> f64 {
        if landing.seconds > AIMING_TIME {
            return landing.x;
        }
        let court = &Court::GAME;
        let reach = self.paddle.reach(court) * self.trusted_reach;
        let start = DVec2::new(landing.x, court.catch_height());
        let best = (-STANCES..=STANCES)
            .map(|stance| landing.x + reach * f64::from(stance) / f64::from(STANCES))
            .map(|x| court.keep_inside(x, self.paddle.width))
            .filter_map(|x| {
                let direction = geometry::upward(self.paddle.lean_at(landing.x - x, court));
                Some((x, self.distance_to_target(start, direction)?))
            })
            .min_by(|a, b| a.1.total_cmp(&b.1));
        // With no brick in sight it plays across the court, to try from somewhere else.
        let across = landing.x + reach / 2.0 * (landing.x - court::SIZE.x / 2.0).signum();
        best.map_or(across, |(x, _)| x)
    }
}
