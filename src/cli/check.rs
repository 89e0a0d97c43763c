//! `breakout check`: what is wrong with level sets.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::Args;
use rayon::prelude::*;
use serde::Serialize;

use super::{english, exit_status, printable};
use crate::{
    levels::{
        Level,
        text::{self, ParseError, Warning},
    },
    library::files,
};

/// A file with more errors than this is hardly a level set. One more line stands for the rest.
const MAX_ERRORS_LISTED: usize = 100;

#[derive(Args)]
pub struct Options {
    /// Level set files
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Print one line of JSON for each file
    #[arg(long)]
    json: bool,
}

/// What was found in one file.
#[derive(Default, Serialize)]
struct FileReport {
    file: String,
    levels: usize,
    bricks: usize,
    warnings: Vec<String>,
    errors: Vec<String>,
}

pub fn run(options: &Options, out: &mut impl Write) -> io::Result<ExitCode> {
    let reports: Vec<FileReport> = options.files.par_iter().map(|path| check_file(path)).collect();
    let has_passed = reports.iter().all(|report| report.errors.is_empty());
    exit_status(has_passed, print(&reports, options.json, out))
}

fn print(reports: &[FileReport], as_json: bool, out: &mut impl Write) -> io::Result<()> {
    for report in reports {
        if as_json {
            writeln!(out, "{}", serde_json::to_string(report)?)?;
            continue;
        }
        let FileReport { file, levels, bricks, warnings, errors } = report;
        let file = printable(file);
        for error in errors {
            writeln!(out, "{file}: error: {error}")?;
        }
        for warning in warnings {
            writeln!(out, "{file}: warning: {warning}")?;
        }
        writeln!(out, "{file}: {levels} levels, {bricks} bricks")?;
    }
    out.flush()
}

fn check_file(path: &Path) -> FileReport {
    let mut report =
        FileReport { file: path.to_string_lossy().into_owned(), ..FileReport::default() };
    match files::read(path).map(|bytes| text::from_bytes(&bytes)) {
        Ok(Ok(text)) => {
            for result in text::read_each(&text) {
                match result {
                    Ok((level, warnings)) => report.add_level(&level, warnings),
                    Err(error) => report.add_error(error),
                }
            }
        }
        Ok(Err(error)) => report.add_error(error),
        Err(error) => report.errors.push(error.to_string()),
    }
    report
}

impl FileReport {
    fn add_level(&mut self, level: &Level, warnings: Vec<Warning>) {
        self.levels += 1;
        self.bricks += level.targets().count();
        self.warnings.extend(warnings.into_iter().map(english));

        let number = self.levels;
        let sealed = level.sealed_targets().len();
        if level.is_empty() {
            self.warnings.push(format!("level {number}: nothing to break"));
        } else if sealed > 0 {
            self.warnings.push(format!("level {number}: sealed bricks: {sealed}"));
        }
        for extra in level.idle_extras() {
            self.warnings.push(format!("level {number}: \"{extra}\" has nothing to work with"));
        }
    }

    fn add_error(&mut self, error: ParseError) {
        // A broken level still counts as a level. The other errors are about the whole file.
        if matches!(error, ParseError::Broken { .. }) {
            self.levels += 1;
        }
        if self.errors.len() < MAX_ERRORS_LISTED {
            self.errors.push(english(error));
        } else if self.errors.len() == MAX_ERRORS_LISTED {
            self.errors.push("there are further errors".to_owned());
        }
    }
}
