//! Where a ball goes. Each case is staged in the whole game, after a serve by key.

use bevy::{math::DVec2, prelude::*};
use breakout::{
    audio::SoundEffect,
    levels::{COLUMNS, Cell},
    rules::{
        court::Snapshot,
        pieces::{Ball, Brick, ball},
    },
};

use crate::{count, support::*};

/// A game in play that holds this snapshot, before its first tick.
fn playing(staged: Snapshot) -> Game {
    let mut game = Game::started();
    game.move_mouse(Vec2::new(640.0, 400.0));
    game.tap(KeyCode::Enter);
    staged.spawn(&mut game);
    // Forget the sounds so far, so that a test hears only its own.
    game.sounds();
    game
}

/// The game this many ticks after one ball was staged among these bricks.
fn after(ticks: u32, bricks: &[(i32, i32, char)], ball: [f64; 4]) -> Game {
    let mut game = playing(stage(&[bricks, &[FAR_CORNER]].concat(), &[ball]));
    game.frames(ticks);
    game
}

/// A full row of one kind of brick.
fn row_of(row: i32, symbol: char) -> Vec<(i32, i32, char)> {
    (0..COLUMNS).map(|column| (column, row, symbol)).collect()
}

#[test]
fn r1_a_very_fast_ball_hits_the_first_thing_on_its_path() {
    let mut game =
        after(1, &[row_of(10, 'd'), row_of(8, 'd')].concat(), [300.0, 250.0, 0.0, -20_000.0]);
    assert!(game.brick(6, 10).is_none());
    assert!(game.brick(6, 8).is_some());
    assert_eq!(game.ball().velocity, DVec2::new(0.0, 20_000.0));

    let ball = after(1, &[], [550.0, 200.0, 20_000.0, 0.0]).ball();
    // The ball flies 46 units, touches the wall at x = 596, and then flies back.
    assert_near(ball.position.x, 596.0 - (20_000.0 / 120.0 - 46.0));

    let ball = after(1, &[], [320.0, 250.0, 0.0, 20_000.0]).ball();
    assert!(ball.velocity.y < 0.0);
    assert!(ball.position.y < WIDE.catch_height());
}

#[test]
fn r2_a_ball_leaves_a_corner_with_each_axis_turned_once() {
    let ball = after(1, &[], [595.0, 29.0, 240.0, -240.0]).ball();
    assert_eq!(ball.velocity, DVec2::new(-240.0, 240.0));
    assert!(ball.position.abs_diff_eq(DVec2::new(595.0, 29.0), 1e-9));
}

#[test]
fn r3_a_seam_between_bricks_gives_one_flat_bounce() {
    // The seam is at x = 320, and the row's underside at y = 156.
    for (x, vx) in [(320.0, 0.0), (319.0, 120.0), (317.0, 200.0), (323.0, -200.0)] {
        let mut game = after(3, &row_of(10, 'c'), [x, 161.0, vx, -120.0]);
        assert_eq!(game.ball().velocity, DVec2::new(vx, 120.0));
        assert_eq!(count!(game.effects_heard(), SoundEffect::Crack), 1);
    }
}

#[test]
fn r3_a_ball_that_skims_a_flat_row_gets_no_sideways_kick() {
    let mut game = after(60, &row_of(10, 'E'), [100.0, 160.01, 400.0, -1.0]);
    assert_eq!(game.ball().velocity, DVec2::new(400.0, 1.0));
}

#[test]
fn r4_a_brick_side_turns_only_the_horizontal() {
    let mut game = after(2, &[(7, 10, 'c')], [315.0, 150.0, 200.0, -100.0]);
    assert_eq!(game.ball().velocity, DVec2::new(-200.0, -100.0));
}

#[test]
fn r5_a_paddle_that_slides_into_a_ball_saves_it_once_even_against_a_wall() {
    for (ball_x, mouse_x) in [(450.0, 840.0), (45.0, 0.0), (595.0, 1279.0)] {
        let mut game = playing(stage(&[FAR_CORNER], &[[ball_x, 331.0, 0.0, 220.0]]));
        game.move_mouse(Vec2::new(mouse_x, 400.0));
        let mut heights = Vec::new();
        for _ in 0..40 {
            game.frames(1);
            // These are the places where a ball touches the side walls.
            assert!((44.0..=596.0).contains(&game.ball().position.x));
            heights.push(game.ball().position.y);
        }
        // The ball rises in every tick. A smaller y is higher up.
        assert!(heights.is_sorted_by(|a, b| a > b));
        assert_eq!(count!(game.effects_heard(), SoundEffect::Paddle), 1);
    }
}

#[test]
fn r6_a_ball_comes_free_of_a_brick_that_appears_on_it() {
    let block = WIDE.block_of(Cell::new(7, 10));
    for symbol in ['E', 'c'] {
        let mut game =
            after(20, &[(7, 10, symbol)], [block.centre().x, block.centre().y, 90.0, 200.0]);
        let Ball { position, velocity, .. } = game.ball();
        assert!(position.is_finite());
        assert!(!block.overlaps_circle(position, WIDE.ball_radius));
        assert_eq!(velocity, DVec2::new(90.0, 200.0));
    }
}

#[test]
fn r7_no_bounce_leaves_a_ball_nearly_horizontal() {
    let off_the_paddle_tip = after(2, &[], [359.9, 325.0, 0.0, 220.0]).ball();
    let off_a_corner = after(8, &[(7, 10, 'c')], [317.2, 162.0, 0.0, -220.0]).ball();
    let off_a_bumper = after(2, &[(7, 10, '@')], under(7, 10)).ball();
    for ball in [off_the_paddle_tip, off_a_corner, off_a_bumper] {
        assert!(ball.velocity.y.abs() >= ball.velocity.length() / 2.0, "{ball:?}");
    }
    assert!(off_the_paddle_tip.velocity.y < 0.0);
    assert!(off_a_corner.velocity.y > 0.0);
}

#[test]
fn r9_two_serves_differ_and_each_flies_where_it_was_aimed() {
    let mut game = Game::started();
    let mut serves = Vec::new();
    for _ in 0..2 {
        let aimed = game.ball().velocity;
        game.tap(KeyCode::Enter);
        assert!(game.ball().velocity.distance(aimed) < 3.0);
        serves.push(game.ball().velocity);
        game.query::<&mut Ball>().single_mut(&mut game).unwrap().position.y = 400.0;
        game.seconds(1.0);
    }
    assert!(serves[0].distance(serves[1]) > 10.0);
}

#[test]
fn the_point_of_contact_decides_the_angle() {
    let sideways_speed = |x| after(2, &[], [x, 325.0, 0.0, 220.0]).ball().velocity.x;
    let speeds = [285.0, 305.0, 320.0, 335.0, 355.0].map(sideways_speed);
    assert!(speeds.is_sorted_by(|a, b| a < b));
    let [leftmost, _, middle, _, rightmost] = speeds;
    assert_eq!(middle, 0.0);
    assert_eq!(leftmost, -rightmost);
}

#[test]
fn the_ball_starts_gently_and_gains_speed_up_to_a_cap() {
    assert_near(Game::started().ball().velocity.length(), ball::SLOWEST);
    let leaves_at = |speed| after(2, &[], [320.0, 325.0, 0.0, speed]).ball().velocity.length();
    // Each paddle hit adds 4 to the speed.
    assert_eq!(leaves_at(220.0), 224.0);
    assert_eq!(leaves_at(419.0), ball::FASTEST);
}

#[test]
fn two_balls_cannot_both_break_one_brick() {
    let mut game = playing(stage(&[FAR_CORNER, (5, 5, 'd')], &[under(5, 5), under(5, 5)]));
    game.frames(2);
    assert_eq!(game.run().score, 100);
    assert_eq!(game.all::<Brick>().len(), 1);
}
