//! The gauntlet, from its menu to its summary.

use std::collections::BTreeSet;

use bevy::prelude::{KeyCode::*, *};
use breakout::{
    app::{
        GameMode, calendar,
        exchange::{Arrival, PlatformRequest},
        state::Screen,
    },
    modes::gauntlet,
    rules::{
        court::Run,
        powers::{Upgrade, Upgrades},
    },
};
use tempfile::TempDir;

use crate::support::*;

/// Starts a gauntlet from the title with this item of its menu, and takes the first paddle.
fn begin(game: &mut Game, item: &str) {
    game.click_on("GAUNTLET");
    game.click_on(item);
    game.tap(Enter);
}

/// How many times an upgrade has been taken in this run.
fn stacks_held(game: &Game) -> u32 {
    let held = game.resource::<Upgrades>();
    Upgrade::ALL.iter().map(|&upgrade| held.stacks(upgrade)).sum()
}

#[test]
fn eight_levels_with_seven_picks_end_in_a_summary_and_a_table_of_their_own() {
    let mut game = Game::new();
    begin(&mut game, "NEW RUN");
    for level in 1..=8 {
        assert_eq!(game.screen(), Screen::Serve);
        assert_eq!(game.run().level, level);
        assert_eq!(stacks_held(&game), level - 1);
        game.clear_level();
        game.leave_result_screen();
        game.tap(Enter);
        assert_eq!(game.screen(), if level < 8 { Screen::Upgrade } else { Screen::GameOver });
        if level < 8 {
            game.leave_result_screen();
        }
    }
    game.assert_shows("ALL CLEAR");
    game.assert_shows("BEST COMBO");
    game.assert_shows("SEED");
    // C copies the summary.
    game.write("c");
    let PlatformRequest::CopyRunSummary { summary, seed } = game.request() else {
        panic!("no summary was copied")
    };
    assert_eq!(seed, 1);
    let first = english(game.resource::<Upgrades>().held().next().unwrap().name());
    assert!(summary.contains("8/8 levels"), "{summary}");
    assert!(summary.contains(&first), "{summary}");
    assert!(summary.ends_with("seed 1"), "{summary}");
    game.leave_result_screen();
    game.tap(Enter);
    game.assert_shows("GAUNTLET");
    game.assert_shows("NEW");
    assert!(game.table().is_empty());
}

#[test]
fn continue_returns_to_the_same_offers_and_then_keeps_the_pick() {
    let folder = TempDir::new().unwrap();
    let mut game = Game::in_folder(folder.path());
    begin(&mut game, "NEW RUN");
    game.clear_level();
    game.leave_result_screen();
    let offer = gauntlet::offers(&game.run(), game.resource())[1];

    let mut game = Game::in_folder(folder.path());
    game.tap(Enter);
    game.leave_result_screen();
    game.seconds(0.6);
    game.click_on(&english(offer.name()));

    let mut game = Game::in_folder(folder.path());
    game.tap(Enter);
    game.assert_shows(&english(offer.help()));
    let icon = Some(offer.info().sprite.rect());
    assert!(game.query::<&Sprite>().iter(&game).any(|sprite| sprite.rect == icon));
}

#[test]
fn the_daily_run_takes_the_utc_date_as_its_seed_and_keeps_a_best_for_it() {
    // The last second of 2026 and the first of 2027, in seconds since 1970. A day is YYYYMMDD.
    assert_eq!(calendar::day_of(1_798_761_599), 20_261_231);
    assert_eq!(calendar::day_of(1_798_761_600), 20_270_101);
    let mut game = Game::new();
    begin(&mut game, "DAILY RUN");
    assert_eq!(*game.resource::<GameMode>(), gauntlet::daily_mode(game.run().seed));
    assert!(game.run().seed > 20_000_000);
    game.lose_run(4321);
    game.leave_result_screen();
    game.tap(Enter);
    game.tap(Escape);
    game.assert_shows("4,321");
}

#[test]
fn a_seed_can_be_typed_or_opened_as_a_link() {
    let mut typed = Game::new();
    typed.click_through(&["GAUNTLET", "ENTER A SEED"]);
    typed.write("4 711");
    typed.tap(Enter);
    assert_eq!(typed.screen(), Screen::PaddleSelect);
    typed.tap(Enter);
    typed.assert_shows("SEED 4711");
    let mut linked = Game::new();
    linked.receive(Arrival::Code("https://example.org/#gauntlet=4711".into()));
    assert_eq!(linked.run(), typed.run());
    assert_eq!(linked.snapshot().bricks, typed.snapshot().bricks);
}

#[test]
fn offers_cover_every_upgrade_and_none_past_its_stacks() {
    let offered = |held: &Upgrades| {
        (0..100)
            .flat_map(|seed| gauntlet::offers(&Run::new(seed, 1), held))
            .collect::<BTreeSet<_>>()
    };
    let mut held = Upgrades::default();
    let offered_at_first = offered(&held);
    // Glass can be taken only once.
    held.take(Upgrade::Glass);
    let offered_after_glass = offered(&held);
    assert!(!offered_after_glass.contains(&Upgrade::Glass));

    for upgrade in Upgrade::ALL {
        assert!(
            offered_at_first.contains(upgrade),
            "{upgrade:?} is never offered: its most stacks must be at least 1"
        );
        if *upgrade != Upgrade::Glass {
            assert!(
                offered_after_glass.contains(upgrade),
                "{upgrade:?} is not offered after Glass"
            );
        }
        let sprite = upgrade.info().sprite;
        assert_eq!(
            sprite.size(),
            Vec2::new(20.0, 14.0),
            "{upgrade:?} needs {sprite:?} drawn at the size of an upgrade"
        );
    }
}
