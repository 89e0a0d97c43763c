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

fn files() -> Vec<PathBuf> {
    let folder = fs::read_dir("/usr/share/games/lbreakouthd/levels").unwrap();
    let mut files: Vec<_> = folder.map(|file| file.unwrap().path()).collect();
    files.sort();
    files
}

#[test]
#[ignore = "needs Debian's lbreakouthd-data, which scripts/test installs"]
fn check_finds_every_level_and_no_error() {
    let output = breakout().args(["check", "--json"]).args(files()).output().unwrap();
    let lines = String::from_utf8(output.stdout).unwrap();
    let rows: Vec<Value> = lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let total = |field| rows.iter().map(|row| row[field].as_u64().unwrap()).sum::<u64>();
    assert!(output.status.success());
    // Other versions of the package have other sets, so the figures are counted a second way.
    let tags = files()
        .into_iter()
        .map(|file| String::from_utf8_lossy(&fs::read(file).unwrap()).matches("\nBonus:").count());
    assert_eq!(total("levels"), tags.sum::<usize>() as u64);
    if rows.len() == 135 {
        assert_eq!(
            (total("levels"), total("bricks"), lines.matches("sealed").count()),
            (3420, 368_720, 411)
        );
    }
}

#[test]
#[ignore = "needs Debian's lbreakouthd-data, which scripts/test installs"]
fn f1_each_row_of_each_set_is_read_as_lbreakout_reads_it() {
    for file in files() {
        let bytes = fs::read(&file).unwrap();
        let rows = |text: &str| {
            let lines: Vec<_> = text.lines().collect();
            let grids = lines.windows(19).filter(|it| ["Bricks:", "Bonus:"].contains(&it[0]));
            grids.flat_map(|grid| &grid[1..]).map(|row| row[..14].to_owned()).collect::<Vec<_>>()
        };
        let read = write_set(&parse_file(&bytes).unwrap().levels);
        assert!(rows(&read) == rows(&String::from_utf8_lossy(&bytes)), "{file:?}");
    }
}

#[test]
#[ignore = "needs Debian's lbreakouthd-data, which scripts/test installs"]
fn the_autopilot_clears_a_sample_with_sealed_levels_in_it() {
    let levels =
        files().into_iter().flat_map(|file| parse_file(&fs::read(file).unwrap()).unwrap().levels);
    let (sealed, open): (Vec<_>, Vec<_>) =
        levels.filter(|it| !it.is_empty()).partition(|it| !it.sealed().is_empty());
    let sample: Vec<_> = sealed.iter().step_by(10).chain(open.iter().step_by(50)).collect();
    sample.par_iter().for_each(|level| {
        assert_eq!(
            play_level(level, LevelStart::new(default())).outcome,
            Outcome::Cleared,
            "{}",
            level.name
        );
    });
}

#[test]
#[ignore = "needs Debian's lbreakouthd-data, which scripts/test installs"]
fn an_installed_set_is_found_and_played() {
    let mut game = Game::new();
    game.insert_resource(InstalledSets::in_folders(level_folders()));
    game.click_on("LEVELS");
    game.write("fyoda");
    for _ in 0..4 {
        game.tap(KeyCode::Enter);
    }
    assert_eq!(game.screen(), Screen::Serve);
}
