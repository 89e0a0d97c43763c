//! `breakout simulate`: the autopilot plays levels on all cores.

use std::{
    convert::identity,
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use clap::Args;
use indicatif::ProgressBar;
use rayon::prelude::*;
use serde::Serialize;

use super::{exit_status, file_error, parse_levels, printable, range::within};
use crate::{
    app::layout::Shape,
    autopilot::{Autopilot, Outcome, Report, play_level},
    levels::{Level, campaign, generate},
    library::files,
    modes::gauntlet::{TOP_TIER, balance::Trial},
    rules::{
        TICK_SECONDS,
        court::{Court, LevelStart, Run},
        powers::{Family, Meter, Skill},
    },
};

/// The most generated levels or gauntlet runs that can be asked for.
const MAX_COUNT: u32 = 100_000;

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct Options {
    /// Level set files to play [default: the campaign]
    #[arg(value_name = "SET")]
    sets: Vec<PathBuf>,
    /// Play this many generated levels
    #[arg(long, value_name = "N", value_parser = within(1..=MAX_COUNT))]
    generated: Option<u32>,
    /// Play the five fights with the campaign's bosses
    #[arg(long)]
    bosses: bool,
    /// Play this many whole gauntlet runs as a person would, and report on each upgrade
    #[arg(long, value_name = "N", value_parser = within(1..=MAX_COUNT))]
    #[arg(conflicts_with_all = ["sets", "generated", "bosses", "skill"])]
    gauntlet: Option<u32>,
    /// The gauntlet's tier
    #[arg(long, value_name = "T", default_value_t = 0, requires = "gauntlet")]
    #[arg(value_parser = within(0..=TOP_TIER))]
    tier: u32,
    /// Pick this family's upgrades in the gauntlet, and not any at random
    #[arg(long, value_enum, requires = "gauntlet")]
    family: Option<Family>,
    /// Leave out the gauntlet's report on each upgrade, which takes most of the time
    #[arg(long, requires = "gauntlet")]
    runs_only: bool,
    /// The court to play on
    #[arg(long, value_enum, default_value_t)]
    court: Shape,
    /// The skill of the autopilot's paddle
    #[arg(long, value_enum, default_value_t = Skill::Shield)]
    skill: Skill,
    /// Use the autopilot that errs as a person does, which --gauntlet always uses
    #[arg(long)]
    erring: bool,
    /// Print each row as one line of JSON
    #[arg(long)]
    json: bool,
}

/// A list of levels to play, with the name that the report shows.
struct Set {
    name: String,
    levels: Vec<Level>,
    /// Gives the number in a run of each of these levels, which decides the speed of its serve.
    number_in_run: fn(u32) -> u32,
}

/// One level to play.
struct Job<'a> {
    set: &'a Set,
    /// The level's number in its set, from 1.
    number: u32,
    level: &'a Level,
}

/// One level's line of the report.
#[derive(Serialize)]
struct Row<'a> {
    set: &'a str,
    level: u32,
    #[serde(flatten)]
    report: Report,
}

/// Plays the levels and prints the report. The exit status is a failure if any level timed out.
pub fn run(options: &Options, seed: u64, out: &mut impl Write) -> io::Result<ExitCode> {
    let court = Court::of(options.court);
    if let Some(runs) = options.gauntlet {
        let Options { tier, family, runs_only, .. } = *options;
        let trial = Trial { court, tier, family, compares_offers: !runs_only };
        return super::balance::run(runs, seed, trial, options.json, out);
    }
    let sets = load_sets(options, seed)?;
    let mut jobs = Vec::new();
    for set in &sets {
        for (number, level) in (1..).zip(&set.levels) {
            jobs.push(Job { set, number, level });
        }
    }

    // The bar draws itself only on a terminal.
    let progress = ProgressBar::new(jobs.len() as u64);
    let rows: Vec<Row> = jobs
        .par_iter()
        .with_max_len(1)
        .map(|&Job { set, number, level }| {
            let run = Run::new(seed, (set.number_in_run)(number));
            let autopilot =
                if options.erring { Autopilot::erring_in(&run) } else { Autopilot::default() };
            let start = LevelStart {
                meters: vec![Meter::of(options.skill)],
                ..LevelStart::new(run, court)
            };
            let report = play_level(level, start, autopilot);
            progress.inc(1);
            Row { set: &set.name, level: number, report }
        })
        .collect();
    progress.finish_and_clear();

    let all_ended = rows.iter().all(|row| row.report.outcome != Outcome::Timeout);
    let printed = if options.json { print_json(&rows, out) } else { print_table(&rows, out) };
    exit_status(all_ended, printed.and_then(|()| out.flush()))
}

/// The sets that the options ask for, or the campaign if they ask for none.
fn load_sets(options: &Options, seed: u64) -> io::Result<Vec<Set>> {
    let mut sets = Vec::new();
    for path in &options.sets {
        let bytes = files::read(path).map_err(|error| file_error(path, error))?;
        let levels = parse_levels(path, &bytes)?;
        sets.push(Set { name: files::name_of(path), levels, number_in_run: identity });
    }
    if let Some(count) = options.generated {
        let levels = (1..=count).map(|depth| generate(seed, depth)).collect();
        sets.push(Set {
            name: "generated".into(),
            levels,
            number_in_run: |number| campaign::LAST_LEVEL + number,
        });
    }
    if options.bosses {
        sets.push(Set {
            name: "bosses".into(),
            levels: campaign::BOSS_LEVELS.clone(),
            number_in_run: |number| number * campaign::LEVELS_PER_WORLD,
        });
    }
    if sets.is_empty() {
        sets.push(Set {
            name: "campaign".into(),
            levels: campaign::LEVELS.clone(),
            number_in_run: identity,
        });
    }
    Ok(sets)
}

fn print_json(rows: &[Row], out: &mut impl Write) -> io::Result<()> {
    for row in rows {
        writeln!(out, "{}", serde_json::to_string(row)?)?;
    }
    Ok(())
}

fn print_table(rows: &[Row], out: &mut impl Write) -> io::Result<()> {
    let longest_name = rows.iter().map(|row| row.set.chars().count()).max().unwrap_or(0);
    let width = longest_name.max("set".len());
    writeln!(
        out,
        "{:width$}  level  outcome     time    score  balls lost  handouts  longest wait",
        "set"
    )?;
    for Row { set, level, report } in rows {
        let Report { outcome, score, balls_lost, handouts, .. } = report;
        let set = printable(set);
        let outcome = format!("{outcome:?}").to_lowercase();
        let time = f64::from(report.ticks) * TICK_SECONDS;
        let wait = f64::from(report.longest_wait) * TICK_SECONDS;
        writeln!(
            out,
            "{set:width$}  {level:5}  {outcome:7}  {time:5.1} s  {score:7}  {balls_lost:10}  {handouts:8}  {wait:10.1} s"
        )?;
    }
    Ok(())
}
