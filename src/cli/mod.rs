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
    sync::LazyLock,
};

use clap::{Parser, Subcommand};

use crate::{
    app::{Catalogue, Phrase, exchange::Arrival},
    levels::{Level, text},
    modes::gauntlet,
};

/// The exit status when a command cannot do its work, usually because of a bad argument or file.
const CANNOT_RUN: u8 = 2;

/// Break every brick. With no command, the game opens in a window.
#[derive(Parser)]
#[command(name = "breakout", version)]
pub struct Arguments {
    /// Seed for runs that have none of their own [default: random, or 0 for simulate]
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
    /// Open a level set, a level's code or link, a gauntlet's link or a backup, in the window
    Play(play::Options),
    /// Report the errors in level sets, and warn of empty levels, sealed bricks and idle extras
    Check(check::Options),
    /// Print the practice court's state, tick by tick
    Practice(practice::Options),
    /// Have the autopilot play levels, and report on each
    Simulate(simulate::Options),
    /// Play a gauntlet from a recording on standard input, and print its final state
    Replay,
}

impl Arguments {
    /// Reads the process's arguments. If one is bad, it prints one line that says why, and exits.
    pub fn read() -> Self {
        Self::try_parse().unwrap_or_else(|error| {
            // clap reports --help and --version as errors too.
            if !error.use_stderr() {
                error.exit();
            }
            // The first paragraph of clap's message is the cause, and the rest is usage.
            let text = error.to_string();
            let cause: Vec<&str> =
                text.lines().map(str::trim).take_while(|line| !line.is_empty()).collect();
            print_to_stderr(&format!("{} (see --help)", cause.join(" ")));
            process::exit(CANNOT_RUN.into())
        })
    }
}

/// What is left to do after a command.
pub enum Launch {
    /// Exit with this status.
    Done(ExitCode),
    /// Start the game, and open this file or code in it.
    Window(Arrival),
}

impl Command {
    /// Runs the command, and prints its error if it fails.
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
            if is_broken_pipe(&error) {
                return Launch::Done(ExitCode::SUCCESS);
            }
            print_to_stderr(&format!("error: {error}"));
            Launch::Done(CANNOT_RUN.into())
        })
    }
}

fn replay(out: &mut impl Write) -> io::Result<ExitCode> {
    let mut recording = Vec::new();
    io::stdin().read_to_end(&mut recording)?;
    writeln!(out, "{}", gauntlet::replay(&recording)?)?;
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}

/// Parses a set file's bytes, and prints a warning if there is one.
fn parse_levels(path: &Path, bytes: &[u8]) -> io::Result<Vec<Level>> {
    let set = text::parse_file(bytes).map_err(|error| file_error(path, english(error)))?;
    if let Some(warning) = set.warning() {
        print_to_stderr(&format!("warning: {}", file_error(path, english(warning))));
    }
    Ok(set.levels)
}

/// The English words for an error or a name that the game also shows.
pub fn english(phrase: impl Into<Phrase>) -> String {
    static ENGLISH: LazyLock<Catalogue> = LazyLock::new(Catalogue::default);
    ENGLISH.say(&phrase.into())
}

/// An error that names its file.
fn file_error(path: &Path, error: impl Display) -> io::Error {
    io::Error::other(format!("{}: {error}", path.display()))
}

/// Whether output failed only because its reader has stopped reading, as `head` does.
fn is_broken_pipe(error: &io::Error) -> bool {
    error.kind() == ErrorKind::BrokenPipe
}

/// The exit status of a command that passes or fails its input. `printed` is the result of printing
/// the report. A broken pipe does not change the status.
fn exit_status(has_passed: bool, printed: io::Result<()>) -> io::Result<ExitCode> {
    if let Err(error) = printed
        && !is_broken_pipe(&error)
    {
        return Err(error);
    }
    Ok(if has_passed { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Prints a line on standard error. Unlike `eprintln!`, it does not panic if that fails, so the
/// exit status stays right.
pub fn print_to_stderr(line: &str) {
    let _ = writeln!(io::stderr(), "{}", printable(line));
}

/// Replaces control characters, so that text from a file or an argument cannot control the
/// terminal.
fn printable(text: &str) -> String {
    text.replace(char::is_control, "?")
}
