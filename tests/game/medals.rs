//! The campaign's medals and best times, and its map.

use bevy::prelude::{KeyCode::*, *};
use breakout::{
    app::{exchange::Arrival, state::Screen},
    autopilot::Simulation,
    levels::campaign::{self, LAST_LEVEL},
    modes::campaign::Goals,
    rules::{
        court::{Court, LevelStart, Phase, Round, Run, Snapshot},
        powers::{Meter, Skill},
    },
    storage::{
        LevelRecord,
        Medal::{self, *},
        SavedScores,
    },
};
use rayon::prelude::*;

use crate::support::*;

/// Wins the level in play, as if it had gone like this.
fn win(game: &mut Game, ticks: u32, best_combo: u32, has_lost_life: bool) {
    let mut staged = stage(&[(5, 5, 'd')], &[under(5, 5)]);
    // The winning tick is still to come.
    staged.round.ticks = ticks - 1;
    staged.round.best_combo = best_combo;
    staged.round.has_lost_life = has_lost_life;
    game.put(staged);
    assert_eq!(game.screen(), Screen::Victory);
}

/// On the map, plays the level that has the focus with the paddle that was used last.
fn play_chosen(game: &mut Game) {
    game.tap(Enter);
    game.tap(Enter);
}

fn record(medals: &[Medal], best_ticks: u32, assisted: bool) -> LevelRecord {
    LevelRecord { medals: medals.iter().copied().collect(), best_ticks, assisted }
}

fn stored_record(store: &Memory, level: u32) -> LevelRecord {
    store.open().scores(CAMPAIGN).records[&level].clone()
}

#[test]
fn each_medal_is_won_just_at_its_goal_and_all_wins_add_up() {
    let Goals { par_ticks: par, combo } = Goals::of(1).unwrap();
    let store = Memory::new();
    let mut game = store.open();
    game.click_on("MAP");
    for (ticks, best_combo, has_lost_life, so_far) in [
        (par, combo - 1, true, record(&[], par, false)),
        (par + 600, combo, true, record(&[Combo], par, false)),
        (par - 1, 1, true, record(&[UnderPar, Combo], par - 1, false)),
        (par, 1, false, record(&[NoLifeLost, UnderPar, Combo], par - 1, false)),
    ] {
        play_chosen(&mut game);
        win(&mut game, ticks, best_combo, has_lost_life);
        assert_eq!(
            game.words().iter().filter(|words| *words == "WON").count(),
            so_far.medals.len()
        );
        assert_eq!(stored_record(&store, 1), so_far);
        game.leave_result_screen();
        assert_eq!(game.screen(), Screen::Map);
    }
    game.assert_shows("3 OF 120 MEDALS");
}

#[test]
fn m2_a_lost_life_costs_its_medal_on_that_level_alone_even_after_a_restart() {
    let store = Memory::new();
    let mut game = store.open();
    game.start();
    game.lose_life();
    game.close();
    let mut game = store.open();
    game.click_on("CONTINUE");
    assert!(game.snapshot().round.has_lost_life);
    game.resume();
    game.clear_level();
    game.leave_result_screen();
    assert!(!game.snapshot().round.has_lost_life);
}

#[test]
fn an_assisted_win_earns_medals_and_its_time_gives_way_to_any_other() {
    let store = Memory::new();
    let mut game = store.open();
    game.set(|settings| settings.wide_paddle = true);
    game.start();
    win(&mut game, 120, 1, true);
    game.assert_shows("0:01 +");
    assert_eq!(stored_record(&store, 1), record(&[UnderPar], 120, true));

    let mut game = store.open();
    game.set(|settings| settings.wide_paddle = false);
    game.click_on("MAP");
    play_chosen(&mut game);
    win(&mut game, 90_000, 1, true);
    assert_eq!(stored_record(&store, 1), record(&[UnderPar], 90_000, false));
}

#[test]
fn i10_a_replay_leaves_the_saved_run_and_the_table_alone() {
    let mut game = Game::started();
    game.resource_mut::<Run>().score = 700;
    game.tap(KeyP);
    game.click_on("QUIT TO TITLE");
    let (saved, table) = (game.latest_run().unwrap(), game.table());
    game.click_on("MAP");
    play_chosen(&mut game);
    game.lose_run(9000);
    game.leave_result_screen();
    assert_eq!(game.screen(), Screen::Map);
    play_chosen(&mut game);
    game.clear_level();
    game.leave_result_screen();
    assert_eq!(game.latest_run().unwrap(), saved);
    assert_eq!(game.table(), table);
}

#[test]
fn the_map_plays_any_level_reached_and_no_further() {
    let mut game = Game::new();
    game.resource_mut::<SavedScores>().edit(CAMPAIGN, |table| table.furthest_level = 10);
    game.click_on("MAP");
    for key in [ArrowDown, ArrowRight, ArrowRight, Enter] {
        game.tap(key);
    }
    assert_eq!(game.screen(), Screen::Map);
    assert!(!game.shows(&campaign::LEVELS[10].name));
    game.tap(ArrowLeft);
    game.assert_shows(&campaign::LEVELS[9].name);
    play_chosen(&mut game);
    assert_eq!(game.run().level, 10);

    game.clear_level();
    game.leave_result_screen();
    game.tap(ArrowRight);
    play_chosen(&mut game);
    assert_eq!(game.run().level, 11);
}

#[test]
fn a_finger_chooses_a_level_and_then_plays_it() {
    let mut game = Game::new();
    game.resource_mut::<SavedScores>().edit(CAMPAIGN, |table| table.furthest_level = 17);
    game.become_phone(390.0, 844.0);
    for label in ["MAP", "18", "PLAY", "17"] {
        game.touch(label);
        assert_eq!(game.screen(), Screen::Map);
    }
    game.touch("PLAY");
    game.touch("NEON");
    assert_eq!(game.screen(), Screen::Serve);
    assert_eq!(game.run().level, 17);
}

#[test]
fn s9_a_restored_backup_adds_its_medals() {
    let mut game = Game::started();
    win(&mut game, 120, 1, true);
    let bytes = include_bytes!("../saves/backup-version-5.json").to_vec();
    game.receive(Arrival::File { name: "Mine".into(), bytes, start_level: 1 });
    game.assert_shows("It also added 2 medals.");
    let records = &game.scores(CAMPAIGN).records;
    assert_eq!(records[&1], record(&[NoLifeLost, UnderPar, Combo], 120, false));
    assert_eq!(records[&9], record(&[], 9000, true));
}

#[test]
fn s4_two_windows_both_keep_their_medals() {
    let store = Memory::new();
    let [mut first, mut second] = [store.open(), store.open()];
    for game in [&mut first, &mut second] {
        game.click_on("MAP");
        play_chosen(game);
    }
    win(&mut first, 120, 1, true);
    win(&mut second, 90_000, 1, false);
    assert_eq!(stored_record(&store, 1), record(&[NoLifeLost, UnderPar], 120, false));
}

#[test]
fn s2_one_damaged_record_costs_no_other() {
    let scores =
        include_str!("../saves/version-5/scores.json").replace("9000,\"medals", "-1,\"medals");
    let store = Memory::of([("scores".to_owned(), scores.into())].into());
    let kept = store.open().scores(CAMPAIGN).records.clone();
    assert_eq!(kept, [(1, record(&[NoLifeLost, UnderPar, Combo], 4800, false))].into());
}

/// A level as the autopilot leaves it, with the three lives of a replay.
fn play(level: u32, court: Court, seed: u64) -> Round {
    let run = Run::new(seed, level);
    let start =
        LevelStart { meters: vec![Meter::of(Skill::Shield)], ..LevelStart::new(run, court) };
    let mut game = Simulation::new(Snapshot::of_level(&campaign::level(level, seed), start));
    while !game.resource::<Round>().is_over() {
        game.tick_on_autopilot();
    }
    game.resource::<Round>().clone()
}

#[test]
fn every_medal_can_be_won_on_both_courts() {
    (1..=LAST_LEVEL).into_par_iter().for_each(|level| {
        let goals = Goals::of(level).unwrap();
        for court in [WIDE, TALL] {
            let mut left = vec![NoLifeLost, UnderPar, Combo];
            for seed in 0..20 {
                let round = play(level, court, seed);
                left.retain(|&medal| {
                    round.phase != Phase::Cleared || !goals.is_earned(medal, &round)
                });
                if left.is_empty() {
                    break;
                }
            }
            assert_eq!(left, [], "level {level} on the {:?} court", court.shape());
        }
    });
}
