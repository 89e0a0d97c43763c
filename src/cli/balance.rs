//! `breakout simulate --gauntlet`: what each upgrade is worth. `docs/gauntlet.md` has the method.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use indicatif::ProgressBar;
use itertools::Itertools;
use rayon::prelude::*;
use serde::Serialize;

use super::english;
use crate::{
    modes::gauntlet::{
        LEVELS,
        balance::{Comparison, LevelResult, RunReport, Trial, play_run},
    },
    rules::{TICK_SECONDS, powers::Upgrade},
};

/// The report's first line: how the runs went as a whole.
#[derive(Serialize)]
struct Overview {
    runs: usize,
    finished: usize,
    /// How many runs were lost at each level.
    lost_at: Vec<usize>,
    /// The median length of the finished runs, if there are any.
    median_minutes: Option<f64>,
    /// In 95% of those runs, the last boss lasted at least this long.
    last_boss_seconds: Option<f64>,
}

/// One upgrade's line of the report. All numbers but `builds` are in per cent, and each error is
/// one standard error.
#[derive(Serialize)]
struct Row {
    upgrade: String,
    /// How many times the upgrade was offered, and so measured.
    builds: usize,
    score: f64,
    score_error: f64,
    survival: f64,
    survival_error: f64,
    /// How much sooner the level ended.
    time_saved: f64,
    /// How often no other offer did better.
    best_pick: f64,
}

/// The mean result of a level that is played with no new upgrade.
struct Baseline {
    points: f64,
    ticks: f64,
    lives_lost: f64,
}

/// How much better one level went with an upgrade than without, in per cent of the [`Baseline`].
struct Gain {
    time: f64,
    score: f64,
    survival: f64,
}

impl Baseline {
    fn new(comparisons: &[&Comparison]) -> Self {
        let points = mean(comparisons.iter().map(|comparison| comparison.without.points));
        let lives_lost = mean(comparisons.iter().map(|comparison| comparison.without.lives_lost));
        let ticks = mean(comparisons.iter().map(|comparison| comparison.without.ticks));
        // Gains are divided by these, so they must not be zero.
        Self { points: points.max(1.0), ticks, lives_lost: lives_lost.max(0.01) }
    }

    fn gain(&self, with: LevelResult, without: LevelResult) -> Gain {
        Gain {
            time: (without.ticks - with.ticks) / self.ticks * 100.0,
            score: (with.points - without.points) / self.points * 100.0,
            survival: (without.lives_spent - with.lives_spent) / self.lives_lost * 100.0,
        }
    }
}

impl Gain {
    fn total(&self) -> f64 {
        self.score + self.survival
    }
}

pub fn run(
    runs: u32,
    seed: u64,
    trial: Trial,
    json: bool,
    out: &mut impl Write,
) -> io::Result<ExitCode> {
    let reports = play_runs(runs, seed, trial);
    let overview = overview_of(&reports);
    let comparisons: Vec<&Comparison> =
        reports.iter().flat_map(|report| &report.comparisons).collect();
    let rows: Vec<Row> =
        Upgrade::ALL.iter().filter_map(|&upgrade| row_for(upgrade, &comparisons)).collect();
    if json {
        print_json(&overview, &rows, out)?;
    } else {
        print_table(&overview, &rows, out)?;
    }
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}

/// Plays the runs on all cores, each with its own seed.
fn play_runs(runs: u32, seed: u64, trial: Trial) -> Vec<RunReport> {
    let progress = ProgressBar::new(runs.into());
    let reports = (0..runs)
        .into_par_iter()
        .with_max_len(1)
        .map(|number| {
            let report = play_run(seed.wrapping_add(number.into()), trial);
            progress.inc(1);
            report
        })
        .collect();
    progress.finish_and_clear();
    reports
}

fn overview_of(reports: &[RunReport]) -> Overview {
    let won: Vec<&RunReport> = reports.iter().filter(|report| report.is_won).collect();
    let seconds_at = |per_cent: usize, ticks_of: fn(&&RunReport) -> u32| {
        let ticks = won.iter().map(ticks_of).sorted().nth(won.len() * per_cent / 100)?;
        Some(f64::from(ticks) * TICK_SECONDS)
    };
    let lost_at =
        |level: u32| reports.iter().filter(|it| !it.is_won && it.last_level == level).count();
    Overview {
        runs: reports.len(),
        finished: won.len(),
        lost_at: (1..=LEVELS).map(lost_at).collect(),
        median_minutes: seconds_at(50, |report| report.ticks).map(|seconds| seconds / 60.0),
        last_boss_seconds: seconds_at(5, |report| report.last_level_ticks),
    }
}

/// Sums up the comparisons in which an upgrade was offered. Returns `None` if there are none.
fn row_for(upgrade: Upgrade, comparisons: &[&Comparison]) -> Option<Row> {
    let baseline = Baseline::new(comparisons);
    let mut scores = Vec::new();
    let mut survivals = Vec::new();
    let mut times = Vec::new();
    let mut best_picks = Vec::new();
    for Comparison { without, with } in comparisons {
        let Some(&(_, result)) = with.iter().find(|(offer, _)| *offer == upgrade) else { continue };
        let gain = baseline.gain(result, *without);
        let is_best =
            with.iter().all(|&(_, other)| baseline.gain(other, *without).total() <= gain.total());
        times.push(gain.time);
        scores.push(gain.score);
        survivals.push(gain.survival);
        best_picks.push(if is_best { 100.0 } else { 0.0 });
    }
    if scores.is_empty() {
        return None;
    }
    Some(Row {
        upgrade: english(upgrade.name()),
        builds: scores.len(),
        score: mean(scores.iter().copied()),
        score_error: standard_error(&scores),
        survival: mean(survivals.iter().copied()),
        survival_error: standard_error(&survivals),
        time_saved: mean(times.into_iter()),
        best_pick: mean(best_picks.iter().copied()),
    })
}

fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len() as f64;
    values.sum::<f64>() / count
}

/// The standard error of the samples' mean.
fn standard_error(samples: &[f64]) -> f64 {
    let average = mean(samples.iter().copied());
    let variance = mean(samples.iter().map(|sample| (sample - average) * (sample - average)));
    (variance / samples.len() as f64).sqrt()
}

fn print_json(overview: &Overview, rows: &[Row], out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{}", serde_json::to_string(overview)?)?;
    for row in rows {
        writeln!(out, "{}", serde_json::to_string(row)?)?;
    }
    Ok(())
}

fn print_table(overview: &Overview, rows: &[Row], out: &mut impl Write) -> io::Result<()> {
    write!(out, "{} of {} runs finished", overview.finished, overview.runs)?;
    if let Some(minutes) = overview.median_minutes {
        write!(out, ", in {minutes:.1} minutes at the median")?;
    }
    if let Some(seconds) = overview.last_boss_seconds {
        write!(out, "; in 95% of them the last boss lasted {seconds:.0} seconds or more")?;
    }
    writeln!(out)?;
    if rows.is_empty() {
        return Ok(());
    }
    writeln!(out, "upgrade      builds        score     survival  time saved  best pick")?;
    for row in rows {
        let Row {
            upgrade,
            builds,
            score,
            score_error,
            survival,
            survival_error,
            time_saved,
            best_pick,
        } = row;
        writeln!(
            out,
            "{upgrade:11}  {builds:6}  {score:+5.0}% ±{score_error:3.0}  {survival:+5.0}% ±{survival_error:3.0}  {time_saved:+9.0}%  {best_pick:8.0}%"
        )?;
    }
    Ok(())
}
