//! The swept collisions, checked on random cases against distances that are worked out separately.

use std::ops::Range;

use bevy::math::DVec2;
use breakout::{
    autopilot::Simulation,
    levels::{COLUMNS, CapsuleKind, Cell, Effect, Level, ROWS},
    rules::{
        TICK_SECONDS,
        court::{Court, Snapshot},
        physics::{Block, Sweep},
        pieces::{Ball, Obstacles},
    },
};
use proptest::{prelude::*, sample::select};

use crate::support::*;

const TOLERANCE: f64 = 1e-5;

/// How far a point is from a block. It is 0 inside the block.
fn distance(block: Block, point: DVec2) -> f64 {
    let beyond = (point - block.centre()).abs() - (block.max - block.min) / 2.0;
    beyond.max(DVec2::ZERO).length()
}

/// How near a segment comes to a block. Along the segment the distance has a single minimum, so
/// each step can cut off the third that is at the farther end.
fn nearest_approach(block: Block, mut from: DVec2, mut to: DVec2) -> f64 {
    for _ in 0..80 {
        let one_third = from.lerp(to, 1.0 / 3.0);
        let two_thirds = from.lerp(to, 2.0 / 3.0);
        if distance(block, one_third) < distance(block, two_thirds) {
            to = two_thirds;
        } else {
            from = one_third;
        }
    }
    distance(block, from)
}

/// A random point in these ranges. Half of the points are rounded, because seams, corners and
/// exact grazes lie on whole numbers.
fn point(x: Range<f64>, y: Range<f64>) -> impl Strategy<Value = DVec2> {
    (x, y, any::<bool>()).prop_map(|(x, y, is_whole)| {
        let point = DVec2::new(x, y);
        if is_whole { point.round() } else { point }
    })
}

/// A court, and a place for a ball between its bricks and its paddle.
fn court_and_start() -> impl Strategy<Value = (Court, DVec2)> {
    prop_oneof![
        (Just(WIDE), point(44.0..596.0, 244.0..320.0)),
        (Just(TALL), point(17.0..343.0, 301.0..540.0)),
    ]
}

/// A random velocity in any direction, at a usual speed or a very high one.
fn velocity() -> impl Strategy<Value = DVec2> {
    (point(-4.0..4.0, -4.0..4.0), prop_oneof![50.0..500.0, 500.0..20_000.0])
        .prop_map(|(direction, speed)| direction.normalize_or(DVec2::Y) * speed)
}

/// Walls in random cells. The top row stays free for `FAR_CORNER`.
fn walls() -> impl Strategy<Value = Vec<(i32, i32, char)>> {
    prop::collection::vec((0..COLUMNS, 1..ROWS, Just('E')), 0..120)
}

/// The rectangle of each brick.
fn blocks(bricks: &[(i32, i32, char)], court: &Court) -> Vec<Block> {
    bricks.iter().map(|&(column, row, _)| court.block_of(Cell::new(column, row))).collect()
}

proptest! {
    #![proptest_config(repeatable_cases(20_000))]

    #[test]
    fn a_sweep_stops_at_the_first_touch_and_only_there(
        court in select(&[WIDE, TALL][..]),
        start in point(-30.0..70.0, -30.0..42.0),
        step in point(-90.0..90.0, -60.0..60.0),
    ) {
        let radius = court.ball_radius;
        let block = Block { min: DVec2::ZERO, max: court.cell_size };
        // A ball that would start in the block starts on top of it.
        let start = if distance(block, start) < radius { start.with_y(-radius) } else { start };
        let contact = Sweep { start, step, radius }.against_block(block);
        let end = start + step * contact.map_or(1.0, |contact| contact.fraction);
        prop_assert!(nearest_approach(block, start, end) > radius - TOLERANCE);
        if let Some(contact) = contact {
            prop_assert!((distance(block, end) - radius).abs() < TOLERANCE);
            // The normal points straight away from the block, and is one unit long.
            prop_assert!((distance(block, end + contact.normal) - radius - 1.0).abs() < TOLERANCE);
        }
    }
}

proptest! {
    #![proptest_config(repeatable_cases(400))]

    #[test]
    fn no_part_of_a_path_passes_through_a_brick(
        bricks in walls(),
        (court, start) in court_and_start(),
        velocity in velocity(),
    ) {
        let radius = court.ball_radius;
        let game = Simulation::new(stage(&bricks, &[]));
        let obstacles = Obstacles { has_floor: true, ..Obstacles::above_paddles(&court, game.resource(), game.resource()) };
        for segment in obstacles.trace(start, velocity) {
            for block in blocks(&bricks, &court) {
                let nearest = nearest_approach(block, segment.start, segment.end);
                prop_assert!(nearest > radius - TOLERANCE);
            }
        }
    }

    #[test]
    fn a_ball_never_leaves_the_court_enters_a_brick_or_becomes_nan(
        bricks in walls(),
        (court, start) in court_and_start(),
        velocity in velocity(),
    ) {
        let radius = court.ball_radius;
        let ball = [start.x, start.y, velocity.x, velocity.y];
        let mut staged = Snapshot { court, ..stage(&[&bricks[..], &[FAR_CORNER]].concat(), &[ball]) };
        staged.paddles[0].x = court.middle();
        start_effect(&mut staged.effects, CapsuleKind::Floor);
        let mut game = Simulation::new(staged);
        let blocks = blocks(&bricks, &court);
        // The corners of the area that the ball's centre can reach.
        let min = DVec2::new(court.left, court.ceiling) + radius;
        let max = DVec2::new(court.right, court.floor) - radius;
        for _ in 0..240 {
            game.wait(1);
            let Ball { position, velocity, .. } = game.ball();
            prop_assert!(velocity.is_finite());
            prop_assert!(position.clamp(min, max).distance(position) < TOLERANCE);
            for &block in &blocks {
                prop_assert!(distance(block, position) > radius - TOLERANCE);
            }
        }
    }
}

proptest! {
    #![proptest_config(repeatable_cases(300))]

    #[test]
    fn r20_nothing_that_moves_swallows_crushes_or_pushes_a_ball(
        bricks in walls(),
        extras in any::<u64>().prop_map(random_extras),
        (court, start) in court_and_start(),
        velocity in velocity(),
    ) {
        let level = Level { extras, ..level_of(&[&bricks[..], &[(0, 0, 'z')]].concat()) };
        let mut staged = in_flight(&level, court);
        // Below the reach of every extra.
        let start = start.with_y(court.catch_height() - 20.0);
        staged.balls = vec![ball_at(1000, [start.x, start.y, velocity.x, velocity.y])];
        staged.effects.start(Effect::Floor, u32::MAX);
        let mut game = Simulation::new(staged);
        let radius = court.ball_radius;
        let min = DVec2::new(court.left, court.ceiling) + radius;
        let max = DVec2::new(court.right, court.floor) - radius;
        let mut before = game.ball();
        for _ in 0..900 {
            game.wait(1);
            let now = Snapshot::capture(&mut game);
            let ball = now.balls[0];
            if ball.hold.is_some() || now.round.is_over() {
                break;
            }
            prop_assert!(ball.position.clamp(min, max).distance(ball.position) < TOLERANCE);
            for block in now.blocks() {
                prop_assert!(distance(block, ball.position) > radius - TOLERANCE);
            }
            let speed = before.velocity.length().max(ball.velocity.length()) * court.pace;
            prop_assert!(ball.position.distance(before.position) < speed * TICK_SECONDS + TOLERANCE);
            before = ball;
        }
    }
}
