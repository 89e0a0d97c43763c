//! A fixed route through every screen.

use breakout::{
    app::{exchange::Arrival, state::Screen},
    modes::gauntlet,
    rules::{
        court::Run,
        powers::{Upgrade, Upgrades},
    },
    storage::{GauntletRecord, SavedScores},
};

use super::*;

/// The width and height of a tall phone, a small one, and one that is held sideways.
pub const PHONES: [(f32, f32); 3] = [(390.0, 844.0), (375.0, 553.0), (844.0, 390.0)];

/// Visits every screen, and calls `check` on each. `choose` presses a label, by mouse or by finger.
pub fn tour(game: &mut Game, choose: fn(&mut Game, &str), check: fn(&mut Game)) {
    let step = |game: &mut Game, label: &str, screen: Screen| {
        choose(game, label);
        game.seconds(0.6);
        assert_eq!(game.screen(), screen, "after {label}");
        check(game);
    };
    game.resource_mut::<SavedScores>().edit(CAMPAIGN, |scores| scores.furthest_level = 30);
    step(game, "HELP", Screen::Help);
    for _ in 1..game.page_count() {
        step(game, "▶", Screen::Help);
    }
    step(game, "BACK", Screen::Title);

    step(game, "SETTINGS", Screen::Settings);
    for page in ["SOUND", "PICTURE", "SENSITIVITY", "KEYS", "PAD BUTTONS"] {
        step(game, page, Screen::Settings);
        step(game, "BACK", Screen::Settings);
    }
    for label in ["ASSISTS", "REWIND", "BACK"] {
        step(game, label, Screen::Settings);
    }
    step(game, "BACKUP", Screen::Settings);
    step(game, "BACK", Screen::Settings);
    step(game, "BACK", Screen::Title);

    // Level sets and the editor. The names are long, and made of the widest letters.
    let long_name = "WM".repeat(50);
    let text = level_text(&long_name, "EcE...........", EMPTY_ROW).replace("Tests", &long_name);
    game.receive(Arrival::File { name: long_name, bytes: text.into(), start_level: 1 });
    game.set_focus(false);
    check(game);
    step(game, "QUIT TO TITLE", Screen::Title);
    step(game, "LEVELS", Screen::Levels);
    step(game, "SEARCH", Screen::TextEntry);
    // A player with a mouse types on a keyboard.
    for letter in ["W", "M"] {
        if game.shows("ERASE") {
            step(game, letter, Screen::TextEntry);
        } else {
            game.write(letter);
        }
    }
    step(game, "DONE", Screen::Levels);
    // The set's row in the list has its name cut short.
    let set = game
        .words()
        .into_iter()
        .find(|text| text.starts_with("WMWM") && text.chars().count() < 26)
        .unwrap();
    step(game, &set, Screen::LevelSet);
    step(game, "DELETE", Screen::DeleteSet);
    step(game, "KEEP IT", Screen::LevelSet);
    for label in ["EDIT A COPY", "BRUSH", "BACK", "MENU", "AUTOPILOT", "MENU"] {
        step(game, label, Screen::Editor);
    }
    step(game, "LEAVE", Screen::Levels);
    step(game, "BACK", Screen::Levels);
    step(game, "BACK", Screen::Title);

    // The gauntlet, with the upgrades whose cards have the longest texts.
    step(game, "GAUNTLET", Screen::Gauntlet);
    step(game, "ENTER A SEED", Screen::TextEntry);
    step(game, "DONE", Screen::TextEntry);
    step(game, "CANCEL", Screen::Gauntlet);
    let record = GauntletRecord { tiers_won: gauntlet::TOP_TIER, ..Default::default() };
    game.resource_mut::<SavedScores>().add_to_gauntlet_record(record);
    step(game, "NEW RUN", Screen::Tiers);
    step(game, "10 STINGY", Screen::PaddleSelect);
    step(game, "NEON", Screen::Prepare);
    let mut upgrades = Upgrade::ALL.to_vec();
    upgrades.sort_by_key(|upgrade| super::english(upgrade.help(1)).len());
    for &upgrade in upgrades.iter().rev().take(gauntlet::PLACES) {
        game.resource_mut::<Upgrades>().take(upgrade);
    }
    let mut run = game.resource_mut::<Run>();
    (run.level, run.tier, run.score, run.score_to_beat) =
        (gauntlet::LEVELS, 0, 234_567, Some(345_678));
    for (label, screen) in [("SAFER", Screen::Prepare), ("TAKE A LIFE", Screen::Serve)] {
        game.seconds(0.6);
        step(game, label, screen);
    }
    game.clear_level();
    for (label, screen) in [
        ("BONUS", Screen::Onward),
        ("GO ON WITHOUT END", Screen::Prepare),
        ("SAFER", Screen::Prepare),
        ("TAKE A LIFE", Screen::Serve),
    ] {
        game.seconds(0.6);
        step(game, label, screen);
    }
    game.set_focus(false);
    check(game);
    step(game, "HELP", Screen::Serve);
    step(game, "BACK", Screen::Serve);
    step(game, "END THIS RUN", Screen::Serve);
    step(game, "END IT", Screen::GameOver);
    step(game, "GO ON", Screen::EnterHighScore);
    step(game, "DONE", Screen::HighScore);
    step(game, "BACK", Screen::Gauntlet);
    for (label, screen) in [("COLLECTION", Screen::Collection), ("HISTORY", Screen::History)] {
        step(game, label, screen);
        step(game, "BACK", Screen::Gauntlet);
    }
    step(game, "BACK", Screen::Title);

    step(game, "MAP", Screen::Map);
    step(game, "39", Screen::Map);
    step(game, "BACK", Screen::Title);

    step(game, "PRACTICE", Screen::Practice);
    step(game, "CHANGES", Screen::Practice);
    step(game, "DONE", Screen::Practice);
    step(game, "TITLE", Screen::Title);

    // The campaign: a saved run, the first level of each world, and the last level.
    step(game, "START", Screen::PaddleSelect);
    step(game, "NEON", Screen::Serve);
    game.resource_mut::<Run>().score = 100;
    game.set_focus(false);
    check(game);
    step(game, "QUIT TO TITLE", Screen::Title);
    step(game, "START", Screen::PaddleSelect);
    step(game, "NEON", Screen::ReplaceRun);
    step(game, "BACK", Screen::Title);
    step(game, "CONTINUE", Screen::Serve);
    step(game, "RESUME", Screen::Serve);
    step(game, "LEVEL 1", Screen::Play);
    for level in [1, 9, 17, 25, 33, 40] {
        game.resource_mut::<Run>().level = level;
        let mut stalled = stage(&[FAR_CORNER], &[DRIFTER]);
        stalled.stall.drills = 3;
        game.put(stalled);
        check(game);
        game.clear_level();
        game.seconds(0.6);
        check(game);
        step(game, "BONUS", Screen::Serve);
    }
    game.beat_boss();
    game.seconds(0.6);
    check(game);
    step(game, "BONUS", Screen::Serve);
    game.put(stage(&[FAR_CORNER], &[FALLING_OUT]));
    check(game);
    game.seconds(0.8);
    check(game);
    game.lose_run(49_900);
    game.seconds(0.6);
    check(game);
    step(game, "GO ON", Screen::EnterHighScore);
    for letter in ["Z", "I", "P"] {
        choose(game, letter);
    }
    step(game, "DONE", Screen::HighScore);
    step(game, "BACK", Screen::Title);
    let (best_name, _) = &game.table()[0];
    assert_eq!(best_name, "ZIP");
    assert_eq!(game.settings().paddle, 1);
}
