//! Stored data, and all that can go wrong with it.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Stdio,
    thread,
    time::Duration,
};

use bevy::prelude::*;
use breakout::{
    app::{settings::Initials, state::Screen},
    levels::{Effect, SetId},
    modes::gauntlet,
    rules::{
        court::{Run, reshape::ShapesPlayed},
        extras::Extras,
        powers::{Skill, Upgrade},
    },
    storage::{Folder, RunId, SavedScores},
};
use serde_json::Value;
use tempfile::{NamedTempFile, TempDir};

use crate::support::*;

/// The stored data in this folder, without the rest of the game.
fn open(path: &Path) -> World {
    open_saves(Folder::new(Some(path.to_owned())))
}

/// The names of the files in a folder, sorted.
fn files_in(path: &Path) -> Vec<String> {
    let files = fs::read_dir(path).unwrap().map(|file| file.unwrap().file_name());
    let mut names: Vec<_> = files.map(|name| name.into_string().unwrap()).collect();
    names.sort();
    names
}

/// Enters a score in the campaign's top ten, for the run with this id.
fn record(saves: &mut World, id: u64, score: u64) {
    let mut run = Run::default();
    run.score = score;
    saves
        .resource_mut::<SavedScores>()
        .edit(CAMPAIGN, move |scores| scores.record(RunId(id), &run, Initials::default()));
}

#[test]
fn scores_and_the_paddle_are_remembered() {
    let folder = TempDir::new().unwrap();
    let mut game = Game::in_folder(&folder.path().join("not/yet/there"));
    game.play_and_enter_score("abc", 700);
    for key in [KeyCode::Enter, KeyCode::KeyD, KeyCode::ArrowRight, KeyCode::Enter] {
        game.tap(key);
    }
    let mut again = Game::in_folder(&folder.path().join("not/yet/there"));
    again.start();
    assert_eq!(again.table(), [("ABC".into(), 700)]);
    assert_eq!(again.settings().paddle, 2);
}

#[test]
fn files_of_each_format_version_open_whole() {
    open_samples("version-1", &[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]);
    open_samples("version-2", &[1, 2, 9, 10, 11]);
    open_samples("version-3", &[1, 2, 9, 10, 11]);
    open_samples("version-4", &[1, 2, 9, 10, 11]);
    open_samples("version-5", &[1, 2, 9, 10, 11]);
    open_samples("version-6", &[1, 2, 9, 10, 11]);
    open_samples("version-7", &[1, 2, 9, 10, 11]);
}

#[test]
fn a_stored_fight_with_every_kind_of_extra_opens_whole() {
    let file = include_str!("../saves/version-6/run-rush.json");
    let mut game = Memory::of([("run-rush".to_owned(), file.into())].into()).open();
    game.click_on("CONTINUE");
    let stored: Value = serde_json::from_str(file).unwrap();
    let Extras { movers, fixtures, vines, foes, attacks, boss } = game.snapshot().extras;
    assert_eq!(
        [movers.len(), fixtures.len(), vines.len(), foes.len(), attacks.len()],
        [5, 3, 1, 5, 1]
    );
    assert_eq!(boss.unwrap().health, stored["data"]["snapshot"]["extras"]["boss"]["health"]);
    assert_eq!(game.paddle().meter.skill, Some(Skill::Smash));
}

/// Opens a copy of the files in `tests/saves/<version>`, and checks that all their data arrives.
/// `cleared` is the campaign levels that they should mark as cleared.
fn open_samples(version: &str, cleared: &[u32]) {
    let folder = TempDir::new().unwrap();
    let stored = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/saves").join(version);
    for file in fs::read_dir(&stored).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), folder.path().join(file.file_name())).unwrap();
    }
    let mut game = Game::in_folder(folder.path());
    assert_eq!(game.save_error(), None);
    let (best_name, _) = &game.table()[0];
    assert_eq!(best_name, "ÉVA");
    assert_eq!(Vec::from_iter(game.scores(CAMPAIGN).cleared.iter().copied()), cleared);

    let settings = serde_json::to_value(game.settings()).unwrap();
    let file: Value =
        serde_json::from_slice(&fs::read(stored.join("settings.json")).unwrap()).unwrap();
    for (name, value) in file["data"].as_object().unwrap() {
        // A group of bindings may have gained a control.
        match value.as_object() {
            Some(group) => group
                .iter()
                .for_each(|(control, binding)| assert_eq!(settings[name][control], *binding)),
            None => assert_eq!(settings[name], *value, "{name}"),
        }
    }

    let set = game.stored_sets()[0].clone();
    assert_eq!(set.name, "Première");
    assert_eq!(game.scores(&set.id.game_mode()).entries[0].score, 3100);
    assert!(game.set_text(set.id).contains("Pair"));

    // The daily run of 31 January 2027.
    let daily = game.saved_run(&gauntlet::daily_mode(20_270_131)).unwrap();
    let stored_daily = fs::read_to_string(stored.join("run-daily-20270131.json")).unwrap();
    let is_in_file = |upgrade: &Upgrade| stored_daily.contains(&format!("\"{upgrade:?}\":1"));
    let in_file: Vec<_> = Upgrade::ALL.iter().copied().filter(is_in_file).collect();
    let held: Vec<_> = daily.snapshot.upgrades.held().collect();
    assert_eq!(held, in_file);
    assert_eq!(daily.snapshot.tallies.of(Upgrade::Powder).count, 5);
    // The net's one save has been used.
    assert_eq!(daily.snapshot.tallies.of(Upgrade::Net).count, 0);
    assert_eq!(game.scores(&gauntlet::GAME_MODE).entries[0].score, 150_000);

    // Enter chooses CONTINUE, which opens the campaign's run.
    game.tap(KeyCode::Enter);
    let snapshot = game.snapshot();
    assert_eq!(snapshot.run.level, 9);
    assert_eq!(snapshot.run.lives, 2);
    assert_eq!(snapshot.run.score, 4200);
    assert_eq!(snapshot.balls.len(), 3);
    assert_eq!(snapshot.bricks.len(), 20);
    assert_eq!(snapshot.capsules.len(), 29);
    assert_eq!(snapshot.shots.len(), 1);
    assert!(snapshot.fuses.are_burning());
    let effects = &snapshot.effects;
    let timers: Vec<_> =
        effects.timed().map(|effect| (effect, effects.ticks_left(effect))).collect();
    assert_eq!(timers, [(Effect::Sticky, 500), (Effect::Gun, 100)]);
    assert!(snapshot.upgrades.is_empty());
    // It is the skill of the paddle in the settings.
    assert_eq!(snapshot.paddles[0].meter.skill, Some(Skill::Pull));
    assert_eq!(snapshot.stall.drills, 2);
    assert_eq!(snapshot.paddles[0].x, 320.0);
    assert_eq!(snapshot.court.paddle_top, 330.0);
    assert_eq!(snapshot.court.pace, 1.0);
    assert_eq!(snapshot.run.shapes_played, ShapesPlayed { wide: true, tall: false });

    game.click_through(&["QUIT TO TITLE", "LEVELS"]);
    game.assert_shows("★ 1/1");
}

#[test]
fn s1_a_kill_in_the_middle_of_a_save_leaves_whole_data() {
    // The test runs itself again as a child process, which saves ever higher scores until killed.
    if let Some(path) = env::var_os("SAVE_FOR_EVER_IN") {
        let mut saves = open(&PathBuf::from(path));
        let first_score = saves.scores(CAMPAIGN).entries.first().map_or(1, |best| best.score + 1);
        for score in first_score..=u64::MAX {
            record(&mut saves, score, score);
            println!("saved");
        }
    }
    let folder = TempDir::new().unwrap();
    let mut best = 0;
    for delay in 0..20 {
        let mut command = this_test_again();
        command.env("SAVE_FOR_EVER_IN", folder.path()).stdout(Stdio::piped());
        let mut saver = Process::spawn(&mut command);
        let mut lines = Lines::of(saver.child.stdout.take().unwrap());
        lines.after("saved");
        // Each delay puts the kill at another point of a save. Dropping the process kills it.
        thread::sleep(Duration::from_micros(delay * 170));
        drop(saver);
        let mut saves = open(folder.path());
        assert_eq!(saves.save_error(), None);
        assert!(saves.scores(CAMPAIGN).entries[0].score > best);
        best = saves.scores(CAMPAIGN).entries[0].score;
        assert_eq!(files_in(folder.path()), ["lock", "scores.json"]);
    }
}

#[test]
fn s1_only_the_games_own_temporary_files_are_cleared() {
    let folder = TempDir::new().unwrap();
    for name in [".run-campaign.json.Ab3dE9", ".notes.json.Ab3dE9", ".scores.json.swp"] {
        fs::write(folder.path().join(name), "{").unwrap();
    }
    open(folder.path());
    assert_eq!(files_in(folder.path()), [".notes.json.Ab3dE9", ".scores.json.swp", "lock"]);
}

#[test]
fn s2_a_damaged_file_is_reported_and_its_content_kept() {
    for name in ["scores", "settings", "run-campaign", "sets"] {
        for damage in [&b""[..], b"{\"version\":1,\"data\":{\"entr", b"\xff\xfe\0", b"[]"] {
            let folder = TempDir::new().unwrap();
            fs::write(folder.path().join(format!("{name}.json")), damage).unwrap();
            let mut game = Game::in_folder(folder.path());
            game.assert_shows("could not be read");
            game.play_and_enter_score("abc", 700);
            let copy = folder.path().join(format!("{name}-damaged-1.json"));
            assert_eq!(fs::read(copy).unwrap(), damage);
            assert_eq!(open(folder.path()).scores(CAMPAIGN).entries[0].score, 700);
        }
    }
}

#[test]
fn s2_one_bad_score_or_set_costs_no_other() {
    let folder = TempDir::new().unwrap();
    let mut saves = open(folder.path());
    record(&mut saves, 1, 700);
    record(&mut saves, 2, 900);
    saves.resource_mut::<SavedScores>().edit(CAMPAIGN, |scores| scores.furthest_level = 17);
    let path = folder.path().join("scores.json");
    fs::write(&path, fs::read_to_string(&path).unwrap().replace("900", "-900")).unwrap();
    let sets = r#"{"version":1,"data":[{"id":"?"},{"id":1,"name":"Kept","is_own":true}]}"#;
    fs::write(folder.path().join("sets.json"), sets).unwrap();

    let mut saves = open(folder.path());
    let scores = saves.scores(CAMPAIGN);
    assert_eq!(scores.entries.len(), 1);
    assert_eq!(scores.entries[0].score, 700);
    assert_eq!(scores.furthest_level, 17);
    assert_eq!(saves.stored_sets().len(), 1);
    assert_eq!(saves.stored_sets()[0].name, "Kept");
    assert!(saves.save_error().is_some());
}

#[test]
fn s2_a_run_with_impossible_values_counts_as_damaged() {
    let folder = TempDir::new().unwrap();
    Game::in_folder(folder.path()).start();
    let path = folder.path().join("run-campaign.json");
    let valid = fs::read_to_string(&path).unwrap();
    for (old, new) in [
        ("\"lives\":3", "\"lives\":0"),
        ("\"level\":1", "\"level\":0"),
        ("\"hits_left\":1", "\"hits_left\":9"),
        ("\"row\":", "\"row\":99"),
        ("\"width\":72.0", "\"width\":7200.0"),
        ("\"player\":0", "\"player\":1"),
        ("\"right\":600.0", "\"right\":0.0"),
        ("\"cell_size\":[40.0,12.0]", "\"cell_size\":[0.0,0.0]"),
        ("\"ball_radius\":4.0", "\"ball_radius\":1e9"),
    ] {
        fs::write(&path, valid.replace(old, new)).unwrap();
        let mut saves = open(folder.path());
        assert_eq!(saves.latest_run(), None, "{new}");
        assert!(saves.save_error().is_some(), "{new}");
    }
}

#[test]
fn s2_an_old_run_that_lacks_any_one_field_counts_as_damaged_and_is_kept() {
    let sample: Value =
        serde_json::from_str(include_str!("../saves/version-1/run-campaign.json")).unwrap();
    for parent in ["/data", "/data/court", "/data/court/round"] {
        for field in sample.pointer(parent).unwrap().as_object().unwrap().keys() {
            let mut damaged = sample.clone();
            damaged.pointer_mut(parent).unwrap().as_object_mut().unwrap().remove(field);
            let bytes = damaged.to_string().into_bytes();
            let store = Memory::of([("run-campaign".to_owned(), bytes.clone())].into());
            assert_eq!(open_saves(store.clone()).latest_run(), None, "{field}");
            assert_eq!(store.documents()["run-campaign-damaged-1"], bytes, "{field}");
        }
    }
}

#[test]
fn s2_damaged_scores_hide_no_run_and_a_run_of_an_unknown_mode_is_kept_but_not_offered() {
    let store = Memory::new();
    store.open().click_through(&["GAUNTLET", "NEW RUN", "NEON"]);
    let mut documents = store.documents();
    documents.insert("scores".to_owned(), b"{".to_vec());
    Memory::of(documents.clone()).open().assert_shows("CONTINUE");

    let run = String::from_utf8(documents.remove("run-gauntlet").unwrap()).unwrap();
    // The editor's trial is a mode whose runs are never saved.
    for mode in ["other", "trial"] {
        let name = format!("run-{mode}");
        documents.insert(name.clone(), run.replace("gauntlet", mode).into());
        let store = Memory::of(documents.clone());
        assert!(!store.open().shows("CONTINUE"), "{mode}");
        assert!(store.documents().contains_key(&name));
    }
}

#[test]
fn s2_a_file_from_a_newer_version_is_left_alone() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("scores.json");
    let newer = r#"{"version":99,"data":"anything"}"#;
    fs::write(&path, newer).unwrap();
    let mut game = Game::in_folder(folder.path());
    game.play_and_enter_score("abc", 700);
    game.assert_shows("newer version");
    assert_eq!(fs::read_to_string(path).unwrap(), newer);
}

#[test]
fn s3_a_folder_that_cannot_be_made_is_reported_and_the_game_plays() {
    let file = NamedTempFile::new().unwrap();
    let mut game = Game::in_folder(&file.path().join("saves"));
    game.assert_shows("not being saved");
    game.play_and_enter_score("abc", 700);
    assert_eq!(game.table(), [("ABC".into(), 700)]);
}

#[test]
fn s3_a_score_from_while_the_disk_was_full_is_saved_once_there_is_room() {
    let disk = Memory::new();
    disk.limit(0);
    let mut game = disk.open();
    game.play_and_enter_score("abc", 700);
    game.assert_shows("not being saved");
    disk.limit(usize::MAX);
    // A failed save is tried again within a second.
    game.seconds(1.1);
    assert!(!game.shows("not being saved"));
    assert_eq!(disk.open().table(), [("ABC".into(), 700)]);
}

#[test]
fn s4_two_windows_each_keep_their_score() {
    let folder = TempDir::new().unwrap();
    let mut one = Game::in_folder(folder.path());
    let mut other = Game::in_folder(folder.path());
    one.play_and_enter_score("abc", 700);
    other.play_and_enter_score("def", 900);
    assert_eq!(Game::in_folder(folder.path()).table(), [("DEF".into(), 900), ("ABC".into(), 700)]);
}

#[test]
fn s4_saves_at_the_same_instant_are_all_kept() {
    let folder = TempDir::new().unwrap();
    thread::scope(|scope| {
        for id in 1..=10 {
            let mut saves = open(folder.path());
            scope.spawn(move || record(&mut saves, id, id));
        }
    });
    assert_eq!(open(folder.path()).scores(CAMPAIGN).entries.len(), 10);
}

#[test]
fn s5_a_score_is_kept_if_the_window_closes_at_game_over_or_during_name_entry() {
    for screen in [Screen::GameOver, Screen::EnterHighScore] {
        let folder = TempDir::new().unwrap();
        let mut game = Game::in_folder(folder.path());
        game.start();
        game.lose_run(700);
        if game.screen() != screen {
            game.leave_result_screen();
        }
        game.close();
        assert_eq!(Game::in_folder(folder.path()).table(), [("AAA".into(), 700)]);
    }
}

#[test]
fn s2_a_run_that_names_another_mode_or_a_missing_player_counts_as_damaged() {
    let sound: serde_json::Value =
        serde_json::from_str(include_str!("../saves/version-3/run-campaign.json")).unwrap();
    for (place, value) in [
        ("/data/mode", serde_json::json!("campaigm")),
        ("/data/snapshot/balls/0/player", 1.into()),
        ("/data/snapshot/shots/0/player", 1.into()),
        ("/data/snapshot/fuses/0/player", 1.into()),
    ] {
        let mut damaged = sound.clone();
        *damaged.pointer_mut(place).unwrap() = value;
        let store = Memory::of([("run-campaign".to_owned(), damaged.to_string().into())].into());
        let mut game = store.open();
        game.assert_shows("could not be read");
        assert!(!game.shows("CONTINUE"), "{place}");
    }
}

#[test]
fn s2_a_stored_set_cannot_pass_for_the_campaign() {
    let id = SetId::CAMPAIGN;
    let list = format!(r#"{{"version":3,"data":[{{"id":{id},"name":"Fake","is_own":true}}]}}"#);
    let levels = serde_json::json!({"version": 3, "data": level_text("One", "d", EMPTY_ROW)});
    let documents =
        [("sets".to_owned(), list.into()), (format!("set-{id}"), levels.to_string().into())];
    let mut game = Memory::of(documents.into()).open();
    game.assert_shows("could not be read");
    assert_eq!(game.stored_sets(), []);
}
