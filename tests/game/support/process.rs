//! Real processes, for what cannot be tried inside the tests' own.

use std::{
    env,
    io::{BufRead, BufReader, Read},
    process::{Child, Command},
    sync::mpsc::{Receiver, channel},
    thread,
    time::Duration,
};

/// Only a hang takes this long.
pub const PATIENCE: Duration = Duration::from_secs(120);

pub fn breakout() -> Command {
    Command::new(env!("CARGO_BIN_EXE_breakout"))
}

/// A command that runs just the current test again, in a process of its own.
pub fn this_test_again() -> Command {
    let mut command = Command::new(env::current_exe().unwrap());
    command.args([thread::current().name().unwrap(), "--exact", "--nocapture"]);
    command
}

/// A process that ends with the test, however that ends.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Lines {
    coming: Receiver<String>,
    pub seen: Vec<String>,
}

impl Lines {
    pub fn of(stream: impl Read + Send + 'static) -> Self {
        let (sender, coming) = channel();
        let mut lines = BufReader::new(stream).lines().map_while(Result::ok);
        thread::spawn(move || lines.try_for_each(|line| sender.send(line)));
        Self { coming, seen: Vec::new() }
    }

    /// Gives what follows these words in a line that holds them, if one comes within this time.
    pub fn within(&mut self, patience: Duration, words: &str) -> Option<String> {
        loop {
            let line = self.coming.recv_timeout(patience).ok()?;
            self.seen.push(line.clone());
            if let Some((_, rest)) = line.split_once(words) {
                return Some(rest.to_owned());
            }
        }
    }

    /// Waits for a line that holds these words, and gives what follows them.
    #[track_caller]
    pub fn after(&mut self, words: &str) -> String {
        self.within(PATIENCE, words).unwrap_or_else(|| panic!("no {words:?} in {:#?}", self.seen))
    }
}
