//! Every screen with the mouse alone and with a finger alone, at any size.

use bevy::{
    input::{ButtonState, touch::TouchPhase},
    prelude::*,
};
use breakout::{
    app::{layout::Layout, state::Screen},
    ui::widgets::{FINGER_SIZE, Focusable},
};

use crate::support::*;

#[test]
fn the_mouse_alone_works_every_screen() {
    tour(&mut Game::new(), Game::click_on, |game| assert!(!game.shows("TAP ")));
}

#[test]
fn a_finger_alone_works_every_screen_at_finger_size() {
    for (width, height) in PHONES {
        let mut game = Game::new();
        game.become_phone(width, height);
        tour(&mut game, Game::touch, |game| {
            let least = FINGER_SIZE * game.resource::<Layout>().ui_scale();
            let mut buttons = game.query_filtered::<&ComputedNode, With<Focusable>>();
            for button in buttons.iter(game).filter(|button| !button.is_empty()) {
                assert!(button.size().min_element() >= least, "on {:?}", game.screen());
            }
        });
    }
}

#[test]
fn the_mouse_pauses_by_right_click_and_by_the_corner_button() {
    let mut game = Game::started();
    game.mouse_button(MouseButton::Right, ButtonState::Pressed);
    assert!(game.is_paused());
    game.frames(1);
    game.click_on("RESUME");
    // The pause button is in the top right corner.
    game.move_mouse(game.in_window(Vec2::new(620.0, 10.0)));
    game.click();
    assert_eq!(game.screen(), Screen::Serve);
    assert!(game.is_paused());
}

#[test]
fn hints_name_the_device_in_use() {
    let mut game = Game::started();
    game.assert_shows("SPACE SERVE");
    game.line_up();
    game.assert_shows("CLICK TO SERVE");
    game.become_phone(844.0, 390.0);
    game.assert_shows("TAP TO SERVE");
}

#[test]
fn w5_a_drag_anywhere_moves_the_paddle_one_to_one_and_does_not_serve() {
    let mut game = Game::started_on_phone(450.0, 900.0);
    game.finger(TouchPhase::Started, Vec2::new(20.0, 500.0));
    assert_eq!(game.paddle().x, 180.0);
    game.finger(TouchPhase::Moved, Vec2::new(70.0, 520.0));
    game.finger(TouchPhase::Ended, Vec2::new(70.0, 520.0));
    game.frames(2);
    // A unit is 1.25 pixels here, so a drag of 50 pixels is 40 units.
    assert_eq!(game.paddle().x.round(), 220.0);
    assert_eq!(game.screen(), Screen::Serve);
}

#[test]
fn i4_keys_are_not_undone_by_a_mouse_at_rest() {
    let mut game = Game::started();
    game.line_up();
    game.move_mouse(Vec2::new(400.0, 400.0));
    assert_eq!(game.paddle().x, 200.0);
    game.press(KeyCode::KeyD);
    game.seconds(0.3);
    game.release(KeyCode::KeyD);
    game.move_mouse(Vec2::new(400.0, 400.0));
    game.seconds(0.3);
    assert!(game.paddle().x > 300.0);
}

#[test]
fn i4_a_window_that_opens_under_the_pointer_still_highlights_start() {
    let mut game = Game::new();
    let window = game.window;
    let position = game.place_of("QUIT");
    game.write_message(CursorMoved { window, position, delta: None });
    game.tap(KeyCode::Enter);
    assert_eq!(game.screen(), Screen::PaddleSelect);
}

#[test]
fn i5_a_pointer_that_leaves_the_window_takes_the_paddle_to_that_wall() {
    let mut game = Game::started();
    game.line_up();
    // The pointer's last x in a window 1280 wide, and the paddle's left edge at the nearer wall.
    for (last_seen, left_edge) in [(300.0, 40.0), (1000.0, 528.0)] {
        game.move_mouse(Vec2::new(last_seen, 400.0));
        let window = game.window;
        game.write_message(CursorLeft { window });
        game.frames(1);
        assert_eq!(game.paddle().left(), left_edge);
    }
}

#[test]
fn i7_the_court_keeps_its_shape_and_the_pointer_lines_up_in_any_window() {
    let mut game = Game::started();
    // Width, height and density, and where a quarter of the court's width is in that window.
    for (width, height, density, quarter) in [
        (64.0, 36.0, 1.0, 16.0),
        (3000.0, 360.0, 1.0, 1340.0),
        (1000.0, 700.0, 2.0, 250.0),
        (800.0, 400.0, 3.0, 222.2),
    ] {
        game.resize(width, height, density);
        // A minimised window has no size, and must leave the layout as it is.
        game.resize(0.0, 0.0, density);
        let scale = game.resource::<Layout>().canvas_per_physical();
        assert!((scale.x / scale.y - 1.0).abs() < 0.002);
        game.line_up();
        game.move_mouse(Vec2::new(quarter, height / 2.0));
        assert_eq!(game.paddle().x.round(), 160.0);
    }
}
