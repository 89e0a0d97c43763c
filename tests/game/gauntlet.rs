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

fn begin(game: &mut Game, kind: &str) {
    game.click_on("GAUNTLET");
    game.click_on(kind);
    game.tap(Enter);
}

fn stacks_held(game: &Game) -> u32 {
    Upgrade::ALL.iter().map(|&it| game.resource::<Upgrades>().stacks(it)).sum()
}

#[test]
fn eight_levels_with_seven_picks_end_in_a_summary_and_a_table_of_their_own() {
    let mut game = Game::new();
    begin(&mut game, "NEW RUN");
    for level in 1..=8 {
        assert_eq!(
            (game.screen(), game.run().level, stacks_held(&game)),
            (Screen::Serve, level, level - 1)
        );
        game.clear_level();
        game.go_on();
        game.tap(Enter);
        assert_eq!(game.screen(), if level < 8 { Screen::Upgrade } else { Screen::GameOver });
        if level < 8 {
            game.go_on();
        }
    }
    assert!(game.shows("ALL CLEAR") && game.shows("BEST COMBO") && game.shows("SEED"));
    game.write("c");
    let PlatformRequest::CopyRunSummary { summary, seed: 1 } = game.request() else { panic!() };
    let first = game.resource::<Upgrades>().held().next().unwrap().info().name;
    assert!(
        summary.contains("8/8 levels") && summary.contains(first) && summary.ends_with("seed 1"),
        "{summary}"
    );
    game.go_on();
    game.tap(Enter);
    assert!(game.shows("GAUNTLET") && game.shows("NEW") && game.table().is_empty());
}

#[test]
fn continue_returns_to_the_same_offers_and_then_keeps_the_pick() {
    let folder = TempDir::new().unwrap();
    let mut game = Game::in_folder(folder.path());
    begin(&mut game, "NEW RUN");
    game.clear_level();
    game.go_on();
    let offer = gauntlet::offers(&game.run(), game.resource())[1];

    let mut game = Game::in_folder(folder.path());
    game.tap(Enter);
    game.go_on();
    game.seconds(0.6);
    game.click_on(offer.info().name);

    let mut game = Game::in_folder(folder.path());
    game.tap(Enter);
    game.assert_shows(offer.info().help);
    let icon = Some(offer.info().sprite.rect());
    assert!(game.query::<&Sprite>().iter(&game).any(|sprite| sprite.rect == icon));
}

#[test]
fn the_daily_run_takes_the_utc_date_as_its_seed_and_keeps_a_best_for_it() {
    assert_eq!([1_798_761_599, 1_798_761_600].map(calendar::day_of), [20_261_231, 20_270_101]);
    let mut game = Game::new();
    begin(&mut game, "DAILY RUN");
    assert!(
        *game.resource::<GameMode>() == gauntlet::daily_mode(game.run().seed)
            && game.run().seed > 20_000_000
    );
    game.lose_run(4321);
    game.go_on();
    game.tap(Enter);
    game.tap(Escape);
    game.assert_shows("4,321");
}

#[test]
fn a_seed_can_be_typed_or_opened_as_a_link() {
    let mut typed = Game::new();
    typed.click_on("GAUNTLET");
    for (seed, screen) in [("twelve", Screen::Gauntlet), ("4 711", Screen::PaddleSelect)] {
        typed.click_on("ENTER A SEED");
        typed.write(seed);
        typed.tap(Enter);
        assert_eq!(typed.screen(), screen);
    }
    typed.tap(Enter);
    typed.assert_shows("SEED 4711");
    let mut linked = Game::new();
    linked.receive(Arrival::Code("https://example.org/#gauntlet=4711".into()));
    assert_eq!((linked.run(), linked.snapshot().bricks), (typed.run(), typed.snapshot().bricks));
}

#[test]
fn offers_cover_every_upgrade_and_none_past_its_stacks() {
    let mut full = Upgrades::default();
    full.take(Upgrade::Glass);
    let offered = |held: &Upgrades| {
        (0..100)
            .flat_map(|seed| gauntlet::offers(&Run::new(seed, 1), held))
            .collect::<BTreeSet<_>>()
    };
    assert_eq!(offered(&Upgrades::default()).len(), Upgrade::ALL.len());
    assert_eq!(offered(&full).len(), Upgrade::ALL.len() - 1);
    assert!(Upgrade::ALL.iter().all(|it| it.info().sprite.size() == Vec2::new(20.0, 14.0)));
}
