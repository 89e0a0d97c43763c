//! The game records each result correctly, and its screens say only what is true.

use bevy::prelude::{KeyCode::*, *};
use breakout::{
    app::{
        GameMode, SpriteId, calendar::Calendar, exchange::Arrival, layout::CanFillScreen,
        state::Screen,
    },
    levels::{CapsuleKind, campaign, share},
    modes::gauntlet::{self, Challenge},
    rules::{court::Run, pieces::Paddle},
};

use crate::support::*;

#[test]
fn m2_the_chosen_paddle_is_used_from_the_first_level() {
    let mut game = Game::new();
    game.click_through(&["START", "REGAL"]);
    let sprite = game.query_filtered::<&Sprite, With<Paddle>>().single(&game).unwrap();
    assert_eq!(sprite.rect, Some(SpriteId::Paddle2.rect()));
}

#[test]
fn m2_the_table_has_the_level_that_a_run_ended_on_even_if_it_scored_nothing_there() {
    let mut game = Game::started();
    game.clear_level();
    game.leave_result_screen();
    game.lose_run(game.run().score);
    assert_eq!(game.scores(CAMPAIGN).entries[0].level, 2);
}

#[test]
fn m2_levels_counts_only_what_was_cleared_and_is_still_the_same() {
    let mut game = Game::new();
    game.click_through(&["LEVELS", "NEW SET"]);
    game.tap(Space);
    game.click_through(&["MENU", "COPY LEVEL", "MENU", "COPY LEVEL", "MENU", "LEAVE"]);
    game.click_through(&["My levels", "◀", "PLAY FROM HERE", "NEON"]);
    game.tap(KeyP);
    game.click_through(&["QUIT TO TITLE", "LEVELS"]);
    game.assert_shows("0/3");

    game.click_through(&["My levels", "CONTINUE", "RESUME"]);
    game.clear_level();
    for _ in 0..3 {
        game.leave_result_screen();
    }
    game.click_on("BACK");
    game.assert_shows("1/3");
    assert!(!game.shows("★"));

    game.click_through(&["My levels", "EDIT"]);
    game.tap(ArrowRight);
    game.tap(Space);
    game.click_through(&["MENU", "LEAVE"]);
    game.assert_shows("0/3");
}

#[test]
fn m3_the_daily_run_is_that_of_the_day_on_which_it_starts() {
    let mut game = Game::new();
    game.insert_resource(Calendar(|| 20_270_131));
    game.click_through(&["GAUNTLET", "DAILY RUN"]);
    game.insert_resource(Calendar(|| 20_270_201));
    game.click_on("NEON");
    assert_eq!(*game.resource::<GameMode>(), gauntlet::daily_mode(20_270_201));
    assert_eq!(game.run().seed, 20_270_201);
}

#[test]
fn m3_a_dailys_link_is_the_daily_on_its_day_and_each_days_table_can_be_opened_again() {
    let mut game = Game::new();
    let link = || Arrival::Code("https://example.org/#gauntlet=20270131".into());
    game.insert_resource(Calendar(|| 20_270_131));
    game.receive(link());
    assert_eq!(*game.resource::<GameMode>(), gauntlet::daily_mode(20_270_131));
    game.prepare();
    game.lose_run(4321);

    game.insert_resource(Calendar(|| 20_270_201));
    game.receive(link());
    game.prepare();
    assert_eq!(*game.resource::<GameMode>(), gauntlet::GAME_MODE);
    game.tap(KeyP);
    game.click_through(&["QUIT TO TITLE", "GAUNTLET", "DAILY TOP TEN"]);
    game.assert_shows("DAILY 2027-02-01");
    game.click_on("▶");
    game.assert_shows("DAILY 2027-01-31");
    game.assert_shows("4,321");
}

#[test]
fn a_seeds_link_is_read_among_other_words() {
    for words in [
        "#gauntlet=4711.",
        "(see #gauntlet=4711), 2 tries",
        "#gauntlet=4711%20go",
        "#gauntlet=4,711",
    ] {
        assert_eq!(Challenge::from_link(words).unwrap().unwrap().seed, 4711, "{words}");
    }
    // This seed has the letter l in place of a digit.
    assert!(Challenge::from_link("#gauntlet=47l1").unwrap().is_err());
}

#[test]
fn m1_a_score_outside_the_table_is_not_said_to_stay_in_it() {
    let mut game = Game::new();
    for place in 1..=10 {
        game.play_and_enter_score("top", place * 1000);
    }
    game.start();
    game.resource_mut::<Run>().score = 100;
    game.tap(KeyP);
    game.click_through(&["QUIT TO TITLE", "START", "NEON"]);
    game.assert_shows("100 points");
    assert!(!game.shows("table"));
}

#[test]
fn m1_full_screen_is_not_offered_where_there_is_none() {
    let mut game = Game::new();
    game.insert_resource(CanFillScreen(false));
    game.click_through(&["SETTINGS", "PICTURE"]);
    game.assert_shows("WHOLE SCALING");
    assert!(!game.shows("FULL SCREEN"));
}

#[test]
fn m1_a_bad_capsule_is_named_however_many_are_caught_with_it() {
    let mut game = Game::started();
    let mut staged = stage(&[FAR_CORNER], &[DRIFTER]);
    let mut kinds = vec![CapsuleKind::Points200; 6];
    kinds.extend([CapsuleKind::Ghost, CapsuleKind::Ghost, CapsuleKind::Weak]);
    staged.capsules =
        (0..).zip(kinds).map(|(serial, kind)| capsule(serial, kind, 320.0, 330.0)).collect();
    game.put(staged);
    let mut names: Vec<_> =
        game.query::<&Text2d>().iter(&game).map(|Text2d(text)| text.clone()).collect();
    names.retain(|name| name != "+200");
    names.sort();
    assert_eq!(names, ["GHOST", "WEAK BALL"]);
}

#[test]
fn i13_a_paste_opens_only_a_code_and_only_where_it_interrupts_nothing() {
    let code = || Arrival::PagePaste(share::encode(&campaign::LEVELS[6]));
    let mut game = Game::new();
    let words_before = game.words();
    game.receive(Arrival::PagePaste("milk, eggs".into()));
    assert_eq!(game.words(), words_before);
    game.click_on("LEVELS");
    game.receive(Arrival::PagePaste("milk, eggs".into()));
    game.assert_shows("not a level code");

    game.click_on("NEW SET");
    game.receive(code());
    assert_eq!(game.screen(), Screen::Editor);
    assert_eq!(game.stored_sets().len(), 0);
    game.assert_shows("paste it in LEVELS");
    game.click_through(&["MENU", "LEAVE"]);
    game.receive(code());
    assert_eq!(game.screen(), Screen::Serve);
}
