//! BACK UP and RESTORE.

use std::fs;

use bevy::prelude::KeyCode::*;
use breakout::{
    app::{
        exchange::{Arrival, PlatformRequest},
        state::Screen,
    },
    levels::text::parse_own_text,
    rules::court::Run,
};

use crate::support::*;

/// A player with a named score, a set of one brick, and a saved run that has one point more.
fn player(name: &str, score: u64) -> (Memory, Game) {
    let store = Memory::new();
    let mut game = store.open();
    game.play_and_enter_score(name, score);
    game.click_through(&["LEVELS", "NEW SET"]);
    game.tap(Space);
    game.click_through(&["MENU", "LEAVE", "BACK", "START", "NEON"]);
    game.resource_mut::<Run>().score = score + 1;
    game.tap(KeyP);
    game.click_on("QUIT TO TITLE");
    (store, game)
}

/// Makes a backup from the title, and gives its text.
fn back_up(game: &mut Game) -> String {
    game.click_through(&["SETTINGS", "BACKUP", "BACK UP", "BACK", "BACK"]);
    let PlatformRequest::Export { text, .. } = game.request() else {
        panic!("BACK UP exported nothing")
    };
    text
}

/// Chooses RESTORE, and picks a file with this text.
fn restore(game: &mut Game, text: &str) {
    if !game.shows("RESTORE") {
        game.click_through(&["SETTINGS", "BACKUP"]);
    }
    game.click_on("RESTORE");
    assert_eq!(game.request(), PlatformRequest::PickFile);
    game.receive(Arrival::File { name: "Mine".into(), bytes: text.into(), start_level: 1 });
}

#[test]
fn s9_a_backup_brings_all_of_a_players_data_to_a_new_place() {
    let (old_store, mut old_game) = player("abc", 700);
    let new_store = Memory::new();
    let mut new_game = new_store.open();
    restore(&mut new_game, &back_up(&mut old_game));
    new_game.assert_shows("2 scores, 1 set and 1 run.");
    assert_eq!(new_store.documents(), old_store.documents());
}

#[test]
fn s9_restoring_keeps_all_that_is_here_and_adds_nothing_the_second_time() {
    let (_, mut elsewhere) = player("abc", 700);
    elsewhere.set(|settings| settings.high_contrast = true);
    let backup = back_up(&mut elsewhere);
    let (store, mut game) = player("xyz", 300);
    restore(&mut game, &backup);
    game.assert_shows("1 run was left out, because you have another here.");
    let once = store.documents();
    restore(&mut game, &backup);
    assert_eq!(store.documents(), once);

    let mut game = store.open();
    let scores: Vec<_> = game.table().into_iter().map(|(_, score)| score).collect();
    assert_eq!(scores, [701, 700, 301, 300]);
    assert_eq!(game.stored_sets().len(), 2);
    assert_eq!(game.latest_run().unwrap().snapshot.run.score, 301);
    assert_eq!(String::from(game.settings().name), "XYZ");
    assert!(game.settings().high_contrast);
}

#[test]
fn s9_an_older_version_of_a_set_comes_back_as_a_copy() {
    let (store, mut game) = player("abc", 700);
    let backup = back_up(&mut game);
    game.click_through(&["LEVELS", "My levels", "EDIT"]);
    game.tap(ArrowRight);
    game.tap(Space);
    game.click_through(&["MENU", "LEAVE", "BACK"]);
    for _ in 0..2 {
        restore(&mut game, &backup);
    }
    let mut saves = open_saves(store);
    let mut sets = Vec::new();
    for set in saves.stored_sets() {
        let levels = parse_own_text(&saves.set_text(set.id)).unwrap();
        sets.push((levels[0].bricks.len(), set.name));
    }
    assert_eq!(sets, [(1, "My levels restored".into()), (2, "My levels".into())]);
}

#[test]
fn s9_a_bad_backup_is_refused_with_its_cause_and_changes_nothing() {
    let (_, mut elsewhere) = player("abc", 700);
    let backup = back_up(&mut elsewhere);
    let store = Memory::new();
    let mut game = store.open();
    for (text, cause) in [
        (&backup[..backup.len() / 2], "damaged or cut short"),
        (&backup.replace("\"lives\":3", "\"lives\":0"), "damaged or cut short"),
        (&backup.replace("\"version\":7", "\"version\":99"), "newer version"),
        (&level_text("One", "dd............", EMPTY_ROW), "not a backup"),
    ] {
        restore(&mut game, text);
        game.assert_shows(cause);
        assert_eq!(game.screen(), Screen::Settings);
        assert_eq!(store.documents().len(), 0);
    }
}

#[test]
fn a_backup_of_each_format_version_is_restored_even_when_it_is_dropped_on_the_title() {
    for version in [2, 3, 4, 5, 6, 7] {
        let path =
            format!("{}/tests/saves/backup-version-{version}.json", env!("CARGO_MANIFEST_DIR"));
        let bytes = fs::read(path).unwrap();
        let mut game = Game::new();
        game.receive(Arrival::File { name: "Mine".into(), bytes, start_level: 1 });
        game.assert_shows("5 scores, 1 set and 2 runs.");
        game.assert_shows("CONTINUE");
        assert_eq!(game.scores(CAMPAIGN).furthest_level, 12);
    }
}

#[test]
fn s9_a_backup_holds_a_run_that_the_store_refused_even_if_the_scores_no_longer_list_it() {
    let store = Memory::new();
    // The scores fit, and a run does not.
    store.limit(1000);
    let mut game = store.open();
    game.start();
    game.tap(KeyP);
    game.click_on("QUIT TO TITLE");
    let mut other = store.open();
    other.start();
    other.lose_run(100);
    assert!(back_up(&mut game).contains("run-campaign"));
}
