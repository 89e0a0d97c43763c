//! The gauntlet, from its menu to its summary.

use std::collections::BTreeSet;

use bevy::prelude::{KeyCode::*, *};
use breakout::{
    app::{
        GameMode,
        calendar::{self, Calendar},
        exchange::{Arrival, PlatformRequest},
        state::Screen,
    },
    levels::Role,
    modes::gauntlet::{self, Challenge, ChallengeError, Choice, LEVELS, TOP_TIER},
    rules::{
        court::{Round, Run, Snapshot},
        powers::{Draft, Route, Upgrade, Upgrades},
        ticks,
    },
    storage::SavedScores,
};
use tempfile::TempDir;

use crate::support::*;

/// Starts a gauntlet from the title with this item of its menu, and takes the first paddle.
fn begin(game: &mut Game, item: &str) {
    game.click_on("GAUNTLET");
    game.click_on(item);
    game.tap(Enter);
}

/// Waits until the screen takes input, and clicks.
fn choose(game: &mut Game, label: &str) {
    game.seconds(0.55);
    game.click_on(label);
}

fn offers(game: &mut Game) -> Vec<Upgrade> {
    gauntlet::offers(&game.snapshot())
}

/// Plays from the first choice of a run to the page that follows its win.
fn win(game: &mut Game) {
    for level in 1..=LEVELS {
        assert_eq!((game.screen(), game.run().level), (Screen::Prepare, level));
        game.prepare();
        assert_eq!(game.resource::<Round>().boss.is_some(), level == 6 || level == 12);
        game.clear_level();
        assert_eq!(game.shows("GAUNTLET WON"), level == LEVELS);
        game.leave_result_screen();
    }
    assert_eq!(game.screen(), Screen::Onward);
}

/// Each level of a run in which this route and the first offers are always taken.
fn levels_of(seed: u64, tier: u32, route: Route) -> impl Iterator<Item = Snapshot> {
    let prepared = move |game: Snapshot| {
        let game = gauntlet::choose(&game, Choice::Route(route));
        let first = gauntlet::offers(&game).first().copied();
        gauntlet::choose(&game, first.map_or(Choice::Decline, Choice::Take))
    };
    let next = move |game: &Snapshot| Some(prepared(gauntlet::build_level(game.next_start())));
    std::iter::successors(Some(prepared(gauntlet::first_level(seed, tier, WIDE))), next)
}

#[test]
fn twelve_levels_end_in_a_summary_a_table_of_their_own_and_an_open_tier() {
    let mut game = Game::new();
    begin(&mut game, "NEW RUN");
    win(&mut game);
    choose(&mut game, "FINISH");
    let first = english(game.resource::<Upgrades>().held().next().unwrap().name());
    for words in ["ALL CLEAR", "BEST COMBO", "SEED", "0 PLAIN", &first] {
        game.assert_shows(words);
    }
    // C copies the summary.
    game.write("c");
    let PlatformRequest::CopyRunSummary { summary, link_ending } = game.request() else {
        panic!("no summary was copied")
    };
    assert_eq!(link_ending, format!("#gauntlet=1&tier=0&beat={}", game.run().score));
    assert!(summary.contains("12/12 levels"), "{summary}");
    assert!(summary.contains(&first), "{summary}");
    assert!(summary.ends_with("seed 1"), "{summary}");
    game.leave_result_screen();
    game.tap(Enter);
    game.assert_shows("GAUNTLET");
    assert!(game.table().is_empty());

    game.tap(Escape);
    game.click_on("HISTORY");
    game.assert_shows("WON, 12 levels");
    game.assert_shows(&first);
    game.click_through(&["BACK", "NEW RUN"]);
    assert!(!game.shows("2 ARMOURED"));
    game.click_through(&["1 SWIFT", "NEON"]);
    assert_eq!(game.run().tier, 1);
    assert!(game.resource::<Upgrades>().is_empty());
}

#[test]
fn a_won_run_can_go_on_and_keeps_its_win_when_it_is_lost() {
    let mut game = Game::new();
    begin(&mut game, "NEW RUN");
    win(&mut game);
    choose(&mut game, "GO ON WITHOUT END");
    game.prepare();
    assert_eq!((game.run().level, game.paddle().width), (13, 49.0));
    game.lose_run(game.run().score);
    let record = game.resource::<SavedScores>().gauntlet_record();
    assert_eq!((record.tiers_won, record.history[0].levels_cleared), (1, 12));
}

#[test]
fn a_reload_takes_back_no_route_reroll_or_pick() {
    let folder = TempDir::new().unwrap();
    let reload = || {
        let mut game = Game::in_folder(folder.path());
        game.tap(Enter);
        game
    };
    let mut game = Game::in_folder(folder.path());
    begin(&mut game, "NEW RUN");
    choose(&mut game, "RICHER");
    let first_offers = offers(&mut game);

    let mut game = reload();
    assert_eq!(offers(&mut game), first_offers);
    choose(&mut game, "REROLL (3)");
    let offer = offers(&mut game)[1];
    assert_ne!(offers(&mut game), first_offers);

    let mut game = reload();
    game.assert_shows("REROLL (2)");
    choose(&mut game, &english(offer.help(1)));

    let mut game = reload();
    let icon = Some(offer.info().sprite.rect());
    assert!(game.query::<&Sprite>().iter(&game).any(|sprite| sprite.rect == icon));
    game.assert_shows(&english(offer.help(1)));
}

#[test]
fn an_offer_can_be_declined_for_a_life() {
    let mut game = Game::new();
    begin(&mut game, "NEW RUN");
    choose(&mut game, "SAFER");
    let lives = game.run().lives;
    choose(&mut game, "TAKE A LIFE");
    assert_eq!((game.screen(), game.run().lives), (Screen::Serve, lives + 1));
    assert!(game.resource::<Upgrades>().is_empty());
}

#[test]
fn speed_pays_and_pays_half_as_much_again_on_the_richer_route() {
    for (route, per_second) in [(Route::Safer, 1000), (Route::Richer, 1500)] {
        let Snapshot { run, mut round, .. } = levels_of(3, 0, route).next().unwrap();
        round.ticks = ticks(50.0);
        assert_eq!(round.bonus(&run) - round.bonus(&Run::default()), 30 * per_second);
    }
}

#[test]
fn a_second_press_makes_no_second_choice() {
    let mut game = Game::new();
    begin(&mut game, "NEW RUN");
    game.seconds(0.55);
    (0..2).for_each(|_| game.tap(Enter));
    game.write("rl");
    assert_eq!(game.screen(), Screen::Prepare);
    assert_eq!(game.resource::<Draft>().rerolls, 2);
}

#[test]
fn only_a_level_with_no_life_lost_earns_a_reroll() {
    let mut cleared = levels_of(3, 0, Route::Safer).next().unwrap();
    assert_eq!(gauntlet::build_level(cleared.next_start()).draft.rerolls, 3);
    cleared.round.has_lost_life = true;
    assert_eq!(gauntlet::build_level(cleared.next_start()).draft.rerolls, 2);
}

#[test]
fn a_card_says_what_a_stack_changes_and_which_fusion_it_completes() {
    // Finds a run whose first offer has this upgrade while another is held, and shows that offer.
    let offer_of = |held: Upgrade, wanted: Upgrade| {
        let start = |seed| {
            let mut start = gauntlet::first_level(seed, 0, WIDE);
            start.upgrades.take(held);
            start
        };
        let is_offered = |start: &Snapshot| {
            gauntlet::offers(&gauntlet::choose(start, Choice::Route(Route::Safer)))
                .contains(&wanted)
        };
        let mut game = Game::new();
        begin(&mut game, "NEW RUN");
        (0..).map(start).find(is_offered).unwrap().spawn(&mut game);
        choose(&mut game, "SAFER");
        game
    };
    offer_of(Upgrade::Net, Upgrade::Net).assert_shows("This stack makes it 2, not 1.");
    offer_of(Upgrade::Salvo, Upgrade::Net).assert_shows("A second stack makes it 2, not 1.");
    let mut game = offer_of(Upgrade::Net, Upgrade::Drawbridge);
    game.assert_shows("CITADEL");
    choose(&mut game, "FUSION: DRAWBRIDGE + your NET");
    assert_eq!(Vec::from_iter(game.resource::<Upgrades>().held()), [Upgrade::Citadel]);

    game.tap(KeyP);
    game.click_through(&["QUIT TO TITLE", "GAUNTLET", "COLLECTION"]);
    game.assert_shows("FOUND 3 OF 76");
    game.tap(ArrowLeft);
    game.assert_shows("CITADEL (NET + DRAWBRIDGE)");
    assert!(!game.shows("PLASMA"));
}

#[test]
fn the_daily_run_takes_the_utc_date_as_its_seed_and_keeps_a_best_and_a_streak() {
    // The last second of 2026 and the first of 2027, in seconds since 1970. A day is YYYYMMDD.
    assert_eq!(calendar::day_of(1_798_761_599), 20_261_231);
    assert_eq!(calendar::day_of(1_798_761_600), 20_270_101);
    let mut game = Game::new();
    let days: [fn() -> u64; 3] = [|| 20_270_226, || 20_270_228, || 20_270_301];
    for (today, streak) in days.into_iter().zip(["1 DAY", "1 DAY", "2 DAYS"]) {
        game.insert_resource(Calendar(today));
        begin(&mut game, "DAILY RUN");
        assert_eq!(*game.resource::<GameMode>(), gauntlet::daily_mode(today()));
        assert_eq!(game.run().seed, today());
        game.prepare();
        game.lose_run(4321);
        game.leave_result_screen();
        game.tap(Enter);
        game.tap(Escape);
        game.assert_shows("4,321");
        game.assert_shows(&format!("STREAK: {streak}"));
        game.tap(Escape);
    }
    let later: [fn() -> u64; 2] = [|| 20_270_302, || 20_270_303];
    for (today, words) in later.into_iter().zip(["STREAK: 2 DAYS", "START A STREAK"]) {
        game.insert_resource(Calendar(today));
        game.click_on("GAUNTLET");
        game.assert_shows(words);
        game.tap(Escape);
    }
}

#[test]
fn a_seed_can_be_typed_or_opened_as_a_link() {
    let mut typed = Game::new();
    typed.click_through(&["GAUNTLET", "ENTER A SEED"]);
    typed.write("4 711");
    typed.tap(Enter);
    assert_eq!(typed.screen(), Screen::PaddleSelect);
    typed.tap(Enter);
    typed.prepare();
    typed.assert_shows("SEED 4711");
    let mut linked = Game::new();
    linked.receive(Arrival::Code("https://example.org/#gauntlet=4711".into()));
    linked.prepare();
    assert_eq!(linked.run(), typed.run());
    assert_eq!(linked.snapshot().bricks, typed.snapshot().bricks);
}

#[test]
fn a_challenge_brings_its_tier_and_shows_its_score_in_play_and_at_the_end() {
    for (score, verdict) in [(9000, "9,000: NOT YET"), (9001, "9,000: BEATEN")] {
        let mut game = Game::new();
        game.receive(Arrival::Code(
            "Try https://example.org/#gauntlet=47&tier=3&beat=9000.".into(),
        ));
        game.assert_shows("SCORE TO BEAT IS 9,000");
        game.prepare();
        assert_eq!((game.run().seed, game.run().tier), (47, 3));
        game.assert_shows("0/9,000");
        game.lose_run(score);
        game.assert_shows(verdict);
    }
}

#[test]
fn a_bad_link_is_refused_by_the_part_that_is_wrong() {
    for (ending, error) in [
        ("x", ChallengeError::Seed),
        ("47&tier=11", ChallengeError::Tier),
        ("47&tier=", ChallengeError::Tier),
        ("47&tier=1&beat=9k", ChallengeError::Score),
        ("47&beat=99999999999999999999", ChallengeError::Score),
    ] {
        assert_eq!(Challenge::from_link(&format!("#gauntlet={ending}")), Some(Err(error)));
    }
}

#[test]
fn offers_cover_every_upgrade_and_each_can_be_used() {
    let mut offered = BTreeSet::new();
    for seed in 0..80 {
        for level in levels_of(seed, 0, Route::Richer).take(14) {
            let held = &level.upgrades;
            assert!(held.held().count() <= gauntlet::PLACES);
            for offer in gauntlet::offers(&level) {
                assert!(held.stacks(offer) < offer.max_stacks());
                assert!(held.has(offer) || !offer.is_fusion() && offer.can_work_with(held));
                offered.insert(offer);
            }
        }
    }
    assert_eq!(offered.iter().filter(|offer| !offer.is_fusion()).count(), 64);
    for needy in [Upgrade::Dumdum, Upgrade::Battlements, Upgrade::Wildfire] {
        assert!(!needy.can_work_with(&Upgrades::default()));
    }
}

#[test]
fn every_shape_moves_and_has_three_foes_and_none_comes_twice_in_a_run() {
    assert!(gauntlet::SHAPES.len() >= 30);
    for shape in gauntlet::SHAPES.iter() {
        let roles = || shape.extras.iter().map(|extra| extra.kind.info().role);
        assert!(roles().any(|role| matches!(role, Role::Mover(_))), "{}", shape.name);
        assert_eq!(
            roles().filter(|role| matches!(role, Role::Foe(_))).count(),
            3,
            "{}",
            shape.name
        );
        assert_eq!(shape.sealed_targets(), []);
    }
    for seed in 0..20 {
        let names = |level| {
            [Route::Safer, Route::Richer]
                .map(|route| gauntlet::level_for(&Run::new(seed, level), route).name)
        };
        assert_eq!((1..=LEVELS).flat_map(names).collect::<BTreeSet<_>>().len(), 24);
    }
}

#[test]
fn the_richer_route_is_harder_and_each_tier_changes_the_run() {
    let hits = |game: &Snapshot| {
        game.bricks.iter().map(|brick| f64::from(brick.hits_left)).sum::<f64>()
            / game.bricks.len() as f64
    };
    let [safer, richer] =
        [Route::Safer, Route::Richer].map(|route| levels_of(5, 0, route).next().unwrap());
    assert!(hits(&richer) > hits(&safer));
    assert!(richer.extras.foes.len() > safer.extras.foes.len());
    assert!(richer.balls[0].velocity.length() > safer.balls[0].velocity.length());

    let start_of_run = |tier| {
        let without_tier = |mut game: Snapshot| {
            let offers = gauntlet::offers(&game);
            game.run.tier = 0;
            (game, offers)
        };
        levels_of(5, tier, Route::Safer).take(3).map(without_tier).collect::<Vec<_>>()
    };
    for tier in 1..=TOP_TIER {
        assert!(start_of_run(tier) != start_of_run(tier - 1), "tier {tier}");
    }
}

#[test]
fn a_run_that_was_saved_with_version_1_goes_on_with_its_upgrades() {
    let file = include_str!("../saves/version-1/run-daily-20270131.json");
    let mut game = Memory::of([("run-daily-20270131".to_owned(), file.into())].into()).open();
    game.click_on("CONTINUE");
    let held = game.resource::<Upgrades>().clone();
    assert!(held.has(Upgrade::Powder) && held.has(Upgrade::Net));
    if game.is_paused() {
        game.resume();
        game.clear_level();
    }
    game.leave_result_screen();
    choose(&mut game, "SAFER");
    choose(&mut game, "TAKE A LIFE");
    assert_eq!((game.screen(), game.resource()), (Screen::Serve, &held));
}

#[test]
fn a_stored_record_opens_whole_and_a_backup_brings_it_to_another_device() {
    let file = include_str!("../saves/version-7/scores.json");
    let mut opened = Memory::of([("scores".to_owned(), file.into())].into()).open();
    let mut restored = Game::new();
    let bytes = include_bytes!("../saves/backup-version-7.json").to_vec();
    restored.receive(Arrival::File { name: "backup.json".into(), bytes, start_level: 1 });
    for game in [&mut opened, &mut restored] {
        let record = game.resource::<SavedScores>().gauntlet_record();
        assert_eq!((record.found.len(), record.tiers_won), (4, 3));
        assert_eq!(record.history[0].upgrades.stacks(Upgrade::Net), 2);
    }
    opened.click_through(&["GAUNTLET", "HISTORY"]);
    opened.assert_shows("2027-01-31 · TIER 2 · SEED 4711");
}
