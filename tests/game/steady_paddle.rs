//! The paddle never jumps, and a resumed ball gives the player a moment.

use bevy::prelude::{KeyCode::*, *};
use breakout::{
    input::{Mouse, PointerLock},
    levels::CapsuleKind,
    runs::READY_TICKS,
};

use crate::support::*;

/// A game in play, with the paddle under the pointer at the left wall.
fn in_flight() -> Game {
    let mut game = Game::started();
    game.line_up();
    game.put(stage(&[FAR_CORNER], &[DRIFTER]));
    game
}

/// Moves the pointer to this x in the window, which has two pixels for each unit of the court.
fn move_mouse_to(game: &mut Game, x: f32) {
    game.move_mouse(Vec2::new(x, 700.0));
}

#[test]
fn i11_after_anything_has_parted_them_the_paddle_goes_on_from_where_it_is() {
    // Each of these leaves the paddle and the pointer in different places.
    let separations: [fn(&mut Game); 5] = [
        |game| {
            move_mouse_to(game, 1100.0);
            game.press(KeyA);
            game.seconds(0.5);
            game.release(KeyA);
        },
        |game| {
            game.tap(KeyP);
            game.click_on("RESUME");
        },
        |game| {
            game.tap(KeyP);
            game.click_through(&["QUIT TO TITLE", "CONTINUE", "RESUME"]);
        },
        |game| {
            let mut staged = stage(&[FAR_CORNER], &[DRIFTER]);
            start_effect(&mut staged.effects, CapsuleKind::Freeze);
            game.put(staged);
            move_mouse_to(game, 1100.0);
            game.seconds(1.1);
        },
        |game| {
            move_mouse_to(game, 1100.0);
            game.clear_level();
            game.leave_result_screen();
        },
    ];
    for (number, separate) in separations.into_iter().enumerate() {
        let mut game = in_flight();
        move_mouse_to(&mut game, 300.0);
        separate(&mut game);
        game.frames(1);
        let before = game.paddle().x;
        let pointer = game.resource::<Mouse>().position;
        assert!((before - f64::from(pointer.x)).abs() > 50.0, "{number}");
        game.move_mouse(game.in_window(pointer + Vec2::X * 10.0));
        assert_eq!(game.paddle().x - before, 10.0, "{number}");
    }
}

#[test]
fn i11_a_pointer_at_the_edge_glides_a_parted_paddle_to_the_wall_and_lines_the_two_up() {
    let mut game = in_flight();
    move_mouse_to(&mut game, 1200.0);
    game.press(KeyA);
    game.seconds(1.2);
    game.release(KeyA);
    move_mouse_to(&mut game, 1279.0);
    assert!(game.paddle().x < 130.0);
    for _ in 0..80 {
        let travel = game.paddle_travel(1);
        assert!(travel < 8.0, "the paddle jumped by {travel}");
    }
    // The paddle is against the right wall, and from there it stays under the pointer.
    assert_eq!(game.paddle().x, 564.0);
    move_mouse_to(&mut game, 400.0);
    assert_eq!(game.paddle().x, 200.0);
}

#[test]
fn i11_a_locked_mouse_moves_the_paddle_as_far_at_any_density() {
    for density in [1.0, 2.0] {
        let mut game = in_flight();
        game.resize(1280.0, 720.0, density);
        game.insert_resource(PointerLock { is_locked: true, motion: 100.0 });
        assert_eq!(game.paddle_travel(1), 50.0);
    }
}

#[test]
fn i12_after_a_pause_the_ball_waits_a_moment_while_the_paddle_moves() {
    let mut game = in_flight();
    game.tap(KeyP);
    let ball = game.ball();
    game.tap(KeyP);
    game.assert_shows("GET READY");
    game.press(KeyA);
    assert!(game.paddle_travel(READY_TICKS - 2) < -100.0);
    assert_eq!(game.ball(), ball);
    game.frames(1);
    assert_ne!(game.ball(), ball);
    assert!(!game.shows("GET READY"));
}
