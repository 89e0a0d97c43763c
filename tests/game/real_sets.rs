//! The sets that players of LBreakout have made, read from where Debian installs them.
#![cfg(target_os = "linux")]

use std::{fs, path::PathBuf};

use bevy::prelude::*;
use breakout::{
    app::state::Screen,
    autopilot::{Outcome, play_level},
    levels::text::{parse_file, write_set},
    library::InstalledSets,
    platform::level_folders,
    rules::court::LevelStart,
};
use rayon::prelude::*;
use serde_json::Value;

use crate::support::*;

/// The paths of the installed sets, in order.
fn files() -> Vec<PathBuf> {
    let folder = fs::read_dir("/usr/share/games/lbreakouthd/levels").unwrap();
    let mut files: Vec<_> = folder.map(|file| file.unwrap().path()).collect();
    files.sort();
    files
}

/// The rows of every grid in a set's text, cut to the 14 columns that LBreakout reads.
fn grid_rows(text: &str) -> Vec<&str> {
    let lines: Vec<_> = text.lines().collect();
    // A grid is a heading and 18 rows.
    let grids = lines.windows(19).filter(|grid| ["Bricks:", "Bonus:"].contains(&grid[0]));
    grids.flat_map(|grid| &grid[1..]).map(|row| &row[..14]).collect()
}

#[test]
#[ignore = "needs Debian's lbreakouthd-data, which scripts/test installs"]
fn check_finds_every_level_and_no_error() {
    let output = breakout().args(["check", "--json"]).args(files()).output().unwrap();
    let lines = String::from_utf8(output.stdout).unwrap();
    let rows: Vec<Value> = lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let total = |field| rows.iter().map(|row| row[field].as_u64().unwrap()).sum::<u64>();
    assert!(output.status.success());
    // Each version of the package has its own sets, so count the levels by their "Bonus:" lines.
    let mut levels = 0;
    for file in files() {
        let bytes = fs::read(file).unwrap();
        levels += String::from_utf8_lossy(&bytes).matches("\nBonus:").count();
    }
    assert_eq!(total("levels"), levels as u64);
    // The exact figures are known for the version that has 135 sets.
    if rows.len() == 135 {
        assert_eq!(total("levels"), 3420);
        assert_eq!(total("bricks"), 368_720);
        assert_eq!(lines.matches("sealed").count(), 411);
    }
}

#[test]
#[ignore = "needs Debian's lbreakouthd-data, which scripts/test installs"]
fn f1_each_row_of_each_set_is_read_as_lbreakout_reads_it() {
    for file in files() {
        let bytes = fs::read(&file).unwrap();
        let rewritten = write_set(&parse_file(&bytes).unwrap().levels);
        let original = String::from_utf8_lossy(&bytes);
        // `assert_eq!` would print thousands of rows.
        assert!(grid_rows(&rewritten) == grid_rows(&original), "{file:?}");
    }
}

#[test]
#[ignore = "needs Debian's lbreakouthd-data, which scripts/test installs"]
fn the_autopilot_clears_a_sample_with_sealed_levels_in_it() {
    let levels =
        files().into_iter().flat_map(|file| parse_file(&fs::read(file).unwrap()).unwrap().levels);
    let (sealed, open): (Vec<_>, Vec<_>) = levels
        .filter(|level| !level.is_empty())
        .partition(|level| !level.sealed_targets().is_empty());
    let sample: Vec<_> = sealed.iter().step_by(10).chain(open.iter().step_by(50)).collect();
    sample.par_iter().for_each(|level| {
        for court in [WIDE, TALL] {
            let report = play_level(level, LevelStart::new(default(), court), default());
            assert_eq!(report.outcome, Outcome::Cleared, "{}", level.name);
        }
    });
}

#[test]
#[ignore = "needs Debian's lbreakouthd-data, which scripts/test installs"]
fn an_installed_set_is_found_and_played() {
    let mut game = Game::new();
    game.insert_resource(InstalledSets::in_folders(level_folders()));
    game.click_on("LEVELS");
    // F opens the search, and "yoda" is the name to look for.
    game.write("fyoda");
    for _ in 0..4 {
        game.tap(KeyCode::Enter);
    }
    assert_eq!(game.screen(), Screen::Serve);
}
