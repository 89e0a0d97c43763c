//! The swept geometry, judged by a method that shares nothing with it.

use bevy::math::DVec2;
use breakout::{
    autopilot::Simulation,
    levels::{CapsuleKind, Cell},
    rules::{
        court::Court,
        physics::{Block, Sweep},
        pieces::{Ball, Obstacles},
    },
};
use proptest::prelude::*;

use crate::support::*;

const TOLERANCE: f64 = 1e-5;

fn distance(block: Block, point: DVec2) -> f64 {
    let beyond = (point - block.centre()).abs() - (block.max - block.min) / 2.0;
    beyond.max(DVec2::ZERO).length()
}

/// How near a segment comes to a block. That distance is convex, so a ternary search finds it.
fn nearest_approach(block: Block, mut from: DVec2, mut to: DVec2) -> f64 {
    for _ in 0..80 {
        let (near, far) = (from.lerp(to, 1.0 / 3.0), from.lerp(to, 2.0 / 3.0));
        if distance(block, near) < distance(block, far) { to = far } else { from = near }
    }
    distance(block, from)
}

fn point(x: std::ops::Range<f64>, y: std::ops::Range<f64>) -> impl Strategy<Value = DVec2> {
    // Whole numbers are where the seams, corners and exact grazes are.
    (x, y, any::<bool>()).prop_map(
        |(x, y, whole)| {
            if whole { DVec2::new(x, y).round() } else { DVec2::new(x, y) }
        },
    )
}

fn velocity() -> impl Strategy<Value = DVec2> {
    (point(-4.0..4.0, -4.0..4.0), prop_oneof![50.0..500.0, 500.0..20_000.0])
        .prop_map(|(way, speed)| way.normalize_or(DVec2::Y) * speed)
}

fn walls() -> impl Strategy<Value = Vec<(i32, i32, char)>> {
    prop::collection::vec((0..14, 1..18, Just('E')), 0..120)
}

fn blocks(bricks: &[(i32, i32, char)]) -> Vec<Block> {
    bricks.iter().map(|&(column, row, _)| WIDE.block_of(Cell::new(column, row))).collect()
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn a_sweep_stops_at_the_first_touch_and_only_there(
        start in point(-30.0..70.0, -30.0..42.0),
        step in point(-90.0..90.0, -60.0..60.0),
    ) {
        let (block, radius) = (Block { min: DVec2::ZERO, max: WIDE.cell_size }, 4.0);
        let start = if distance(block, start) < radius { start.with_y(-radius) } else { start };
        let contact = Sweep { start, step, radius }.against_block(block);
        let end = start + step * contact.map_or(1.0, |contact| contact.fraction);
        prop_assert!(nearest_approach(block, start, end) > radius - TOLERANCE);
        if let Some(contact) = contact {
            prop_assert!((distance(block, end) - radius).abs() < TOLERANCE);
            prop_assert!((distance(block, end + contact.normal) - radius - 1.0).abs() < TOLERANCE);
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn no_part_of_a_path_passes_through_a_brick(
        bricks in walls(),
        start in point(44.0..596.0, 244.0..320.0),
        velocity in velocity(),
    ) {
        let level = level_of(&bricks);
        let is_brick = &|cell| level.bricks.contains_key(&cell);
        let obstacles = Obstacles { court: &Court::WIDE, paddles: &[], has_floor: true, is_brick };
        for segment in obstacles.trace(start, velocity) {
            for block in blocks(&bricks) {
                prop_assert!(nearest_approach(block, segment.start, segment.end) > 4.0 - TOLERANCE);
            }
        }
    }

    #[test]
    fn a_ball_never_leaves_the_court_enters_a_brick_or_becomes_nan(
        bricks in walls(),
        start in point(44.0..596.0, 244.0..320.0),
        velocity in velocity(),
    ) {
        let ball = [start.x, start.y, velocity.x, velocity.y];
        let mut court = stage(&[&bricks[..], &[FAR_CORNER]].concat(), &[ball]);
        start_effect(&mut court.effects, CapsuleKind::Floor);
        let (mut game, blocks) = (Simulation::new(court), blocks(&bricks));
        for _ in 0..240 {
            game.wait(1);
            let Ball { position, velocity, .. } = game.ball();
            prop_assert!(velocity.is_finite());
            prop_assert!(position.clamp([44.0, 28.0].into(), [596.0, 348.0].into()).distance(position) < TOLERANCE);
            prop_assert!(blocks.iter().all(|&block| distance(block, position) > 4.0 - TOLERANCE));
        }
    }
}
