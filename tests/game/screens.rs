//! The way from screen to screen, by keyboard.

use bevy::prelude::{KeyCode::*, *};
use breakout::{
    app::state::Screen,
    levels::{BrickKind, CapsuleKind, campaign},
    rules::{
        court::{Run, Snapshot},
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
    assert!(game.all::<Ball>().is_empty());
    assert!(game.all::<Brick>().is_empty());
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
        assert_eq!(game.screen(), screen);
        assert_eq!(game.run().lives, lives);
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
    game.leave_result_screen();
    assert_eq!(game.screen(), Screen::Serve);
    assert_eq!(game.run().level, 2);
    // 100 for the brick, and the bonus.
    assert_eq!(game.run().score, 3150);
    assert_eq!(game.all::<Brick>().len(), campaign::LEVELS[1].bricks.len());
}

#[test]
fn a_score_that_qualifies_is_named_and_marked_in_the_table() {
    let mut game = Game::started();
    game.lose_run(1200);
    game.leave_result_screen();
    assert_eq!(game.screen(), Screen::EnterHighScore);
    game.write("zoe");
    game.tap(Enter);
    assert_eq!(game.screen(), Screen::HighScore);
    let row_y = game.place_of("ZOE").y;
    assert_eq!(game.place_of("1,200").y, row_y);
    assert_eq!(game.place_of("NEW").y, row_y);
}

#[test]
fn initials_can_be_picked_with_the_arrows_and_corrected() {
    let mut game = Game::started();
    game.lose_run(100);
    game.leave_result_screen();
    // The initials start as AAA. Going down from A wraps round to 9, and then to 8.
    for key in [ArrowUp, ArrowRight, ArrowDown, ArrowRight, ArrowLeft, ArrowDown, Enter] {
        game.tap(key);
    }
    assert_eq!(game.table(), [("B8A".to_owned(), 100)]);
}

#[test]
fn backspace_takes_back_the_last_initial_and_a_fourth_letter_is_ignored() {
    let mut game = Game::started();
    game.lose_run(100);
    game.leave_result_screen();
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
    game.leave_result_screen();
    assert_eq!(game.screen(), Screen::Title);
    assert_eq!(game.table(), []);

    for hundreds in 1..=11 {
        game.play_and_enter_score("top", hundreds * 100);
    }
    game.start();
    game.lose_run(200);
    game.leave_result_screen();
    assert_eq!(game.screen(), Screen::Title);
    let scores: Vec<_> = game.table().iter().map(|&(_, score)| score).collect();
    assert_eq!(scores, [1100, 1000, 900, 800, 700, 600, 500, 400, 300, 200]);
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
    assert_eq!(game.screen(), Screen::Serve);
    assert!(!game.is_paused());
}

#[test]
fn quitting_a_run_keeps_its_score() {
    let mut game = Game::started();
    game.resource_mut::<Run>().score = 700;
    for key in [KeyP, ArrowDown, Enter] {
        game.tap(key);
    }
    assert_eq!(game.screen(), Screen::Title);
    assert_eq!(game.table(), [("AAA".to_owned(), 700)]);
}

#[test]
fn a_run_can_begin_at_any_world_reached_and_no_further() {
    let mut game = Game::new();
    game.resource_mut::<SavedScores>().edit(CAMPAIGN, |scores| scores.furthest_level = 17);
    for key in [Enter, ArrowUp, Enter] {
        game.tap(key);
    }
    assert_eq!(game.run().level, 17);
    assert_eq!(game.run().score, 0);
}

#[test]
fn help_explains_every_brick_and_capsule() {
    let mut game = Game::new();
    game.click_on("HELP");
    let mut shown = Vec::new();
    for _ in 0..game.page_count() {
        shown.extend(game.words());
        game.tap(ArrowRight);
    }
    let bricks = BrickKind::ALL.iter().map(|kind| english(kind.help()));
    for help in bricks.chain(CapsuleKind::ALL.iter().map(|kind| english(kind.help()))) {
        assert!(shown.contains(&help), "{help}");
    }
    game.tap(Escape);
    assert_eq!(game.screen(), Screen::Title);
}

#[test]
fn a_hundred_routes_through_the_screens_leave_nothing_behind() {
    let mut game = Game::new();
    let entities_at_launch = game.entity_count();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(3);
    for _ in 0..100 {
        match rng.random_range(0..4) {
            0 => {
                game.click_on(["HELP", "HIGH SCORES", "PRACTICE"][rng.random_range(0..3)]);
                game.tap(Space);
            }
            route => {
                game.start();
                game.tap(Enter);
                if route == 1 {
                    game.clear_level();
                    game.leave_result_screen();
                } else if route == 2 {
                    game.tap(KeyP);
                    game.click_on("QUIT TO TITLE");
                    game.tap(Enter);
                    game.tap(Enter);
                }
                game.lose_run(rng.random_range(0..9000));
                game.leave_result_screen();
                if game.screen() == Screen::EnterHighScore {
                    game.tap(Enter);
                }
            }
        }
        game.tap(Escape);
        assert_eq!(game.screen(), Screen::Title);
        assert_eq!(game.entity_count(), entities_at_launch);
    }
}

#[test]
fn a_new_level_keeps_nothing_of_the_last() {
    let mut game = Game::started();
    // Generated levels have no extras, so any two have the same entities besides their bricks.
    game.resource_mut::<Run>().level = campaign::LAST_LEVEL + 1;
    game.clear_level();
    game.leave_result_screen();
    let besides_bricks = |game: &mut Game| game.entity_count() - game.all::<Brick>().len();
    let at_first_serve = besides_bricks(&mut game);
    let mut staged =
        Snapshot::capture(&mut court_with(&[], "tide A15:N17\ngull C9\nslide F3 by 1,0"));
    staged.balls = vec![ball_at(1, under(0, 0)), ball_at(2, DRIFTER)];
    staged.capsules.push(capsule(9, CapsuleKind::Gun, 100.0, 100.0));
    game.put(staged);
    game.leave_result_screen();
    assert_eq!(besides_bricks(&mut game), at_first_serve);
}
