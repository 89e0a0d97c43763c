//! The command line, and the commands that need no window.

mod balance;
mod check;
mod play;
mod practice;
mod range;
mod simulate;

use std::{
    fmt::Display,
    io::{self, ErrorKind, Read, Write},
    path::{Path, PathBuf},
    process::{self, ExitCode},
};

use clap::{Parser, Subcommand};

use crate::{
    app::exchange::Arrival,
    levels::{Level, text},
    modes::gauntlet,
};

/// The exit status for a bad argument or input file.
const BAD_INPUT: u8 = 2;

/// Break every brick. With no command, the game opens in a window.
#[derive(Parser)]
#[command(name = "breakout", version)]
pub struct Arguments {
    /// Seed for all chance in the game [default: random, or 0 for simulate]
    #[arg(long, value_name = "N", global = true, allow_negative_numbers = true)]
    #[arg(value_parser = range::within(0..=u64::MAX))]
    pub seed: Option<u64>,
    /// Keep scores, settings and the saved run here [default: the platform's data folder]
    #[arg(long, value_name = "DIR", global = true)]
    pub data_dir: Option<PathBuf>,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Open a level set, or a shared level's code or link, in the window
    Play(play::Options),
    /// Report the errors in level sets, and warn of empty levels and sealed bricks
    Check(check::Options),
    /// Print the practice court's state, tick by tick
    Practice(practice::Options),
    /// Have the autopilot play levels, and report on each
    Simulate(simulate::Options),
    /// Play a gauntlet from a recording on standard input, and print its final state
    Replay,
}

impl Arguments {
    /// Reads the process's arguments. A bad one ends it, with one line that says why.
    pub fn read() -> Self {
        Self::try_parse().unwrap_or_else(|error| {
            if !error.use_stderr() {
                error.exit();
            }
            let text = error.to_string();
            let cause: Vec<&str> =
                text.lines().map(str::trim).take_while(|line| !line.is_empty()).collect();
            complain(&format!("{} (see --help)", cause.join(" ")));
            process::exit(BAD_INPUT.into())
        })
    }
}

/// What is left to do after a command.
pub enum Launch {
    Done(ExitCode),
    Window(Arrival),
}

impl Command {
    pub fn run(self, seed: Option<u64>) -> Launch {
        let out = &mut io::BufWriter::new(io::stdout().lock());
        let result = match self {
            Self::Play(options) => play::read(&options).map(Launch::Window),
            Self::Replay => replay(out).map(Launch::Done),
            Self::Check(options) => check::run(&options, out).map(Launch::Done),
            Self::Practice(options) => practice::run(&options, out).map(Launch::Done),
            Self::Simulate(options) => {
                simulate::run(&options, seed.unwrap_or(0), out).map(Launch::Done)
            }
        };
        result.unwrap_or_else(|error| {
            if is_unread(&error) {
                return Launch::Done(ExitCode::SUCCESS);
            }
            complain(&format!("error: {error}"));
            Launch::Done(BAD_INPUT.into())
        })
    }
}

fn replay(out: &mut impl Write) -> io::Result<ExitCode> {
    let mut recording = Vec::new();
    io::stdin().read_to_end(&mut recording)?;
    writeln!(out, "{}", gauntlet::replay(&recording)?)?;
    out.flush().map(|()| ExitCode::SUCCESS)
}

/// The levels in a file's bytes. A warning about them is printed.
fn levels_in(path: &Path, bytes: &[u8]) -> io::Result<Vec<Level>> {
    let set = text::parse_file(bytes).map_err(|error| named(path, error))?;
    if let Some(warning) = set.warning() {
        complain(&format!("warning: {}", named(path, warning)));
    }
    Ok(set.levels)
}

/// An error that names its file.
fn named(path: &Path, error: impl Display) -> io::Error {
    io::Error::other(format!("{}: {error}", path.display()))
}

/// Whether output failed only because a reader such as `head` has seen all that it wants.
fn is_unread(error: &io::Error) -> bool {
    error.kind() == ErrorKind::BrokenPipe
}

/// The exit status of a command that judges its input. It holds even if nobody reads the report.
fn verdict(has_passed: bool, report: io::Result<()>) -> io::Result<ExitCode> {
    match report {
        Err(error) if !is_unread(&error) => Err(error),
        _ if has_passed => Ok(ExitCode::SUCCESS),
        _ => Ok(ExitCode::FAILURE),
    }
}

/// Prints a line on standard error. If that fails too, the exit status is all that is left to say it.
pub fn complain(line: &str) {
    let _ = writeln!(io::stderr(), "{}", printable(line));
}

/// What came from a file or an argument must not be able to steer the terminal.
fn printable(words: &str) -> String {
    words.replace(char::is_control, "?")
}
