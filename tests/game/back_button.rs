//! A phone's Back, which always leads toward the title.

use bevy::prelude::KeyCode;
use breakout::{app::state::Screen, input::BackButton};

use crate::support::*;

/// Presses Back until the title shows, and returns the number of presses.
fn back_to_title(game: &mut Game) -> usize {
    for presses in 1..10 {
        game.write_message(BackButton);
        game.seconds(0.6);
        assert!(game.screen() != Screen::Play || game.is_paused(), "Back set the ball going");
        if game.screen() == Screen::Title {
            return presses;
        }
    }
    panic!("Back goes no further than {:?}", game.screen());
}

#[test]
fn w9_back_leaves_play_a_victory_and_an_offer_with_the_run_kept() {
    let mut game = Game::new();
    game.click_through(&["GAUNTLET", "NEW RUN", "NEON"]);
    game.prepare();
    game.tap(KeyCode::Enter);
    assert_eq!(back_to_title(&mut game), 2);

    game.click_through(&["CONTINUE", "RESUME"]);
    game.seconds(1.0);
    game.clear_level();
    assert_eq!(back_to_title(&mut game), 1);

    game.click_on("CONTINUE");
    game.leave_result_screen();
    assert_eq!(game.screen(), Screen::Prepare);
    assert_eq!(back_to_title(&mut game), 1);
    assert_eq!(game.latest_run().unwrap().snapshot.run.level, 2);
}

#[test]
fn w9_back_leaves_a_game_over_with_its_score_in_the_table() {
    let mut game = Game::started();
    game.lose_run(700);
    game.seconds(0.6);
    assert_eq!(back_to_title(&mut game), 3);
    assert_eq!(game.table(), [("AAA".into(), 700)]);
}

#[test]
fn w9_back_leads_out_of_the_editor_and_the_menus() {
    for (path, presses) in [
        (&["LEVELS", "NEW SET", "BRUSH"][..], 4),
        (&["SETTINGS", "KEYS", "LEFT"], 3),
        (&["GAUNTLET", "ENTER A SEED"], 2),
        (&["PRACTICE", "CHANGES"], 2),
    ] {
        let mut game = Game::new();
        game.click_through(path);
        assert_eq!(back_to_title(&mut game), presses, "{path:?}");
    }
}
