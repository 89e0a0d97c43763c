//! The command line, and the commands that need no window.

mod balance;
mod check;
mod play;
mod practice;
mod range;
mod simulate;

use std::{
    io::{self, ErrorKind, Read, Write},
    path::{Path, PathBuf},
    process::{self, ExitCode},
};

use clap::{Parser, Subcommand};

use crate::{
    autopilot,
    levels::{Level, text},
    outside::Arrival,
    set_files,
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
            eprintln!("{} (see --help)", cause.join(" "));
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
            // A reader such as `head` has seen all that it wants.
            if error.kind() == ErrorKind::BrokenPipe {
                return Launch::Done(ExitCode::SUCCESS);
            }
            eprintln!("error: {error}");
            Launch::Done(BAD_INPUT.into())
        })
    }
}

fn replay(out: &mut impl Write) -> io::Result<ExitCode> {
    let mut recording = Vec::new();
    io::stdin().read_to_end(&mut recording)?;
    writeln!(out, "{}", autopilot::replay(&recording)?)?;
    out.flush().map(|()| ExitCode::SUCCESS)
}

/// A set file's bytes and levels. An error names the file.
fn read_set(path: &Path) -> io::Result<(Vec<u8>, Vec<Level>)> {
    let read = set_files::read(path).and_then(|bytes| {
        text::parse_set(&bytes).map(|levels| (bytes, levels)).map_err(io::Error::other)
    });
    read.map_err(|error| {
        io::Error::other(format!("{}: {error}", printable(&path.to_string_lossy())))
    })
}

/// A file's name must not be able to steer the terminal.
fn printable(name: &str) -> String {
    name.replace(char::is_control, "?")
}
