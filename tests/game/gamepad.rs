//! Play by gamepad.

use bevy::prelude::{GamepadButton::*, *};
use breakout::{app::state::Screen, modes::practice::exercise::Exercise};

use crate::support::*;

/// A new run at its first serve, with a pad plugged in.
fn serving() -> Game {
    let mut game = Game::started();
    game.plug_in();
    game
}

#[test]
fn a_pad_alone_plays_from_the_title_to_the_table() {
    let mut game = Game::new();
    game.plug_in();
    game.push(&[South, DPadRight, South]);
    game.assert_shows("A SERVE · START PAUSE");
    game.push(&[Start]);
    assert!(game.is_paused());
    game.push(&[East]);
    // Serve, and hold the paddle at the left wall, until every life is lost.
    while game.screen() != Screen::GameOver {
        game.push(&[South]);
        game.lean(-1.0, 0.0);
        game.seconds(0.1);
    }
    game.lean(0.0, 0.0);
    game.seconds(0.6);
    // From AAA, step the first initial up and the second one down.
    game.push(&[South, DPadUp, DPadRight, DPadDown, South]);
    assert_eq!(game.screen(), Screen::HighScore);
    let (name, _) = &game.table()[0];
    assert_eq!(name, "B9A");
    game.push(&[East]);
    assert_eq!(game.screen(), Screen::Title);
}

#[test]
fn the_stick_has_a_dead_zone_and_then_moves_the_paddle_as_far_as_it_leans() {
    // The dead zone ends at 0.2, so 0.6 is halfway from there to a full lean.
    let [none, half, full] = [0.19, 0.6, 1.0].map(|lean| {
        let mut game = serving();
        game.lean(lean, 0.0);
        game.paddle_travel(20)
    });
    assert_eq!(none, 0.0);
    assert!(full > 50.0, "{half} {full}");
    assert!((half / full - 0.5).abs() < 0.02, "{half} {full}");
}

#[test]
fn in_a_menu_the_stick_moves_one_place_and_then_repeats() {
    let mut game = Game::new();
    game.plug_in();
    // Each move makes one sound. The first repeat comes after 0.4 seconds.
    game.lean(0.0, -1.0);
    game.seconds(0.3);
    assert_eq!(game.sounds().len(), 1);
    game.seconds(0.3);
    assert_eq!(game.sounds().len(), 2);
}

#[test]
fn unplugging_pauses() {
    let mut game = serving();
    game.push(&[South]);
    game.unplug();
    assert!(game.is_paused());
    game.assert_shows("ENTER SELECT");
}

#[test]
fn the_last_device_used_owns_the_paddle() {
    let mut game = serving();
    game.lean(0.3, 0.0);
    assert!(game.paddle_travel(10) > 0.0);
    game.line_up();
    game.move_mouse(Vec2::new(400.0, 400.0));
    // So small a change of the stick does not count as using it.
    game.lean(0.33, 0.0);
    assert_eq!(game.paddle_travel(10), 0.0);
    assert_eq!(game.paddle().x, 200.0);
    game.lean(-1.0, 0.0);
    assert!(game.paddle_travel(10) < 0.0);
}

#[test]
fn a_pad_does_nothing_while_another_window_is_in_front() {
    let mut game = serving();
    let window = game.window;
    game.get_mut::<Window>(window).unwrap().focused = false;
    game.push(&[South]);
    assert_eq!(game.screen(), Screen::Serve);
}

#[test]
fn a_pad_works_the_practice_court() {
    let mut game = Game::new();
    game.plug_in();
    // Open PRACTICE, widen the paddle in the panel of changes, and run two single ticks.
    game.push(&[DPadDown; 5]);
    game.push(&[South, North, DPadRight, South, RightTrigger, RightTrigger]);
    let exercise = *game.resource::<Exercise>();
    assert_eq!(exercise.ticks, 2);
    assert_eq!(exercise.changes.paddle_width, 120.0);
    // This button resets the exercise.
    game.push(&[West]);
    assert_eq!(game.resource::<Exercise>().ticks, 0);
}
