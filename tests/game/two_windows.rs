//! Two windows on one store.

use bevy::prelude::KeyCode::*;
use breakout::{app::state::Screen, levels::text::parse_set};

use crate::support::*;

/// Plays for a second, breaks a brick, and pauses.
fn play_on(game: &mut Game) {
    let mut court = stage(&[FAR_CORNER, (5, 5, 'd')], &[under(5, 5), DRIFTER]);
    court.round.ticks = game.snapshot().round.ticks + 120;
    game.put(court);
    game.tap(KeyP);
}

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
    assert_eq!((other.run().score, other.snapshot()), (200, one.snapshot()));
}

#[test]
fn s6_continue_says_so_when_the_run_has_ended_meanwhile() {
    let (store, mut one) = with_a_saved_run();
    let mut other = store.open();
    one.click_through(&["END THIS RUN", "END IT"]);
    other.click_on("CONTINUE");
    other.assert_shows("ended in another window");
    assert!(other.screen() == Screen::Title && !other.shows("CONTINUE"));
}

#[test]
fn s6_a_window_that_was_left_paused_does_not_save_over_later_play() {
    let ways: [&[&str]; 3] = [&["RESUME"], &["SETTINGS", "BACK"], &["END THIS RUN", "END IT"]];
    for way in ways {
        let (store, mut one) = with_a_saved_run();
        let mut other = store.open();
        other.click_on("CONTINUE");
        other.resume();
        play_on(&mut other);
        one.click_through(way);
        one.frames(2);
        assert_eq!(store.open().latest_run().unwrap().snapshot, other.snapshot(), "{way:?}");
        if one.screen() != Screen::GameOver {
            one.assert_shows("has changed the saved run");
            assert_eq!((one.is_paused(), one.run().score), (true, 200));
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
        let mut acts = [(&mut other, Enter), (&mut one, Space)];
        acts.rotate_left(usize::from(!renames_first));
        acts.into_iter().for_each(|(game, key)| game.tap(key));

        let mut saves = open_saves(store);
        let [set] = &saves.stored_sets()[..] else { panic!("{:?}", saves.stored_sets()) };
        assert_eq!(set.name, "My levels2");
        assert_eq!(parse_set(&saves.set_text(set.id)).unwrap()[0].bricks.len(), 2);
    }
}

#[test]
fn s6_each_window_keeps_the_setting_that_it_changed() {
    let store = Memory::new();
    let (mut one, mut other) = (store.open(), store.open());
    one.set(|settings| settings.muted = true);
    other.set(|settings| settings.paddle = 2);
    let game = store.open();
    assert_eq!((game.settings().muted, game.settings().paddle), (true, 2));
}
