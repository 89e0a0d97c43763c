//! A store with too little room.

use bevy::prelude::KeyCode::*;
use breakout::{
    app::{exchange::Arrival, state::Screen},
    levels::text::MAX_SET_BYTES,
    runs::Unsaved,
};

use crate::support::*;

/// The bytes of a set that has this many levels.
fn file_of(levels: usize) -> Vec<u8> {
    level_text("One", "......dd......", EMPTY_ROW).repeat(levels).into()
}

#[test]
fn s7_a_set_from_while_the_disk_was_full_is_saved_at_any_exit_and_never_listed_without_levels() {
    // Closing the window, and the last save that is made when the game is stopped from outside.
    let exits: [fn(&mut Game); 2] = [Game::close, |game| Unsaved::capture(game).unwrap().save()];
    for exit in exits {
        let disk = Memory::new();
        // The list of sets would fit, and the levels do not.
        disk.limit(200);
        let mut game = disk.open();
        game.click_through(&["LEVELS", "NEW SET"]);
        game.tap(Space);
        game.click_through(&["MENU", "LEAVE"]);
        game.assert_shows("My levels");
        assert_eq!(disk.open().stored_sets(), []);

        disk.limit(usize::MAX);
        exit(&mut game);
        let mut again = disk.open();
        again.click_on("LEVELS");
        again.assert_shows("My levels");
        // The list shows that none of the set's one level is cleared.
        assert!(again.words().contains(&"0/1".to_owned()));
    }
}

#[test]
fn s8_a_set_that_does_not_fit_is_refused_at_once_and_leaves_nothing_behind() {
    let browser = Memory::new();
    browser.limit(5000);
    let mut game = browser.open();
    game.receive(Arrival::File { name: "Large".into(), bytes: file_of(10), start_level: 1 });
    game.assert_shows("Large: the storage has no room for its 6 kB.");
    assert_eq!(game.screen(), Screen::Title);
    assert_eq!(game.stored_sets(), []);
    assert_eq!(game.save_error(), None);
    assert_eq!(browser.documents().len(), 0);
}

#[test]
fn s8_a_file_of_the_largest_size_is_stored_whole() {
    let levels = MAX_SET_BYTES as usize / file_of(1).len();
    let mut bytes = file_of(levels);
    // Longer names bring the file to exactly the limit. The stored text is larger still, because
    // it gains a version line.
    let missing = MAX_SET_BYTES as usize - bytes.len();
    bytes = String::from_utf8(bytes).unwrap().replacen("One", "Ones", missing).into();
    let store = Memory::new();
    store.open().receive(Arrival::File { name: "Large".into(), bytes, start_level: 1 });
    let mut game = store.open();
    game.click_on("LEVELS");
    game.assert_shows(&format!("0/{levels}"));
}

#[test]
fn m1_the_pause_menu_promises_to_keep_a_run_only_while_it_does() {
    let disk = Memory::new();
    disk.limit(0);
    let mut game = disk.open();
    game.start();
    game.tap(KeyP);
    game.assert_shows("Not saved!");
    disk.limit(usize::MAX);
    game.seconds(1.1);
    game.assert_shows("Quitting keeps your run");

    game.click_through(&["QUIT TO TITLE", "LEVELS", "NEW SET"]);
    game.tap(Space);
    game.click_on("PLAY");
    game.tap(KeyP);
    game.assert_shows("This attempt is not saved.");
}
