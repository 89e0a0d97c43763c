//! Finding, opening and playing level sets.

use std::{collections::BTreeSet, fs};

use bevy::{
    prelude::{KeyCode::*, *},
    window::RequestRedraw,
};
use breakout::{
    app::{
        GameMode,
        exchange::{Arrival, PlatformRequest},
        state::Screen,
    },
    levels::{SetId, campaign, share},
    library::InstalledSets,
    rules::court::Round,
    storage::{Folder, SavedSets, StoredSet},
};
use tempfile::TempDir;

use crate::support::*;

const BRICKS: &str = "......dd......";

/// A set of four levels. The second and the last have nothing to break.
fn set_text() -> String {
    [("One", BRICKS), ("Blank", EMPTY_ROW), ("Three", BRICKS), ("Walls", "EEEEEEEEEEEEEE")]
        .map(|(name, row)| level_text(name, row, EMPTY_ROW))
        .concat()
}

/// Opens [`set_text`] as the file "Trip.txt", and starts it at this level.
fn open_set(game: &mut Game, level: u32) {
    game.receive(Arrival::File {
        name: "Trip.txt".into(),
        bytes: set_text().into(),
        start_level: level,
    });
}

fn level_name(game: &Game) -> &str {
    &game.resource::<Round>().level_name
}

#[test]
fn a_set_passes_over_empty_levels_ends_properly_and_has_its_own_top_ten() {
    let mut game = Game::new();
    open_set(&mut game, 1);
    game.assert_shows("By Tests");
    game.clear_level();
    let score = game.run().score;
    game.leave_result_screen();
    assert_eq!(level_name(&game), "Three");
    assert_eq!(game.run().level, 3);
    assert_eq!(game.run().score, score);
    game.clear_level();
    game.leave_result_screen();
    game.assert_shows("ALL CLEAR");
    game.leave_result_screen();
    game.write("set");
    game.tap(Enter);
    game.assert_shows("SET");
    game.assert_shows("NEW");
    assert_eq!(game.table(), [], "the campaign's top ten should be untouched");
    game.tap(Escape);
    game.frames(2);
    game.assert_shows("Trip");
    game.assert_shows("★ 4/4");
    assert_eq!(game.latest_run(), None);
}

#[test]
fn a_set_can_be_started_at_any_level_reached_and_no_further() {
    let mut game = Game::new();
    game.click_on("LEVELS");
    game.click_on("Campaign");
    game.click_on("▶");
    game.click_on("PLAY FROM HERE");
    game.assert_shows("Not reached yet");
    assert_eq!(game.screen(), Screen::LevelSet);

    open_set(&mut game, 3);
    game.tap(Escape);
    game.click_through(&["QUIT TO TITLE", "LEVELS", "Trip", "PLAY FROM HERE"]);
    game.tap(Enter);
    assert_eq!(level_name(&game), "Three");
}

#[test]
fn a_dropped_file_plays_and_costs_neither_the_run_in_flight_nor_its_own_after_a_restart() {
    let folder = TempDir::new().unwrap();
    let path_buf = folder.path().join("Trip");
    fs::write(&path_buf, set_text()).unwrap();
    let mut game = Game::in_folder(folder.path());
    game.start();
    game.put(stage(&[FAR_CORNER, (5, 5, 'd')], &[under(5, 5)]));
    let window = game.window;
    game.write_message(FileDragAndDrop::DroppedFile { window, path_buf: path_buf.clone() });
    game.frames(4);
    assert_eq!(game.screen(), Screen::Serve);
    assert_eq!(level_name(&game), "One");
    fs::remove_file(path_buf).unwrap();

    let mut game = Game::in_folder(folder.path());
    game.click_on("CONTINUE");
    game.tap(Escape);
    game.clear_level();
    game.leave_result_screen();
    assert_eq!(level_name(&game), "Three");
    game.tap(Escape);
    game.click_through(&["QUIT TO TITLE", "LEVELS", "Campaign", "CONTINUE"]);
    assert_eq!(game.resource::<GameMode>(), CAMPAIGN);
    assert_eq!(game.run().score, 100);
    assert!(game.is_paused());
}

#[test]
fn a_broken_file_or_code_is_named_and_leaves_the_player_where_they_are() {
    let mut game = Game::started();
    let bytes = set_text().replacen("EEEEEEEEEEEEEE", "EEQ", 1).into();
    game.receive(Arrival::File { name: "Trip".into(), bytes, start_level: 1 });
    game.assert_shows("Trip: line 128, level 4: 'Q' in column 3");
    game.receive(Arrival::Code("B1-AAAA".into()));
    game.assert_shows("cut short or mistyped");
    assert_eq!(game.screen(), Screen::Serve);
    assert_eq!(game.stored_sets(), []);
}

#[test]
fn a_pasted_code_plays_its_level_and_is_kept_once() {
    let mut game = Game::new();
    game.click_on("LEVELS");
    game.click_on("PASTE CODE");
    assert_eq!(game.request(), PlatformRequest::Paste);
    for _ in 0..2 {
        game.receive(Arrival::Code(share::encode(&campaign::LEVELS[6])));
        assert_eq!(game.screen(), Screen::Serve);
        assert_eq!(level_name(&game), "Crab Walk");
    }
    assert_eq!(game.stored_sets().len(), 1);
}

#[test]
fn installed_sets_are_listed_once_and_searched_by_name_author_and_level() {
    // The same thirty sets are installed in two folders.
    let folders = [TempDir::new().unwrap(), TempDir::new().unwrap()];
    for number in 10..40 {
        let text = level_text(&format!("Place{number}"), BRICKS, EMPTY_ROW)
            .replace("Tests", &format!("Maker{number}"));
        for folder in &folders {
            fs::write(folder.path().join(format!("Set{number}")), &text).unwrap();
        }
    }
    fs::write(folders[0].path().join("Torn"), "Level:\n").unwrap();
    let mut game = Game::new();
    game.insert_resource(InstalledSets::in_folders(
        folders.iter().map(|folder| folder.path().to_owned()).collect(),
    ));
    game.click_on("LEVELS");
    assert_eq!(
        game.query::<&Text>().iter(&game).filter(|text| text.starts_with("Set")).count(),
        30
    );
    game.tap(End);
    game.click_on("Torn");
    game.assert_shows("Torn: line 1, level 1");

    // F opens the search.
    for query in ["set27", "maker27", "PLACE27"] {
        game.write(&format!("f{query}"));
        game.tap(Enter);
        game.frames(2);
        assert!(game.shows("Set27"), "{query}");
        assert!(game.shows("By Maker27"), "{query}");
        assert!(!game.shows("Set28"), "{query}");
        game.tap(Escape);
    }
    game.write("fnothing");
    game.tap(Enter);
    game.assert_shows("No set");
}

#[test]
fn i10_deleting_a_set_asks_first_and_every_easy_answer_keeps_it() {
    let mut game = Game::new();
    open_set(&mut game, 1);
    game.tap(Escape);
    game.click_through(&["QUIT TO TITLE", "LEVELS", "Trip"]);
    for key in [Enter, Escape] {
        // The second click is on plain text, and must do nothing.
        game.click_through(&["DELETE", "This cannot be undone."]);
        game.assert_shows("Its saved run goes with it.");
        game.tap(key);
        game.assert_shows("By Tests");
        assert_eq!(game.stored_sets().len(), 1);
    }
    game.click_through(&["DELETE", "DELETE IT"]);
    assert_eq!(game.stored_sets(), []);
    assert_eq!(game.latest_run(), None);
}

#[test]
fn a_stored_set_that_cannot_be_read_can_only_be_deleted() {
    let folder = TempDir::new().unwrap();
    let index = r#"{"version":1,"data":[{"id":1,"name":"Lost","is_own":true}]}"#;
    fs::write(folder.path().join("sets.json"), index).unwrap();
    let mut game = Game::in_folder(folder.path());
    game.click_on("LEVELS");
    game.click_on("Lost");
    game.tap(ArrowRight);
    game.assert_shows("cannot be read");
    assert!(!game.shows("EDIT"));
    assert!(!game.shows("PLAY"));
    game.click_through(&["DELETE", "DELETE IT"]);
    assert!(game.stored_sets().is_empty());
}

#[test]
fn a_large_library_asks_for_frames_until_all_of_it_can_be_searched() {
    let folder = TempDir::new().unwrap();
    for number in 0..5 {
        fs::write(folder.path().join(number.to_string()), set_text().repeat(100)).unwrap();
    }
    let mut game = Game::new();
    game.insert_resource(InstalledSets::in_folders(vec![folder.path().to_owned()]));
    game.click_on("LEVELS");
    while game.resource_mut::<Messages<RequestRedraw>>().drain().count() > 0 {
        game.frames(1);
    }
    assert_eq!(game.words().iter().filter(|words| *words == "0/400").count(), 5);
}

#[test]
fn sets_outlive_a_list_that_is_torn_or_missing() {
    let tear = |path| fs::write(path, "{\"version\":1,\"da");
    for damage in [tear, fs::remove_file] {
        let folder = TempDir::new().unwrap();
        let mut game = Game::in_folder(folder.path());
        game.click_on("LEVELS");
        game.click_on("NEW SET");
        game.tap(Space);
        open_set(&mut game, 1);
        let listed_sets = |game: &Game| {
            BTreeSet::from_iter(game.stored_sets().iter().map(|set| (set.id, set.is_own)))
        };
        let before = listed_sets(&game);
        assert_eq!(before.len(), 2);
        damage(folder.path().join("sets.json")).unwrap();

        let mut game = Game::in_folder(folder.path());
        game.click_on("LEVELS");
        assert_eq!(listed_sets(&game), before);
        game.click_through(&["Recovered 2", "DELETE", "DELETE IT"]);
        assert_eq!(Game::in_folder(folder.path()).stored_sets().len(), 1);
    }
}

#[test]
fn the_list_shows_what_another_window_has_done_to_a_set() {
    let folder = TempDir::new().unwrap();
    let mut other = open_saves(Folder::new(Some(folder.path().to_owned())));
    let set = StoredSet { id: SetId(1), name: "Trip".to_owned(), is_own: true };
    let mut game = Game::in_folder(folder.path());
    for (count, name) in [(1, "Before"), (2, "After")] {
        other
            .resource_mut::<SavedSets>()
            .save(set.clone(), level_text(name, BRICKS, EMPTY_ROW).repeat(count));
        game.click_on("LEVELS");
        game.tap(ArrowDown);
        game.assert_shows(name);
        assert!(game.words().contains(&format!("0/{count}")));
        game.tap(Escape);
    }
}

#[test]
fn the_sets_of_a_newer_versions_list_are_not_taken_for_strays() {
    let folder = TempDir::new().unwrap();
    open_set(&mut Game::in_folder(folder.path()), 1);
    fs::write(folder.path().join("sets.json"), r#"{"version":99,"data":{}}"#).unwrap();
    assert!(Game::in_folder(folder.path()).stored_sets().is_empty());
}
