//! The real binary in a real window, under Xvfb, with keys and a mouse from xdotool.
#![cfg(target_os = "linux")]

use std::{
    fs::{self, File, Permissions},
    io::{BufReader, Read},
    os::unix::{fs::PermissionsExt, process::CommandExt},
    path::Path,
    process::{Command, Stdio},
    sync::mpsc,
    thread,
    time::Duration,
};

use breakout::rules::court::Phase;
use libc::{SIGHUP, SIGTERM};
use tempfile::TempDir;

use crate::support::*;

struct Desktop {
    display: String,
    server: Process,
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
        Self { display: format!(":{number}"), server }
    }

    fn xdotool(&self, words: &str) -> String {
        let mut command = Command::new("xdotool");
        let output = command.args(words.split(' ')).env("DISPLAY", &self.display).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    fn command(&self, data: &Path) -> Command {
        let mut command = breakout();
        command.args(["--seed", "1", "--data-dir"]).arg(data).current_dir(data);
        command.env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY");
        command.env("XDG_RUNTIME_DIR", data);
        // With no desktop to ask for a dialog, the game looks for `zenity` among the data.
        command.env("DBUS_SESSION_BUS_ADDRESS", "disabled:").env("PATH", data);
        command
    }

    fn open(&self, data: &Path) -> Window<'_> {
        self.open_with(&mut self.command(data))
    }

    fn open_with(&self, command: &mut Command) -> Window<'_> {
        let mut game = Process(command.stderr(Stdio::piped()).spawn().unwrap());
        let mut log = Lines::of(game.0.stderr.take().unwrap());
        log.after("state: Title");
        self.xdotool("search --sync --onlyvisible --name ^Breakout$ windowfocus --sync");
        Window { desktop: self, log, game }
    }
}

impl Window<'_> {
    /// Presses these keys, and gives the next screen. Shift keeps them from making a double press.
    fn keys(&mut self, keys: &str) -> String {
        self.desktop.xdotool(&format!("key Shift_L {keys}"));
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
            self.desktop.xdotool("key Shift_L Return");
            self.log.within(Duration::from_secs(3), "state: ")
        });
        answer.unwrap()
    }
}

fn stand_in_for_dialogs(data: &Path, script: &str) {
    let dialog = data.join("zenity");
    fs::write(&dialog, format!("#!/bin/sh\n{script}\n")).unwrap();
    fs::set_permissions(dialog, Permissions::from_mode(0o755)).unwrap();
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
    let set = data.path().join("Trip");
    fs::write(&set, level_text("One", "......dd......", EMPTY_ROW)).unwrap();
    stand_in_for_dialogs(data.path(), &format!("echo '{}'", set.display()));
    let mut window = desktop.open(data.path());
    assert_eq!(window.keys("Down Down Down Down Return"), "Levels");
    assert_eq!(window.keys("o"), "Serve");
    assert_eq!(Game::in_folder(data.path()).stored_sets()[0].name, "Trip");
}

#[test]
#[ignore = "needs Xvfb and xdotool, which scripts/test installs"]
fn s10_a_signal_or_a_lost_display_in_flight_saves_the_run() {
    for (signal, to_the_display) in [(SIGTERM, false), (SIGHUP, false), (SIGTERM, true)] {
        let (desktop, data) = (Desktop::new(), TempDir::new().unwrap());
        let mut command = desktop.command(data.path());
        // SAFETY: `signal` may be called between fork and exec. A script's `&` does the same.
        unsafe {
            command.pre_exec(|| {
                libc::signal(libc::SIGINT, libc::SIG_IGN);
                Ok(())
            })
        };
        let mut window = desktop.open_with(&mut command);
        for screen in ["PaddleSelect", "Serve", "Play"] {
            assert_eq!(window.keys("Return"), screen);
        }
        let victim = if to_the_display { desktop.server.0.id() } else { window.game.0.id() };
        // SAFETY: the call takes no pointer.
        unsafe { libc::kill(victim as i32, signal) };
        window.game.0.wait().unwrap();
        let saved = Game::in_folder(data.path()).latest_run().unwrap().snapshot.clone();
        assert_eq!(saved.round.phase, Phase::InFlight, "{signal} {to_the_display}");
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and Mesa's OpenGL, which scripts/test installs"]
fn d2_with_no_vulkan_driver_the_game_plays_on_opengl() {
    let (desktop, data) = (Desktop::new(), TempDir::new().unwrap());
    let mut window =
        desktop.open_with(desktop.command(data.path()).env("VK_ICD_FILENAMES", "none"));
    for screen in ["PaddleSelect", "Serve", "Play"] {
        assert_eq!(window.keys("Return"), screen);
    }
    assert!(
        window.log.seen.iter().any(|it| it.contains("drawing with Gl")),
        "{:?}",
        window.log.seen
    );
}

#[test]
#[ignore = "needs Xvfb, which scripts/test installs"]
fn d2_with_no_driver_and_no_terminal_a_dialog_says_what_to_do() {
    let (desktop, data) = (Desktop::new(), TempDir::new().unwrap());
    stand_in_for_dialogs(data.path(), "echo \"$@\" >shown");
    let mut command = desktop.command(data.path());
    command.env("VK_ICD_FILENAMES", "none").env("__EGL_VENDOR_LIBRARY_FILENAMES", "none");
    assert_eq!(command.output().unwrap().status.code(), Some(1));
    let shown = fs::read_to_string(data.path().join("shown")).unwrap();
    assert!(shown.contains("cannot find a graphics driver: install one"), "{shown}");
}

/// Is a sound device for as long as it takes to hear something: ALSA writes into its pipe.
fn listen_once(data: &Path) {
    let (making, device) = (data.join("making"), data.join("device"));
    fs::create_dir(&making).unwrap();
    assert!(Command::new("mkfifo").arg(making.join("pipe")).status().unwrap().success());
    fs::rename(making, &device).unwrap();
    let (heard, hearing) = mpsc::channel();
    thread::spawn(move || {
        // With both ends open here, the pipe outlasts the game's looks at the device.
        let pipe = File::options().read(true).write(true).open(device.join("pipe")).unwrap();
        BufReader::new(&pipe).bytes().find(|byte| *byte.as_ref().unwrap() != 0);
        fs::rename(&device, device.with_file_name("gone")).unwrap();
        fs::remove_dir_all(device.with_file_name("gone")).unwrap();
        heard.send(())
    });
    hearing.recv_timeout(PATIENCE).unwrap();
}

#[test]
#[ignore = "needs Xvfb and xdotool, which scripts/test installs"]
fn d1_sound_comes_when_a_device_appears_and_comes_back_after_it_has_gone() {
    let (desktop, data) = (Desktop::new(), TempDir::new().unwrap());
    let config = data.path().join("alsa.conf");
    let pipe = data.path().join("device/pipe");
    let device = format!("pcm.default {{ type file slave.pcm {{ type null }} file {pipe:?} }}");
    fs::write(&config, device).unwrap();
    // ALSA complains of each write that fails, which is too much to read.
    let mut command = desktop.command(data.path());
    let _game =
        Process(command.env("ALSA_CONFIG_PATH", config).stderr(Stdio::null()).spawn().unwrap());
    (0..2).for_each(|_| listen_once(data.path()));
}
