//! The real binary's commands, none of which needs a display.

use std::{collections::BTreeSet, fs, io};

use serde_json::{Value, json};
use tempfile::{NamedTempFile, TempDir};

use crate::support::*;

/// Runs the binary, and gives its exit status, standard output and standard error.
fn run(arguments: &[&str]) -> (i32, String, String) {
    let output = breakout().args(arguments).env_clear().output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

/// Runs a command that must succeed, and gives its lines of output with spaces in place of tabs.
fn lines_of(command: &str) -> Vec<String> {
    let (status, output, errors) = run(&command.split(' ').collect::<Vec<_>>());
    assert_eq!(status, 0);
    assert_eq!(errors, "");
    output.lines().map(|line| line.replace('\t', " ")).collect()
}

#[test]
fn help_and_version_answer() {
    assert_eq!(lines_of("--version"), [concat!("breakout ", env!("CARGO_PKG_VERSION"))]);
    let help = lines_of("--help").join("\n");
    for word in ["--seed", "--data-dir", "practice", "simulate"] {
        assert!(help.contains(word), "no {word:?} in {help}");
    }
}

#[test]
fn a_bad_argument_gets_one_line_that_names_the_cause() {
    for (command, cause) in [
        ("--sede 1", "--sede"),
        ("--seed -1", "0 to 18446744073709551615"),
        ("--data-dir", "--data-dir"),
        ("practice", "--steps"),
        ("practice --steps 1 --speed 21", "0.1 to 20"),
        ("practice --steps 1 --speed NaN", "0.1 to 20"),
        ("practice --steps 1 --paddle-width 641", "20 to 640"),
        ("practice --steps 1 --balls 3", "1 to 2"),
        ("practice --steps 1 --target 0", "1 to 999"),
        ("practice --steps 1 --hold up", "left, right"),
        ("simulate --generated 0", "1 to 100000"),
        ("play no-such-set", "no-such-set"),
        ("play #gauntlet=abc", "whole number"),
        ("play #gauntlet=7 --level 2", "first level"),
        ("play B1-AAAA", "cut short"),
        ("play assets/levels/1-harbour.txt --level 9", "1 to 8"),
        ("simulate no-such-set", "no-such-set"),
    ] {
        let (status, output, errors) = run(&command.split(' ').collect::<Vec<_>>());
        assert_eq!(status, 2, "{errors}");
        assert_eq!(output, "", "{errors}");
        assert_eq!(errors.lines().count(), 1, "{errors}");
        assert!(errors.contains(cause), "{errors}");
    }
}

#[test]
fn practice_prints_each_ball_at_each_step() {
    assert_eq!(
        lines_of("practice --steps 1 --balls 2 --hold left --paddle-width 100"),
        [
            "step ball x y vx vy paddle catches misses",
            "0 1 320.000 80.000 110.000 140.000 270.000 0 0",
            "0 2 320.000 80.000 -110.000 140.000 270.000 0 0",
            "1 1 320.917 81.167 110.000 140.000 267.000 0 0",
            "1 2 319.083 81.167 -110.000 140.000 267.000 0 0",
        ]
    );
}

#[test]
fn practice_stops_at_its_target() {
    let lines = lines_of("practice --steps 9999 --paddle-width 640 --speed 20 --target 3");
    assert!(lines.len() < 100, "{lines:?}");
    // The last two columns are the catches and the misses.
    assert!(lines.last().unwrap().ends_with(" 3 0"), "{lines:?}");
}

#[test]
fn simulate_prints_the_same_bytes_for_the_same_seed() {
    let rows = lines_of("simulate --generated 4 --seed 5 --json");
    assert_eq!(rows, lines_of("simulate --generated 4 --seed 5 --json"));
    assert_ne!(rows, lines_of("simulate --generated 4 --seed 6 --json"));
    assert_eq!(rows.len(), 4);
    for (row, level) in rows.iter().zip(1..=4) {
        let row: Value = serde_json::from_str(row).unwrap();
        let keys: Vec<_> = row.as_object().unwrap().keys().cloned().collect();
        assert_eq!(
            keys.join(" "),
            "balls_lost handouts level longest_wait outcome score set ticks"
        );
        assert_eq!(row["level"], json!(level));
        assert_eq!(row["outcome"], json!("cleared"));
    }
}

#[test]
fn the_court_and_the_erring_autopilot_each_change_what_simulate_plays() {
    let options = ["", " --court tall", " --erring", " --erring --court tall"];
    let reports = options.map(|option| lines_of(&format!("simulate --generated 2{option}")));
    assert_eq!(BTreeSet::from(reports.clone()).len(), 4);
    assert_eq!(lines_of("simulate --generated 2 --court wide"), reports[0]);
    assert_ne!(
        lines_of("simulate --gauntlet 1 --erring --court tall"),
        lines_of("simulate --gauntlet 1")
    );
    let (status, _, errors) = run(&["simulate", "--court", "round"]);
    assert_eq!(status, 2);
    assert!(errors.contains("wide, tall"), "{errors}");
}

#[test]
fn simulate_plays_the_campaign_by_default() {
    let rows = lines_of("simulate");
    assert_eq!(rows.iter().filter(|row| row.contains("cleared")).count(), 40);
}

#[test]
fn simulate_plays_set_files_and_names_the_line_of_a_broken_one() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("My \"set\"");
    let levels = ["......dd......", "EE##@@........"].map(|row| level_text("A", row, EMPTY_ROW));
    fs::write(&path, levels.concat()).unwrap();
    let (status, output, _) = run(&["simulate", path.to_str().unwrap(), "--json"]);
    let rows: Vec<Value> = output.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(status, 0);
    assert_eq!(rows[0]["set"], "My \"set\"");
    assert_eq!(rows[0]["outcome"], "cleared");
    assert_eq!(rows[1]["outcome"], "empty");

    fs::write(&path, level_text("A", "dD", EMPTY_ROW)).unwrap();
    let (status, _, errors) = run(&["simulate", path.to_str().unwrap()]);
    assert_eq!(status, 2, "{errors}");
    assert!(errors.contains("line 5, level 1"), "{errors}");
}

#[test]
fn check_counts_every_level_and_reports_each_error_and_warning() {
    let folder = TempDir::new().unwrap();
    let good = folder.path().join("good");
    // This name holds the escape sequence that clears a terminal.
    let bad = folder.path().join("bad\x1b[2J");
    // Walls seal in the corner brick. They take a second row, so one empty row is removed.
    let sealed = level_text("A", "dE............\nE.............", EMPTY_ROW);
    let sealed = sealed.replacen(&format!("{EMPTY_ROW}\n"), "", 1);
    fs::write(&good, sealed + &level_text("B", EMPTY_ROW, EMPTY_ROW)).unwrap();
    // A row that is too short, a valid row, and a row with an unknown brick.
    let rows = ["dD", "ddd...........", "Q............."];
    fs::write(&bad, rows.map(|row| level_text("C", row, EMPTY_ROW)).concat()).unwrap();
    let [good, bad] = [&good, &bad].map(|path| path.to_str().unwrap());

    let (status, output, _) = run(&["check", good, "--json"]);
    let warnings = ["level 1: sealed bricks: 1", "level 2: nothing to break"];
    let expected =
        json!({"file": good, "levels": 2, "bricks": 1, "warnings": warnings, "errors": []});
    assert_eq!(status, 0);
    assert_eq!(serde_json::from_str::<Value>(&output).unwrap(), expected);

    let (status, output, _) = run(&["check", bad, "no-such-set"]);
    assert_eq!(status, 1);
    assert!(!output.contains('\x1b'));
    for part in
        ["line 5, level 1", "line 87, level 3: 'Q'", "3 levels, 3 bricks", "no-such-set: error"]
    {
        assert!(output.contains(part), "{output}");
    }
}

#[test]
fn simulate_reports_on_the_upgrades_that_a_gauntlet_offered() {
    let rows: Vec<Value> = lines_of("simulate --gauntlet 2 --json")
        .iter()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    let builds: u64 = rows[1..].iter().map(|row| row["builds"].as_u64().unwrap()).sum();
    assert_eq!(rows[0]["runs"], 2, "{rows:?}");
    assert!(builds > 0, "{rows:?}");
    // Upgrades are offered three at a time.
    assert!(builds.is_multiple_of(3), "{rows:?}");
}

/// A pipe that nobody reads.
fn closed_pipe() -> io::PipeWriter {
    let (_reader, writer) = io::pipe().unwrap();
    writer
}

#[test]
fn m4_the_exit_status_holds_when_nobody_reads_the_output_or_the_errors() {
    for (command, status) in [
        ("check no-such-set", 1),
        ("check assets/levels/1-harbour.txt", 0),
        ("practice --steps 10000000", 0),
        ("simulate no-such-set", 2),
        ("--sede", 2),
    ] {
        let mut process = breakout();
        process.args(command.split(' ')).stdout(closed_pipe()).stderr(closed_pipe());
        assert_eq!(process.status().unwrap().code(), Some(status), "{command}");
    }
}

#[test]
fn m4_replay_names_a_mistyped_field_without_its_control_characters() {
    let recording = NamedTempFile::new().unwrap();
    fs::write(&recording, r#"{"seed": 1, "intents": [{"lanch\u001b[2J": true}]}"#).unwrap();
    let output = breakout().arg("replay").stdin(recording.reopen().unwrap()).output().unwrap();
    let errors = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(errors.contains("unknown field `lanch?[2J`"), "{errors}");
}

#[test]
fn f2_check_and_simulate_tell_of_a_brick_that_is_left_out() {
    let file = NamedTempFile::new().unwrap();
    fs::write(&file, level_text("A", "..abcabcabcabcab", EMPTY_ROW)).unwrap();
    let path = file.path().to_str().unwrap();
    let warning = "line 5, level 1: \"ab\" is left out";
    let (_, output, _) = run(&["check", path]);
    assert!(output.contains(warning), "{output}");
    let (_, _, errors) = run(&["simulate", path]);
    assert!(errors.contains(warning), "{errors}");
}

#[test]
fn simulate_plays_the_five_bosses_with_the_usual_rows_and_options() {
    let lines = lines_of("simulate --bosses --json --court tall --skill smash --seed 3");
    assert_eq!(lines.len(), 5);
    for (number, line) in (1..).zip(lines) {
        let row: Value = serde_json::from_str(&line).unwrap();
        assert_eq!(row["set"], "bosses");
        assert_eq!(row["level"], number);
        assert_eq!(row["outcome"], "cleared");
    }
}
