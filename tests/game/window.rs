//! The real binary in a real window, under Xvfb, with keys and a mouse from xdotool.
#![cfg(target_os = "linux")]

use std::{
    fs::{self, Permissions},
    os::unix::fs::PermissionsExt,
    path::Path,
    process::{Command, Stdio},
    time::Duration,
};

use tempfile::TempDir;

use crate::support::*;

struct Desktop {
    display: String,
    _server: Process,
}

struct Window<'a> {
    desktop: &'a Desktop,
    log: Lines,
    game: Process,
}

impl Desktop {
    fn new() -> Self {
        let mut command = Command::new("Xvfb");
        command.args(["-displayfd", "1", "-screen", "0", "1600x900x24", "-nolisten", "tcp"]);
        let mut server = Process(command.stdout(Stdio::piped()).spawn().unwrap());
        let number = Lines::of(server.0.stdout.take().unwrap()).after("");
        Self { display: format!(":{number}"), _server: server }
    }

    fn xdotool(&self, words: &str) -> String {
        let mut command = Command::new("xdotool");
        let output = command.args(words.split(' ')).env("DISPLAY", &self.display).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    fn open(&self, data: &Path) -> Window<'_> {
        let mut command = breakout();
        command.args(["--seed", "1", "--data-dir"]).arg(data).current_dir(data);
        command.env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY");
        command.env("XDG_RUNTIME_DIR", data);
        // With no desktop to ask for a dialog, the game looks for `zenity` among the data.
        command.env("DBUS_SESSION_BUS_ADDRESS", "disabled:").env("PATH", data);
        let mut game = Process(command.stderr(Stdio::piped()).spawn().unwrap());
        let mut log = Lines::of(game.0.stderr.take().unwrap());
        log.after("state: Title");
        self.xdotool("search --sync --onlyvisible --name ^Breakout$ windowfocus --sync");
        Window { desktop: self, log, game }
    }
}

impl Window<'_> {
    /// Presses these keys, and gives the next screen.
    fn keys(&mut self, keys: &str) -> String {
        self.desktop.xdotool(&format!("key {keys}"));
        self.next_screen()
    }

    fn next_screen(&mut self) -> String {
        loop {
            let state = self.log.after("state: ");
            if state != "Running" {
                return state;
            }
        }
    }

    /// For a screen that ignores keys at first, for half a second of the game's time.
    fn enter_until_it_answers(&mut self) -> String {
        let answer = (0..30).find_map(|_| {
            self.desktop.xdotool("key Return");
            self.log.within(Duration::from_secs(3), "state: ")
        });
        answer.unwrap()
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool, which scripts/test installs"]
fn a_game_by_keys_ends_in_the_table_and_the_score_is_there_after_a_restart() {
    let (desktop, data) = (Desktop::new(), TempDir::new().unwrap());
    let mut window = desktop.open(data.path());
    // A run that hits no brick does not qualify, and leads back to the title.
    let mut screen = "Title".to_owned();
    while screen != "EnterHighScore" {
        screen = match screen.as_str() {
            "Title" | "PaddleSelect" | "Serve" => window.keys("Return"),
            "GameOver" | "Victory" => window.enter_until_it_answers(),
            "Play" => {
                // The paddle hides in a corner, and comes back for the next serve.
                desktop.xdotool("keydown Left");
                let next = window.next_screen();
                desktop.xdotool("keyup Left keydown Right sleep 0.5 keyup Right");
                next
            }
            other => panic!("{other} is not on the way"),
        };
    }
    assert_eq!(window.keys("w i n Return"), "HighScore");
    assert_eq!(window.keys("Escape"), "Title");
    desktop.xdotool("key Up Return");
    assert!(window.game.0.wait().unwrap().success());
    let other: Vec<_> = window.log.seen.iter().filter(|line| !line.contains("state: ")).collect();
    assert!(other.len() <= 3, "{other:#?}");

    let mut window = desktop.open(data.path());
    assert_eq!(window.keys("Down Return"), "HighScore");
    let table = Game::in_folder(data.path()).table();
    assert!(table.len() == 1 && table[0].0 == "WIN" && table[0].1 > 0, "{table:?}");
}

#[test]
#[ignore = "needs Xvfb and xdotool, which scripts/test installs"]
fn i5_the_pointer_stays_in_the_window_during_play_and_is_free_in_a_pause() {
    let (desktop, data) = (Desktop::new(), TempDir::new().unwrap());
    let mut window = desktop.open(data.path());
    assert_eq!(window.keys("Return"), "PaddleSelect");
    assert_eq!(window.keys("Return"), "Serve");
    let can_leave = || {
        desktop
            .xdotool("mousemove 600 500 sleep 0.3 mousemove_relative 900 0 getmouselocation")
            .starts_with("x:1500 ")
    };
    assert!((0..100).any(|_| !can_leave()));
    assert_eq!(window.keys("p"), "Paused");
    assert!((0..100).any(|_| can_leave()));
}

#[test]
#[ignore = "needs Xvfb and xdotool, which scripts/test installs"]
fn open_file_plays_the_set_that_the_systems_dialog_names() {
    let (desktop, data) = (Desktop::new(), TempDir::new().unwrap());
    let (set, dialog) = (data.path().join("Trip"), data.path().join("zenity"));
    fs::write(&set, level_text("One", "......dd......", EMPTY_ROW)).unwrap();
    fs::write(&dialog, format!("#!/bin/sh\necho '{}'\n", set.display())).unwrap();
    fs::set_permissions(dialog, Permissions::from_mode(0o755)).unwrap();
    let mut window = desktop.open(data.path());
    assert_eq!(window.keys("Down Down Down Down Return"), "Levels");
    assert_eq!(window.keys("o"), "Serve");
    assert_eq!(Game::in_folder(data.path()).saves().sets()[0].name, "Trip");
}
