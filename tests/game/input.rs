//! Keys and focus. A prefix such as `i1` in a name is a row of `docs/faults.md`.

use std::time::Duration;

use bevy::{
    input::{ButtonState, touch::TouchPhase},
    prelude::{KeyCode::*, *},
    window::WindowOccluded,
};
use breakout::{app::state::Screen, audio::SoundEffect, levels::CapsuleKind, rules::pieces::Shot};

use crate::{count, support::*};

#[test]
fn i1_a_held_enter_goes_one_screen_on() {
    let mut game = Game::new();
    for _ in 0..30 {
        game.press(Enter);
        game.frames(1);
    }
    assert_eq!(game.screen(), Screen::PaddleSelect);
    game.release(Enter);
    game.frames(1);
    for _ in 0..30 {
        game.press(Enter);
        game.frames(1);
    }
    assert_eq!(game.screen(), Screen::Serve);
}

#[test]
fn i1_victory_and_game_over_ignore_input_for_half_a_second() {
    let endings: [fn(&mut Game); 2] = [Game::clear_level, |game| game.lose_run(100)];
    for end in endings {
        let mut game = Game::started();
        end(&mut game);
        let screen = game.screen();
        // A tap and a click take five ticks, so this stops just short of half a second.
        for _ in 0..11 {
            game.tap(Enter);
            game.click();
        }
        assert_eq!(game.screen(), screen);
        game.frames(5);
        game.click();
        assert_ne!(game.screen(), screen);
    }
}

#[test]
fn i2_a_press_between_two_ticks_counts_once() {
    let mut game = Game::started();
    for key in [ArrowRight, Enter] {
        game.press(key);
        game.release(key);
        game.frame_of(Duration::from_millis(1));
    }
    game.frame_of(Duration::from_millis(1));
    assert_eq!(game.paddle().x, 320.0);
    game.seconds(0.1);
    // The paddle moved for one tick, at its tap speed of 180 units a second.
    assert_eq!(game.paddle().x, 321.5);
    assert_eq!(count!(game.effects_heard(), SoundEffect::Serve), 1);
}

#[test]
fn a_hold_crosses_the_court_in_about_a_second_and_a_release_stops_dead() {
    let mut game = Game::started();
    game.press(KeyA);
    game.seconds(0.6);
    assert_eq!(game.paddle().left(), WIDE.left);
    game.release(KeyA);
    game.press(KeyD);
    game.seconds(0.8);
    game.release(KeyD);
    let stopped_at = game.paddle().left();
    game.seconds(0.2);
    assert_eq!(game.paddle().left(), stopped_at);
    // At 528 the paddle would touch the right wall, which would stop it anyway.
    assert!((440.0..528.0).contains(&stopped_at));
}

#[test]
fn i3_losing_focus_pauses_and_lets_go_until_the_player_resumes() {
    let mut game = Game::started();
    // One brick out of the way and one slow ball, so that the level does not end.
    let mut staged = stage(&[FAR_CORNER], &[DRIFTER]);
    start_effect(&mut staged.effects, CapsuleKind::Gun);
    game.put(staged);
    game.press(KeyD);
    game.mouse_button(MouseButton::Left, ButtonState::Pressed);
    game.finger(TouchPhase::Started, Vec2::splat(300.0));
    game.set_focus(false);
    let x = game.paddle().x;
    let shots = game.all::<Shot>().len();
    game.set_focus(true);
    game.seconds(1.0);
    assert!(game.is_paused());

    game.tap(KeyP);
    game.finger(TouchPhase::Moved, Vec2::splat(500.0));
    game.seconds(0.5);
    assert!(!game.is_paused());
    assert_eq!(game.paddle().x, x);
    assert_eq!(game.all::<Shot>().len(), shots);
}

#[test]
fn i3_the_click_that_returns_the_focus_does_not_resume() {
    let mut game = Game::started();
    game.set_focus(false);
    game.set_focus(true);
    game.click();
    assert!(game.is_paused());
}

#[test]
fn i3_hiding_the_window_pauses() {
    let mut game = Game::started();
    let window = game.window;
    game.write_message(WindowOccluded { window, occluded: true });
    game.frames(1);
    assert!(game.is_paused());
}

#[test]
fn i6_on_azerty_movement_keeps_its_place_and_initials_follow_the_letters() {
    let mut game = Game::started();
    game.tap_printed(KeyA, Some('q'));
    assert!(game.paddle().x < 320.0);
    game.tap_printed(Semicolon, Some('m'));
    assert!(game.settings().muted);
    game.lose_run(100);
    game.leave_result_screen();
    for (place, letter) in [(KeyA, 'q'), (KeyW, 'z'), (Digit2, 'é')] {
        game.tap_printed(place, Some(letter));
    }
    game.tap(Enter);
    let (name, _) = &game.table()[0];
    assert_eq!(name, "QZÉ");
}

#[test]
fn m_mutes_except_while_typing() {
    let mut game = Game::new();
    game.play_and_enter_score("mmm", 100);
    let (name, _) = &game.table()[0];
    assert_eq!(name, "MMM");
    assert!(!game.settings().muted);
    game.write("m");
    assert!(game.settings().muted);
}

#[test]
fn w6_ctrl_p_is_left_to_the_browser_and_does_not_pause() {
    let mut game = Game::started();
    game.press(ControlLeft);
    game.tap_printed(KeyP, Some('p'));
    assert!(!game.is_paused());
}

#[test]
#[cfg(target_os = "linux")]
fn i8_with_no_display_one_line_says_what_to_do() {
    let output = breakout().env_clear().output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1), "{message}");
    assert_eq!(message.lines().count(), 1, "{message}");
    assert!(message.contains("set DISPLAY"), "{message}");
}

/// On macOS, Cmd+Q ends the game with no further frame, so Cmd alone has to save the run.
#[test]
fn the_system_key_pauses_and_so_saves() {
    let mut game = Game::started();
    game.tap(Enter);
    game.frames(30);
    game.tap(SuperLeft);
    assert!(game.is_paused());
    assert_eq!(game.latest_run().unwrap().snapshot, game.snapshot());
}
