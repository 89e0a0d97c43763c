//! Rebinding keys and pad buttons.

use bevy::prelude::{GamepadButton::*, KeyCode::*, *};
use breakout::{
    app::{settings::Settings, state::Screen},
    rules::court::Run,
};
use tempfile::TempDir;

use crate::support::*;

/// Goes from the title to a page of the settings.
fn open(game: &mut Game, page: &str) {
    game.click_on("SETTINGS");
    game.click_on(page);
}

/// Binds a key to a control, on the page of keys.
fn rebind(game: &mut Game, control: &str, key: KeyCode) {
    game.click_on(control);
    game.tap(key);
}

#[test]
fn a_rebound_key_works_after_a_restart_and_the_old_one_does_not() {
    let folder = TempDir::new().unwrap();
    let mut game = Game::in_folder(folder.path());
    open(&mut game, "KEYS");
    rebind(&mut game, "LEFT", KeyJ);
    rebind(&mut game, "SERVE", ShiftLeft);

    let mut game = Game::in_folder(folder.path());
    game.start();
    game.assert_shows("LEFT SHIFT SERVE");
    game.press(KeyA);
    assert_eq!(game.paddle_travel(5), 0.0);
    game.press(KeyJ);
    assert!(game.paddle_travel(5) < 0.0);
    game.tap(ShiftLeft);
    assert_eq!(game.screen(), Screen::Play);
}

#[test]
fn a_conflict_is_shown_and_settled_by_a_swap_and_reset_undoes_it() {
    let mut game = Game::new();
    open(&mut game, "KEYS");
    rebind(&mut game, "LEFT", KeyP);
    game.assert_shows("P was PAUSE, which is now A.");
    assert_ne!(*game.resource::<Settings>(), default());
    game.click_on("RESET ALL");
    assert_eq!(*game.resource::<Settings>(), default());
}

#[test]
fn escape_a_click_or_the_other_device_calls_a_change_off() {
    let mut game = Game::new();
    game.plug_in();
    open(&mut game, "KEYS");
    let ways: [fn(&mut Game); 3] =
        [|game| game.tap(Escape), Game::click, |game| game.push(&[East])];
    for call_off in ways {
        game.click_on("PAUSE");
        game.assert_shows("Press the key for PAUSE");
        call_off(&mut game);
        game.assert_shows("RESET ALL");
        assert!(!game.shows("Press the key"));
    }
    assert_eq!(*game.resource::<Settings>(), default());
}

#[test]
fn no_binding_takes_the_menus_away() {
    let mut game = Game::new();
    open(&mut game, "KEYS");
    for (control, key) in [("MUTE", Enter), ("REWIND", ArrowDown), ("LEFT", Space)] {
        rebind(&mut game, control, key);
    }
    game.tap(Escape);
    game.tap(Escape);
    game.start();
    for key in [Escape, ArrowDown, Enter] {
        game.tap(key);
    }
    assert_eq!(game.screen(), Screen::Title);
    assert!(!game.resource::<Settings>().muted);
}

#[test]
fn a_pad_alone_rebinds_its_buttons_and_keeps_its_menus() {
    let folder = TempDir::new().unwrap();
    let mut game = Game::in_folder(folder.path());
    game.plug_in();
    // Open SETTINGS, and then PAD BUTTONS.
    game.push(&[DPadUp, DPadUp, DPadUp, South]);
    game.push(&[DPadDown, DPadDown, DPadDown, DPadDown, South]);
    // Bind SERVE to East, which is shown as B, and PAUSE to South, which is shown as A.
    game.push(&[DPadDown, DPadDown, South, East, DPadDown, South, South]);

    let mut game = Game::in_folder(folder.path());
    game.plug_in();
    game.push(&[South, South]);
    game.assert_shows("B SERVE · A PAUSE");
    game.push(&[East, South]);
    assert_eq!(game.screen(), Screen::Play);
    assert!(game.is_paused());
    game.push(&[DPadDown, South]);
    assert_eq!(game.screen(), Screen::Title);
}

/// A game at the title, with this one key rebound.
fn game_with_key(control: &str, key: KeyCode) -> Game {
    let mut game = Game::new();
    open(&mut game, "KEYS");
    rebind(&mut game, control, key);
    game.click_through(&["BACK", "BACK"]);
    game
}

#[test]
fn i14_rewind_works_at_game_over_on_any_key_and_so_does_the_key_that_goes_on() {
    // The key for REWIND, the key that then leaves Game Over, and the hint that names it.
    for (key, go_on, hint) in
        [(Backspace, Space, "[SPACE]"), (Space, KeyR, "[R]"), (Enter, Space, "[SPACE]")]
    {
        let mut game = game_with_key("REWIND", key);
        game.set(|settings| settings.rewind = true);
        game.start();
        game.resource_mut::<Run>().lives = 1;
        game.put(stage(&[FAR_CORNER], &[[100.0, 100.0, 0.0, 220.0]]));
        game.seconds(3.0);
        game.press(key);
        game.seconds(0.5);
        assert_eq!(game.screen(), Screen::Play, "{key:?}");
        game.release(key);
        game.seconds(3.0);
        game.assert_shows(&format!("GO ON {hint}"));
        game.tap(go_on);
        assert_eq!(game.screen(), Screen::Title, "{key:?}");
    }
}

#[test]
fn i14_the_pause_key_also_resumes_and_the_mute_key_works_in_menus() {
    for key in [KeyS, Space, Backspace, ArrowLeft] {
        let mut game = game_with_key("PAUSE", key);
        game.start();
        for is_paused in [true, false] {
            game.tap(key);
            assert_eq!(game.is_paused(), is_paused, "{key:?}");
        }
    }
    let mut game = game_with_key("MUTE", KeyS);
    game.tap(KeyS);
    assert!(game.settings().muted);
}

#[test]
fn i14_an_arrow_that_is_bound_to_something_else_is_not_said_to_move() {
    let mut game = game_with_key("PAUSE", ArrowLeft);
    game.assert_shows("A/D or the mouse");
    game.start();
    game.assert_shows("A/D MOVE · SPACE SERVE · LEFT PAUSE");
}
