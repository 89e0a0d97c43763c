//! The way from screen to screen, by keyboard.

use bevy::prelude::{KeyCode::*, *};
use breakout::{
    app::state::Screen,
    levels::{BrickKind, CapsuleKind, campaign},
    rules::{
        court::Run,
        pieces::{Ball, Brick},
    },
    storage::SavedScores,
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::support::*;

#[test]
fn launch_shows_the_title_with_no_game_behind_it() {
    let mut game = Game::new();
    assert_eq!(game.screen(), Screen::Title);
    assert!(game.all::<Ball>().is_empty() && game.all::<Brick>().is_empty());
    let heights =
        ["START", "HIGH SCORES", "PRACTICE", "HELP", "QUIT"].map(|item| game.place_of(item).y);
    assert!(heights.is_sorted());
    assert!(!game.shows("CONTINUE"));
}

#[test]
fn start_leads_to_paddle_select_and_escape_leads_back() {
    let mut game = Game::new();
    game.tap(Enter);
    assert_eq!(game.screen(), Screen::PaddleSelect);
    game.tap(Escape);
    assert_eq!(game.screen(), Screen::Title);
}

#[test]
fn high_scores_opens_an_empty_table_and_escape_leads_back() {
    let mut game = Game::new();
    game.tap(KeyS);
    game.tap(Enter);
    assert_eq!(game.screen(), Screen::HighScore);
    assert_eq!(game.texts().iter().filter(|(text, _)| text == "---").count(), 10);
    game.tap(Escape);
    assert_eq!(game.screen(), Screen::Title);
}

#[test]
fn quit_is_last_and_the_highlight_wraps_to_it() {
    let mut game = Game::new();
    game.tap(KeyW);
    game.press(Enter);
    game.frames(1);
    assert!(!game.resource::<Messages<AppExit>>().is_empty());
}

#[test]
fn enter_and_space_both_lead_through_serve_to_play() {
    for key in [Enter, Space] {
        let mut game = Game::new();
        for screen in [Screen::PaddleSelect, Screen::Serve, Screen::Play] {
            game.tap(key);
            assert_eq!(game.screen(), screen);
        }
        game.assert_shows("LEVEL 1");
    }
}

#[test]
fn the_ball_rides_the_paddle_until_it_is_served() {
    let mut game = Game::started();
    game.press(KeyD);
    game.seconds(0.3);
    assert_eq!(game.screen(), Screen::Serve);
    assert!(game.paddle().x > 400.0);
    assert_eq!(game.ball().position.x, game.paddle().x);
}

#[test]
fn a_lost_life_leads_to_serve_and_the_last_to_game_over() {
    let mut game = Game::started();
    for (screen, lives) in [(Screen::Serve, 2), (Screen::Serve, 1), (Screen::GameOver, 0)] {
        game.lose_life();
        assert_eq!((game.screen(), game.run().lives), (screen, lives));
    }
}

#[test]
fn clearing_the_bricks_leads_to_victory_and_then_the_next_level() {
    let mut game = Game::started();
    game.clear_level();
    assert_eq!(game.screen(), Screen::Victory);
    for words in ["TIME", "0:00", "BEST COMBO", "BONUS", "+3,050"] {
        game.assert_shows(words);
    }
    game.go_on();
    assert_eq!((game.screen(), game.run().level, game.run().score), (Screen::Serve, 2, 3150));
    assert_eq!(game.all::<Brick>().len(), campaign::LEVELS[1].bricks.len());
}

#[test]
fn level_forty_has_an_ending_and_endless_levels_follow() {
    let mut game = Game::started();
    game.resource_mut::<Run>().level = 40;
    game.clear_level();
    game.assert_shows("YOU BROKE OUT!");
    game.go_on();
    game.assert_shows("ENDLESS · LEVEL 41");
    assert!(game.all::<Brick>().len() > 10);
}

#[test]
fn a_score_that_qualifies_is_named_and_marked_in_the_table() {
    let mut game = Game::started();
    game.lose_run(1200);
    game.go_on();
    assert_eq!(game.screen(), Screen::EnterHighScore);
    game.write("zoe");
    game.tap(Enter);
    assert_eq!(game.screen(), Screen::HighScore);
    let heights = ["ZOE", "1,200", "NEW"].map(|words| game.place_of(words).y);
    assert_eq!(heights, [heights[0]; 3]);
}

#[test]
fn initials_can_be_picked_with_the_arrows_and_corrected() {
    let mut game = Game::started();
    game.lose_run(100);
    game.go_on();
    for key in [ArrowUp, ArrowRight, ArrowDown, ArrowRight, ArrowLeft, ArrowDown, Enter] {
        game.tap(key);
    }
    assert_eq!(game.table(), [("B8A".to_owned(), 100)]);
}

#[test]
fn backspace_takes_back_the_last_initial_and_a_fourth_letter_is_ignored() {
    let mut game = Game::started();
    game.lose_run(100);
    game.go_on();
    game.write("bobby");
    game.tap(Backspace);
    game.write("x");
    game.tap(Enter);
    assert_eq!(game.table(), [("BOX".to_owned(), 100)]);
}

#[test]
fn a_score_of_zero_or_below_the_top_ten_leads_to_the_title() {
    let mut game = Game::started();
    game.lose_run(0);
    game.go_on();
    assert_eq!((game.screen(), game.table().len()), (Screen::Title, 0));

    (1..=11).for_each(|place| game.set_score("top", place * 100));
    game.start();
    game.lose_run(200);
    game.go_on();
    assert_eq!(game.screen(), Screen::Title);
    let scores: Vec<_> = game.table().iter().map(|entry| entry.1).collect();
    assert_eq!(scores, (2..=11).rev().map(|place| place * 100).collect::<Vec<_>>());
}

#[test]
fn p_and_escape_pause_and_resume() {
    let mut game = Game::started();
    game.tap(Enter);
    for key in [KeyP, Escape] {
        game.tap(key);
        assert!(game.is_paused());
        game.tap(key);
        assert!(!game.is_paused());
    }
}

#[test]
fn resuming_with_enter_does_not_serve() {
    let mut game = Game::started();
    game.tap(KeyP);
    game.tap(Enter);
    game.frames(3);
    assert_eq!((game.screen(), game.is_paused()), (Screen::Serve, false));
}

#[test]
fn quitting_a_run_keeps_its_score() {
    let mut game = Game::started();
    game.resource_mut::<Run>().score = 700;
    for key in [KeyP, ArrowDown, Enter] {
        game.tap(key);
    }
    assert_eq!((game.screen(), game.table()), (Screen::Title, vec![("AAA".to_owned(), 700)]));
}

#[test]
fn a_run_can_begin_at_any_world_reached_and_no_further() {
    let mut game = Game::new();
    game.resource_mut::<SavedScores>().edit(CAMPAIGN, |scores| scores.furthest_level = 17);
    for key in [Enter, ArrowUp, Enter] {
        game.tap(key);
    }
    assert_eq!((game.run().level, game.run().score), (17, 0));
}

#[test]
fn help_explains_every_brick_and_capsule() {
    let mut game = Game::new();
    game.click_on("HELP");
    let mut shown = Vec::new();
    for _ in 0..game.page_count() {
        shown.extend(game.texts().into_iter().map(|(text, _)| text));
        game.tap(ArrowRight);
    }
    let bricks = BrickKind::ALL.iter().map(|kind| kind.info().help);
    for help in bricks.chain(CapsuleKind::ALL.iter().map(|kind| kind.info().help)) {
        assert!(shown.iter().any(|text| text == help), "{help}");
    }
    game.tap(Escape);
    assert_eq!(game.screen(), Screen::Title);
}

#[test]
fn a_hundred_routes_through_the_screens_leave_nothing_behind() {
    let mut game = Game::new();
    let first_visit = game.entity_count();
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(3);
    for _ in 0..100 {
        match dice.random_range(0..4) {
            0 => {
                game.click_on(["HELP", "HIGH SCORES", "PRACTICE"][dice.random_range(0..3)]);
                game.tap(Space);
            }
            route => {
                game.start();
                game.tap(Enter);
                if route == 1 {
                    game.clear_level();
                    game.go_on();
                } else if route == 2 {
                    game.tap(KeyP);
                    game.click_on("QUIT TO TITLE");
                    game.tap(Enter);
                    game.tap(Enter);
                }
                game.lose_run(dice.random_range(0..9000));
                game.go_on();
                if game.screen() == Screen::EnterHighScore {
                    game.tap(Enter);
                }
            }
        }
        game.tap(Escape);
        assert_eq!((game.screen(), game.entity_count()), (Screen::Title, first_visit));
    }
}

#[test]
fn a_new_level_keeps_nothing_of_the_last() {
    let mut game = Game::started();
    let besides_bricks = |game: &mut Game| game.entity_count() - game.all::<Brick>().len();
    let at_first_serve = besides_bricks(&mut game);
    let mut court = stage(&[(5, 5, 'd')], &[under(5, 5), DRIFTER]);
    court.capsules.push(capsule(9, CapsuleKind::Gun, 100.0, 100.0));
    game.put(court);
    game.go_on();
    assert_eq!(besides_bricks(&mut game), at_first_serve);
}
