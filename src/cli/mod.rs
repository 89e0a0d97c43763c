//! The command line, and the commands that need no window.

mod practice;
mod range;
mod simulate;

use std::{
    io::{self, ErrorKind},
    path::PathBuf,
    process::{self, ExitCode},
};

use clap::{Parser, Subcommand};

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
    /// Print the practice court's state, tick by tick
    Practice(practice::Options),
    /// Have the autopilot play levels, and report on each
    Simulate(simulate::Options),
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

impl Command {
    pub fn run(self, seed: Option<u64>) -> ExitCode {
        let out = &mut io::BufWriter::new(io::stdout().lock());
        let result = match self {
            Self::Practice(options) => practice::run(&options, out),
            Self::Simulate(options) => simulate::run(&options, seed.unwrap_or(0), out),
        };
        result.unwrap_or_else(|error| {
            // A reader such as `head` has seen all that it wants.
            if error.kind() == ErrorKind::BrokenPipe {
                return ExitCode::SUCCESS;
            }
            eprintln!("error: {error}");
            BAD_INPUT.into()
        })
    }
}
