//! CONTINUE, and when a run is saved.

use bevy::prelude::*;
use breakout::{app::state::Screen, levels::CapsuleKind};
use tempfile::TempDir;

use crate::support::*;

/// A run with 200 points, two balls in flight, a lit bomb, a falling capsule and an effect.
fn busy_run(folder: &TempDir) -> Game {
    let mut game = Game::in_folder(folder.path());
    game.start();
    let bricks = [FAR_CORNER, (5, 5, '*'), (6, 5, 'z'), (9, 5, 'c')];
    let mut staged = stage(&bricks, &[under(5, 5), under(9, 5)]);
    staged.capsules.push(capsule(9, CapsuleKind::Wide, 100.0, 100.0));
    start_effect(&mut staged.effects, CapsuleKind::Floor);
    game.put(staged);
    game
}

/// Launches the game again and chooses CONTINUE, which opens the saved run paused.
fn continued(folder: &TempDir) -> Game {
    let mut game = Game::in_folder(folder.path());
    game.tap(KeyCode::Enter);
    game.seconds(0.5);
    assert!(game.is_paused());
    game
}

#[test]
fn a_paused_run_comes_back_exactly_as_it_was_and_goes_on_alike() {
    let folder = TempDir::new().unwrap();
    let mut first = busy_run(&folder);
    first.tap(KeyCode::KeyP);
    let mut second = continued(&folder);
    assert_eq!(second.screen(), Screen::Play);
    assert_eq!(second.snapshot(), first.snapshot());
    for game in [&mut first, &mut second] {
        game.resume();
        game.frames(100);
    }
    assert_eq!(second.snapshot(), first.snapshot());
}

#[test]
fn closing_the_window_in_flight_saves_the_run() {
    let folder = TempDir::new().unwrap();
    let mut game = busy_run(&folder);
    game.close();
    assert_eq!(continued(&folder).snapshot(), game.snapshot());
}

#[test]
fn a_run_that_is_killed_goes_on_from_its_last_serve() {
    let folder = TempDir::new().unwrap();
    let mut game = busy_run(&folder);
    game.lose_life();
    game.tap(KeyCode::Enter);
    let again = continued(&folder);
    assert_eq!(again.screen(), Screen::Serve);
    assert_eq!(again.run().lives, 2);
    assert_eq!(again.run().score, 200);
}

#[test]
fn a_run_that_is_left_at_victory_goes_on_with_the_next_level() {
    let folder = TempDir::new().unwrap();
    let mut game = busy_run(&folder);
    game.clear_level();
    let mut again = Game::in_folder(folder.path());
    again.tap(KeyCode::Enter);
    again.leave_result_screen();
    assert_eq!(again.screen(), Screen::Serve);
    assert_eq!(again.run(), game.run().after(game.resource()));
}

#[test]
fn a_lost_run_cannot_be_continued() {
    let folder = TempDir::new().unwrap();
    let mut game = busy_run(&folder);
    Game::in_folder(folder.path()).assert_shows("CONTINUE");
    game.lose_run(500);
    assert!(!Game::in_folder(folder.path()).shows("CONTINUE"));
}

#[test]
fn i10_a_new_run_asks_first_and_the_saved_one_can_be_continued_from_there() {
    let folder = TempDir::new().unwrap();
    busy_run(&folder).close();
    let mut game = Game::in_folder(folder.path());
    game.click_through(&["START", "NEON"]);
    game.assert_shows("level 1, with 200 points");
    game.assert_shows("stays in the table");
    game.tap(KeyCode::Enter);
    assert_eq!(game.run().score, 200);
    assert!(game.is_paused());
    game.click_through(&["QUIT TO TITLE", "START", "NEON", "START A NEW RUN"]);
    assert_eq!(game.run().score, 0);
    assert_eq!(game.table(), vec![("AAA".into(), 200)]);
}

#[test]
fn i10_ending_a_run_asks_first_and_every_easy_answer_keeps_it() {
    let folder = TempDir::new().unwrap();
    let mut game = busy_run(&folder);
    game.tap(KeyCode::KeyP);
    for key in [KeyCode::Enter, KeyCode::Escape] {
        game.click_on("END THIS RUN");
        game.tap(key);
        assert!(game.is_paused());
        assert!(game.latest_run().is_some());
    }
    game.click_through(&["END THIS RUN", "END IT"]);
    assert_eq!(game.screen(), Screen::GameOver);
    assert!(game.latest_run().is_none());
    assert_eq!(game.table(), [("AAA".into(), 200)]);
}

#[test]
fn a_continued_run_has_one_entry_in_the_table() {
    let folder = TempDir::new().unwrap();
    busy_run(&folder).close();
    let mut game = continued(&folder);
    game.tap(KeyCode::Enter);
    game.lose_run(900);
    assert_eq!(game.table(), [("AAA".into(), 900)]);
}
