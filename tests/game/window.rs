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

/// An X server of its own, with no real screen.
struct Desktop {
    display: String,
    server: Process,
}

/// The game, running on a [`Desktop`]. It logs each change of screen as "state: ...".
struct Window<'a> {
    desktop: &'a Desktop,
    log: Lines,
    game: Process,
}

impl Desktop {
    fn new() -> Self {
        let mut command = Command::new("Xvfb");
        command.args(["-displayfd", "1", "-screen", "0", "1600x900x24", "-nolisten", "tcp"]);
        let mut server = Process::spawn(command.stdout(Stdio::piped()));
        // Xvfb picks a free display, and prints its number.
        let number = Lines::of(server.child.stdout.take().unwrap()).after("");
        Self { display: format!(":{number}"), server }
    }

    /// Runs xdotool with these arguments, and returns its output.
    fn xdotool(&self, words: &str) -> String {
        let mut command = Command::new("xdotool");
        let output = command.args(words.split(' ')).env("DISPLAY", &self.display).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    /// A command that runs the game on this desktop, with its saves in `data`.
    fn command(&self, data: &Path) -> Command {
        let mut command = breakout();
        command.args(["--seed", "1", "--data-dir"]).arg(data).current_dir(data);
        command.env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY");
        command.env("XDG_RUNTIME_DIR", data);
        // Without D-Bus the game runs `zenity` for a dialog, and it finds only the one in `data`.
        command.env("DBUS_SESSION_BUS_ADDRESS", "disabled:").env("PATH", data);
        command
    }

    fn open(&self, data: &Path) -> Window<'_> {
        self.open_with(&mut self.command(data))
    }

    /// Starts the game, waits for its title screen, and gives it the keyboard focus.
    fn open_with(&self, command: &mut Command) -> Window<'_> {
        let mut game = Process::spawn(command.stderr(Stdio::piped()));
        let mut log = Lines::of(game.child.stderr.take().unwrap());
        log.after("state: Title");
        self.xdotool("search --sync --onlyvisible --name ^Breakout$ windowfocus --sync");
        Window { desktop: self, log, game }
    }
}

impl Window<'_> {
    /// Presses these keys, and returns the next screen. Shift goes first, so that the first key
    /// does not count as the second half of a double press.
    fn keys(&mut self, keys: &str) -> String {
        self.desktop.xdotool(&format!("key Shift_L {keys}"));
        self.next_screen()
    }

    /// Waits for the next change of screen, or for a pause.
    fn next_screen(&mut self) -> String {
        loop {
            let state = self.log.after("state: ");
            if state != "Running" {
                return state;
            }
        }
    }

    /// Presses Enter until the screen changes. Some screens ignore keys for half a second.
    fn enter_until_screen_changes(&mut self) -> String {
        for _ in 0..30 {
            self.desktop.xdotool("key Shift_L Return");
            if let Some(screen) = self.log.within(Duration::from_secs(3), "state: ") {
                return screen;
            }
        }
        panic!("Enter did not change the screen")
    }
}

/// Installs a shell script that the game runs in place of a dialog.
fn fake_zenity(data: &Path, script: &str) {
    let dialog = data.join("zenity");
    fs::write(&dialog, format!("#!/bin/sh\n{script}\n")).unwrap();
    fs::set_permissions(dialog, Permissions::from_mode(0o755)).unwrap();
}

#[test]
#[ignore = "needs Xvfb and xdotool, which scripts/test installs"]
fn a_game_by_keys_ends_in_the_table_and_the_score_is_there_after_a_restart() {
    let desktop = Desktop::new();
    let data = TempDir::new().unwrap();
    let mut window = desktop.open(data.path());
    // A run that hits no brick does not qualify, and leads back to the title.
    let mut screen = "Title".to_owned();
    while screen != "EnterHighScore" {
        screen = match screen.as_str() {
            "Title" | "PaddleSelect" | "Serve" => window.keys("Return"),
            "GameOver" | "Victory" => window.enter_until_screen_changes(),
            "Play" => {
                // The paddle moves into a corner to lose the ball, and comes back for the serve.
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
    assert!(window.game.child.wait().unwrap().success());
    // The game logs little besides its screens.
    let other: Vec<_> = window.log.seen.iter().filter(|line| !line.contains("state: ")).collect();
    assert!(other.len() <= 3, "{other:#?}");

    let mut window = desktop.open(data.path());
    assert_eq!(window.keys("Down Return"), "HighScore");
    let table = Game::in_folder(data.path()).table();
    assert_eq!(table.len(), 1, "{table:?}");
    let (name, score) = &table[0];
    assert_eq!(name, "WIN");
    assert!(*score > 0, "{table:?}");
}

#[test]
#[ignore = "needs Xvfb and xdotool, which scripts/test installs"]
fn i5_the_pointer_stays_in_the_window_during_play_and_is_free_in_a_pause() {
    let desktop = Desktop::new();
    let data = TempDir::new().unwrap();
    let mut window = desktop.open(data.path());
    assert_eq!(window.keys("Return"), "PaddleSelect");
    assert_eq!(window.keys("Return"), "Serve");
    // Moves the pointer from inside the window towards x = 1500, which is outside. The game takes a
    // moment to confine or free the pointer, so each check below has many tries.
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
    let desktop = Desktop::new();
    let data = TempDir::new().unwrap();
    let set = data.path().join("Trip");
    fs::write(&set, level_text("One", "......dd......", EMPTY_ROW)).unwrap();
    fake_zenity(data.path(), &format!("echo '{}'", set.display()));
    let mut window = desktop.open(data.path());
    assert_eq!(window.keys("Down Down Down Return"), "Levels");
    assert_eq!(window.keys("o"), "Serve");
    assert_eq!(Game::in_folder(data.path()).stored_sets()[0].name, "Trip");
}

#[test]
#[ignore = "needs Xvfb and xdotool, which scripts/test installs"]
fn a_text_field_copies_and_pastes_through_the_systems_clipboard() {
    let desktop = Desktop::new();
    let data = TempDir::new().unwrap();
    let mut window = desktop.open(data.path());
    assert_eq!(window.keys("Down Down Return"), "Gauntlet");
    assert_eq!(window.keys("Down Down Return"), "TextEntry");
    assert_eq!(window.keys("4 7 ctrl+a ctrl+c End 0 ctrl+v Return"), "PaddleSelect");
    assert_eq!(window.keys("Return"), "Prepare");
    assert_eq!(Game::in_folder(data.path()).latest_run().unwrap().snapshot.run.seed, 47047);
}

#[test]
#[ignore = "needs Xvfb and xdotool, which scripts/test installs"]
fn s10_a_signal_or_a_lost_display_in_flight_saves_the_run() {
    for (signal, to_the_display) in [(SIGTERM, false), (SIGHUP, false), (SIGTERM, true)] {
        let desktop = Desktop::new();
        let data = TempDir::new().unwrap();
        let mut command = desktop.command(data.path());
        // The game starts with SIGINT ignored, as it does when a script runs it with `&`.
        // SAFETY: `signal` may be called between fork and exec.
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
        let process_id =
            if to_the_display { desktop.server.child.id() } else { window.game.child.id() };
        // SAFETY: the call takes no pointer.
        unsafe { libc::kill(process_id as i32, signal) };
        window.game.child.wait().unwrap();
        let saved = Game::in_folder(data.path()).latest_run().unwrap().snapshot.clone();
        assert_eq!(saved.round.phase, Phase::InFlight, "{signal} {to_the_display}");
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and Mesa's OpenGL, which scripts/test installs"]
fn d2_with_no_vulkan_driver_the_game_plays_on_opengl() {
    let desktop = Desktop::new();
    let data = TempDir::new().unwrap();
    let mut window =
        desktop.open_with(desktop.command(data.path()).env("VK_ICD_FILENAMES", "none"));
    for screen in ["PaddleSelect", "Serve", "Play"] {
        assert_eq!(window.keys("Return"), screen);
    }
    assert!(
        window.log.seen.iter().any(|line| line.contains("drawing with Gl")),
        "{:?}",
        window.log.seen
    );
}

#[test]
#[ignore = "needs Xvfb, which scripts/test installs"]
fn d2_with_no_driver_and_no_terminal_a_dialog_says_what_to_do() {
    let desktop = Desktop::new();
    let data = TempDir::new().unwrap();
    fake_zenity(data.path(), "echo \"$@\" >shown");
    let mut command = desktop.command(data.path());
    command.env("VK_ICD_FILENAMES", "none").env("__EGL_VENDOR_LIBRARY_FILENAMES", "none");
    assert_eq!(command.output().unwrap().status.code(), Some(1));
    let shown = fs::read_to_string(data.path().join("shown")).unwrap();
    assert!(shown.contains("cannot find a graphics driver: install one"), "{shown}");
}

/// Creates a sound device, waits until it gets sound that is not silence, and removes it. The
/// device is a named pipe, which ALSA is configured to write to.
fn provide_device_until_heard(data: &Path) {
    // The folder is prepared under another name, so that it appears with the pipe already in it.
    let unfinished = data.join("making");
    let device = data.join("device");
    fs::create_dir(&unfinished).unwrap();
    assert!(Command::new("mkfifo").arg(unfinished.join("pipe")).status().unwrap().success());
    fs::rename(unfinished, &device).unwrap();
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        // Holding both ends keeps the pipe open while the game opens and closes the device.
        let pipe = File::options().read(true).write(true).open(device.join("pipe")).unwrap();
        for byte in BufReader::new(&pipe).bytes() {
            if byte.unwrap() != 0 {
                break;
            }
        }
        fs::rename(&device, device.with_file_name("gone")).unwrap();
        fs::remove_dir_all(device.with_file_name("gone")).unwrap();
        sender.send(())
    });
    receiver.recv_timeout(TIMEOUT).unwrap();
}

#[test]
#[ignore = "needs Xvfb and xdotool, which scripts/test installs"]
fn d1_sound_comes_when_a_device_appears_and_comes_back_after_it_has_gone() {
    let desktop = Desktop::new();
    let data = TempDir::new().unwrap();
    let config = data.path().join("alsa.conf");
    let pipe = data.path().join("device/pipe");
    let device = format!("pcm.default {{ type file slave.pcm {{ type null }} file {pipe:?} }}");
    fs::write(&config, device).unwrap();
    // ALSA complains of each write that fails, which is too much to read.
    let mut command = desktop.command(data.path());
    let _game = Process::spawn(command.env("ALSA_CONFIG_PATH", config).stderr(Stdio::null()));
    provide_device_until_heard(data.path());
    provide_device_until_heard(data.path());
}
