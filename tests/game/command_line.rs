//! The real binary's commands, none of which needs a display.

use std::{fs, io};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::*;

/// The exit status, standard output and standard error.
fn run(arguments: &[&str]) -> (i32, String, String) {
    let output = breakout().args(arguments).env_clear().output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn lines_of(command: &str) -> Vec<String> {
    let (status, output, errors) = run(&command.split(' ').collect::<Vec<_>>());
    assert_eq!((status, errors.as_str()), (0, ""));
    output.lines().map(|line| line.replace('\t', " ")).collect()
}

#[test]
fn help_and_version_answer() {
    assert_eq!(lines_of("--version"), [concat!("breakout ", env!("CARGO_PKG_VERSION"))]);
    let help = lines_of("--help").join("\n");
    assert!(["--seed", "--data-dir", "practice", "simulate"].iter().all(|it| help.contains(it)));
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
        assert_eq!((status, output.as_str(), errors.lines().count()), (2, "", 1), "{errors}");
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
    assert!(lines.len() < 100 && lines.last().unwrap().ends_with(" 3 0"), "{lines:?}");
}

#[test]
fn simulate_prints_the_same_bytes_for_the_same_seed() {
    let rows = lines_of("simulate --generated 4 --seed 5 --json");
    assert_eq!(rows, lines_of("simulate --generated 4 --seed 5 --json"));
    assert_ne!(rows, lines_of("simulate --generated 4 --seed 6 --json"));
    for (row, level) in rows.iter().zip(1..=4) {
        let row: Value = serde_json::from_str(row).unwrap();
        let keys: Vec<_> = row.as_object().unwrap().keys().cloned().collect();
        assert_eq!(
            keys.join(" "),
            "balls_lost handouts level longest_wait outcome score set ticks"
        );
        assert_eq!((&row["level"], &row["outcome"]), (&json!(level), &json!("cleared")));
    }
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
    assert_eq!((status, &rows[0]["set"]), (0, &json!("My \"set\"")));
    assert_eq!([&rows[0]["outcome"], &rows[1]["outcome"]], ["cleared", "empty"]);

    fs::write(&path, level_text("A", "dD", EMPTY_ROW)).unwrap();
    let (status, _, errors) = run(&["simulate", path.to_str().unwrap()]);
    assert!(status == 2 && errors.contains("line 5, level 1"), "{errors}");
}

#[test]
fn check_counts_every_level_and_reports_each_error_and_warning() {
    let folder = TempDir::new().unwrap();
    let (good, bad) = (folder.path().join("good"), folder.path().join("bad\x1b[2J"));
    let sealed = level_text("A", "dE............\nE.............", EMPTY_ROW).replacen(
        &format!("{EMPTY_ROW}\n"),
        "",
        1,
    );
    fs::write(&good, sealed + &level_text("B", EMPTY_ROW, EMPTY_ROW)).unwrap();
    fs::write(
        &bad,
        ["dD", "ddd...........", "Q............."]
            .map(|row| level_text("C", row, EMPTY_ROW))
            .concat(),
    )
    .unwrap();
    let [good, bad] = [&good, &bad].map(|path| path.to_str().unwrap());

    let (status, output, _) = run(&["check", good, "--json"]);
    let warnings = ["level 1: sealed bricks: 1", "level 2: nothing to break"];
    let expected =
        json!({"file": good, "levels": 2, "bricks": 1, "warnings": warnings, "errors": []});
    assert_eq!((status, serde_json::from_str::<Value>(&output).unwrap()), (0, expected));

    let (status, output, _) = run(&["check", bad, "no-such-set"]);
    assert!(status == 1 && !output.contains('\x1b'));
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
        .map(|it| serde_json::from_str(it).unwrap())
        .collect();
    let builds: u64 = rows[1..].iter().map(|row| row["builds"].as_u64().unwrap()).sum();
    assert!(rows[0]["runs"] == 2 && builds > 0 && builds.is_multiple_of(3), "{rows:?}");
}

/// A pipe that nobody reads.
fn closed_pipe() -> io::PipeWriter {
    io::pipe().unwrap().1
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
    let recording = tempfile::NamedTempFile::new().unwrap();
    fs::write(&recording, r#"{"seed": 1, "intents": [{"lanch\u001b[2J": true}]}"#).unwrap();
    let output = breakout().arg("replay").stdin(recording.reopen().unwrap()).output().unwrap();
    let errors = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(errors.contains("unknown field `lanch?[2J`"), "{errors}");
}

#[test]
fn f2_check_and_simulate_tell_of_a_brick_that_is_left_out() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, level_text("A", "..abcabcabcabcab", EMPTY_ROW)).unwrap();
    let (path, warning) = (file.path().to_str().unwrap(), "line 5, level 1: \"ab\" is left out");
    assert!(run(&["check", path]).1.contains(warning));
    assert!(run(&["simulate", path]).2.contains(warning));
}
