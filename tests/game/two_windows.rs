//! Two windows on one store.

use bevy::prelude::KeyCode::*;
use breakout::{app::state::Screen, levels::text::parse_own_text, rules::TICKS_PER_SECOND};

use crate::support::*;

/// Adds a second to the level's time, breaks a brick for 100 points, and pauses.
fn play_on(game: &mut Game) {
    let mut staged = stage(&[FAR_CORNER, (5, 5, 'd')], &[under(5, 5), DRIFTER]);
    staged.round.ticks = game.snapshot().round.ticks + TICKS_PER_SECOND;
    game.put(staged);
    game.tap(KeyP);
}

/// A store with a run in it, and the window in which that run is paused.
fn with_a_saved_run() -> (Memory, Game) {
    let store = Memory::new();
    let mut game = store.open();
    game.start();
    play_on(&mut game);
    (store, game)
}

#[test]
fn s6_continue_takes_the_run_as_it_is_stored_now() {
    let (store, mut one) = with_a_saved_run();
    let mut other = store.open();
    one.resume();
    play_on(&mut one);
    other.click_on("CONTINUE");
    assert_eq!(other.run().score, 200);
    assert_eq!(other.snapshot(), one.snapshot());
}

#[test]
fn s6_continue_says_so_when_the_run_has_ended_meanwhile() {
    let (store, mut one) = with_a_saved_run();
    let mut other = store.open();
    one.click_through(&["END THIS RUN", "END IT"]);
    other.click_on("CONTINUE");
    other.assert_shows("ended in another window");
    assert_eq!(other.screen(), Screen::Title);
    assert!(!other.shows("CONTINUE"));
}

#[test]
fn s6_a_window_that_was_left_paused_does_not_save_over_later_play() {
    let paths: [&[&str]; 3] = [&["RESUME"], &["SETTINGS", "BACK"], &["END THIS RUN", "END IT"]];
    for path in paths {
        let (store, mut one) = with_a_saved_run();
        let mut other = store.open();
        other.click_on("CONTINUE");
        other.resume();
        play_on(&mut other);
        one.click_through(path);
        one.frames(2);
        assert_eq!(store.open().latest_run().unwrap().snapshot, other.snapshot(), "{path:?}");
        if one.screen() != Screen::GameOver {
            one.assert_shows("has changed the saved run");
            assert!(one.is_paused());
            assert_eq!(one.run().score, 200);
        }
    }
}

#[test]
fn s6_a_rename_in_one_window_and_a_stroke_in_another_both_hold_in_either_order() {
    for renames_first in [true, false] {
        let store = Memory::new();
        let mut one = store.open();
        one.click_through(&["LEVELS", "NEW SET"]);
        one.tap(Space);
        let mut other = store.open();
        other.click_through(&["LEVELS", "My levels", "EDIT", "MENU", "NAME THE SET"]);
        other.write("2");
        one.tap(ArrowRight);
        // Enter confirms the new name, and Space paints a second brick.
        if renames_first {
            other.tap(Enter);
            one.tap(Space);
        } else {
            one.tap(Space);
            other.tap(Enter);
        }

        let mut saves = open_saves(store);
        let sets = saves.stored_sets();
        assert_eq!(sets.len(), 1, "{sets:?}");
        let set = &sets[0];
        assert_eq!(set.name, "My levels2");
        assert_eq!(parse_own_text(&saves.set_text(set.id)).unwrap()[0].bricks.len(), 2);
    }
}

#[test]
fn s6_each_window_keeps_the_setting_that_it_changed() {
    let store = Memory::new();
    let mut one = store.open();
    let mut other = store.open();
    one.set(|settings| settings.muted = true);
    other.set(|settings| settings.paddle = 2);
    let game = store.open();
    assert!(game.settings().muted);
    assert_eq!(game.settings().paddle, 2);
}
