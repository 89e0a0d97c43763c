//! `breakout check`: what is wrong with level sets.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::Args;
use rayon::prelude::*;
use serde::Serialize;

use super::{printable, verdict};
use crate::{
    levels::{
        Level,
        text::{self, SetError, Warning},
    },
    library::files,
};

/// A file with more than this many errors is no level set, and one more line says so.
const MOST_ERRORS_LISTED: usize = 100;

#[derive(Args)]
pub struct Options {
    /// Level set files
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Print one line of JSON for each file
    #[arg(long)]
    json: bool,
}

#[derive(Default, Serialize)]
struct Findings {
    file: String,
    levels: usize,
    bricks: usize,
    warnings: Vec<String>,
    errors: Vec<String>,
}

pub fn run(options: &Options, out: &mut impl Write) -> io::Result<ExitCode> {
    let all: Vec<Findings> = options.files.par_iter().map(|path| examine(path)).collect();
    let is_sound = all.iter().all(|findings| findings.errors.is_empty());
    verdict(is_sound, print(&all, options.json, out))
}

fn print(all: &[Findings], as_json: bool, out: &mut impl Write) -> io::Result<()> {
    for findings in all {
        if as_json {
            writeln!(out, "{}", serde_json::to_string(findings)?)?;
            continue;
        }
        let Findings { file, levels, bricks, warnings, errors } = findings;
        let file = printable(file);
        for (grade, lines) in [("error", errors), ("warning", warnings)] {
            lines.iter().try_for_each(|line| writeln!(out, "{file}: {grade}: {line}"))?;
        }
        writeln!(out, "{file}: {levels} levels, {bricks} bricks")?;
    }
    out.flush()
}

fn examine(path: &Path) -> Findings {
    let mut findings =
        Findings { file: path.to_string_lossy().into_owned(), ..Findings::default() };
    match files::read(path).and_then(|bytes| text::decode(&bytes).map_err(io::Error::other)) {
        Ok(text) => text::read_each(&text).for_each(|level| findings.note(level)),
        Err(error) => findings.errors.push(error.to_string()),
    }
    findings
}

impl Findings {
    fn note(&mut self, level: Result<(Level, Vec<Warning>), SetError>) {
        self.levels += usize::from(matches!(level, Ok(_) | Err(SetError::Broken { .. })));
        let number = self.levels;
        match level {
            Ok((level, warnings)) => {
                self.warnings.extend(warnings.iter().map(Warning::to_string));
                self.bricks += level.targets().count();
                self.warnings.extend(match level.sealed().len() {
                    _ if level.is_empty() => Some(format!("level {number}: nothing to break")),
                    0 => None,
                    count => Some(format!("level {number}: sealed bricks: {count}")),
                });
            }
            Err(error) if self.errors.len() < MOST_ERRORS_LISTED => {
                self.errors.push(error.to_string())
            }
            Err(_) if self.errors.len() == MOST_ERRORS_LISTED => {
                self.errors.push("there are further errors".to_owned());
            }
            Err(_) => {}
        }
    }
}
