//! `breakout simulate`: the autopilot plays levels on all cores.

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use clap::Args;
use indicatif::ProgressBar;
use rayon::prelude::*;
use serde::Serialize;

use super::{levels_in, named, printable, range::within, verdict};
use crate::{
    autopilot::{Outcome, Report, play_level},
    levels::{Level, campaign, generate},
    library::files,
    rules::{
        TICK_SECONDS,
        court::{LevelStart, Run},
    },
};

const MOST_GENERATED: u32 = 100_000;

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct Options {
    /// Level set files to play [default: the campaign]
    #[arg(value_name = "SET")]
    sets: Vec<PathBuf>,
    /// Play this many generated levels
    #[arg(long, value_name = "N", value_parser = within(1..=MOST_GENERATED))]
    generated: Option<u32>,
    /// Play this many whole gauntlet runs as a person would, and report on each upgrade
    #[arg(long, value_name = "N", value_parser = within(1..=MOST_GENERATED))]
    #[arg(conflicts_with_all = ["sets", "generated"])]
    gauntlet: Option<u32>,
    /// Print each row as one line of JSON
    #[arg(long)]
    json: bool,
}

struct Set {
    name: String,
    levels: Vec<Level>,
    /// How many levels come before these in a run, which decides the speed of their serves.
    preceded_by: u32,
}

#[derive(Serialize)]
struct Row<'a> {
    set: &'a str,
    level: u32,
    #[serde(flatten)]
    report: Report,
}

pub fn run(options: &Options, seed: u64, out: &mut impl Write) -> io::Result<ExitCode> {
    if let Some(runs) = options.gauntlet {
        return super::balance::run(runs, seed, options.json, out);
    }
    let sets = gather(options, seed)?;
    let jobs: Vec<(&Set, u32, &Level)> = (sets.iter())
        .flat_map(|set| (1..).zip(&set.levels).map(move |(number, level)| (set, number, level)))
        .collect();

    // The bar draws itself only on a terminal.
    let progress = ProgressBar::new(jobs.len() as u64);
    let rows: Vec<Row> = (jobs.par_iter().with_max_len(1))
        .map(|&(set, number, level)| {
            let report =
                play_level(level, LevelStart::new(Run::new(seed, set.preceded_by + number)));
            progress.inc(1);
            Row { set: &set.name, level: number, report }
        })
        .collect();
    progress.finish_and_clear();

    let all_ended = rows.iter().all(|row| row.report.outcome != Outcome::Timeout);
    let printed = if options.json { print_json(&rows, out) } else { print_table(&rows, out) };
    verdict(all_ended, printed.and_then(|()| out.flush()))
}

fn gather(options: &Options, seed: u64) -> io::Result<Vec<Set>> {
    let mut sets = Vec::new();
    for path in &options.sets {
        sets.push(Set {
            name: files::name_of(path),
            levels: levels_in(path, &files::read(path).map_err(|error| named(path, error))?)?,
            preceded_by: 0,
        });
    }
    if let Some(count) = options.generated {
        let levels = (1..=count).map(|depth| generate(seed, depth)).collect();
        sets.push(Set { name: "generated".into(), levels, preceded_by: campaign::LAST_LEVEL });
    }
    if sets.is_empty() {
        sets.push(Set {
            name: "campaign".into(),
            levels: campaign::LEVELS.clone(),
            preceded_by: 0,
        });
    }
    Ok(sets)
}

fn print_json(rows: &[Row], out: &mut impl Write) -> io::Result<()> {
    rows.iter().try_for_each(|row| writeln!(out, "{}", serde_json::to_string(row)?))
}

fn print_table(rows: &[Row], out: &mut impl Write) -> io::Result<()> {
    let width = rows.iter().map(|row| row.set.chars().count()).fold("set".len(), usize::max);
    writeln!(
        out,
        "{:width$}  level  outcome     time    score  balls lost  handouts  longest wait",
        "set"
    )?;
    for Row { set, level, report } in rows {
        let Report { outcome, score, balls_lost, handouts, .. } = report;
        let set = printable(set);
        let outcome = format!("{outcome:?}").to_lowercase();
        let [time, wait] =
            [report.ticks, report.longest_wait].map(|ticks| f64::from(ticks) * TICK_SECONDS);
        writeln!(
            out,
            "{set:width$}  {level:5}  {outcome:7}  {time:5.1} s  {score:7}  {balls_lost:10}  {handouts:8}  {wait:10.1} s"
        )?;
    }
    Ok(())
}
