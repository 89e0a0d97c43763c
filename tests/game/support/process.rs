//! Child processes, for tests that need the real binary or a process to kill.

use std::{
    env,
    io::{BufRead, BufReader, Read},
    process::{Child, Command},
    sync::mpsc::{Receiver, channel},
    thread,
    time::Duration,
};

/// How long to wait for a child process. Only one that hangs takes this long.
pub const TIMEOUT: Duration = Duration::from_secs(120);

/// A command that runs the game's binary.
pub fn breakout() -> Command {
    Command::new(env!("CARGO_BIN_EXE_breakout"))
}

/// A command that runs just the current test again, in a process of its own.
pub fn this_test_again() -> Command {
    let mut command = Command::new(env::current_exe().unwrap());
    command.args([thread::current().name().unwrap(), "--exact", "--nocapture"]);
    command
}

/// A child process that is killed when this is dropped, even if the test fails.
pub struct Process {
    pub child: Child,
}

impl Process {
    pub fn spawn(command: &mut Command) -> Self {
        Self { child: command.spawn().unwrap() }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // These may fail if the process has already ended, which does no harm.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Reads a process's output on another thread, so that a test can wait for a line with a timeout.
pub struct Lines {
    receiver: Receiver<String>,
    /// Every line that has been read so far.
    pub seen: Vec<String>,
}

impl Lines {
    pub fn of(stream: impl Read + Send + 'static) -> Self {
        let (sender, receiver) = channel();
        thread::spawn(move || {
            for line in BufReader::new(stream).lines().map_while(Result::ok) {
                if sender.send(line).is_err() {
                    break;
                }
            }
        });
        Self { receiver, seen: Vec::new() }
    }

    /// Reads up to a line that contains these words, and returns the rest of that line. Returns
    /// `None` if the output ends, or is silent for this long.
    pub fn within(&mut self, timeout: Duration, words: &str) -> Option<String> {
        loop {
            let line = self.receiver.recv_timeout(timeout).ok()?;
            self.seen.push(line.clone());
            if let Some((_, rest)) = line.split_once(words) {
                return Some(rest.to_owned());
            }
        }
    }

    /// Like [`Self::within`], but fails the test if no such line comes.
    #[track_caller]
    pub fn after(&mut self, words: &str) -> String {
        self.within(TIMEOUT, words).unwrap_or_else(|| panic!("no {words:?} in {:#?}", self.seen))
    }
}
