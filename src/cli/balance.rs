//! `breakout simulate --gauntlet`: what each upgrade is worth. `docs/gauntlet.md` has the method.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use indicatif::ProgressBar;
use rayon::prelude::*;
use serde::Serialize;

use crate::{
    modes::gauntlet::balance::{Comparison, LevelResult, RunReport, play_run},
    rules::{TICK_SECONDS, powers::Upgrade},
};

#[derive(Serialize)]
struct Overview {
    runs: usize,
    finished: usize,
    median_minutes: Option<f64>,
}

/// All but `builds` are in per cent. An error is one standard error.
#[derive(Serialize)]
struct Worth {
    upgrade: &'static str,
    builds: usize,
    score: f64,
    score_error: f64,
    survival: f64,
    survival_error: f64,
    best_pick: f64,
}

pub fn run(runs: u32, seed: u64, json: bool, out: &mut impl Write) -> io::Result<ExitCode> {
    let progress = ProgressBar::new(runs.into());
    let reports: Vec<RunReport> = ((0..runs).into_par_iter().with_max_len(1))
        .map(|number| play_run(seed.wrapping_add(number.into())))
        .inspect(|_| progress.inc(1))
        .collect();
    progress.finish_and_clear();

    let mut times: Vec<u32> =
        reports.iter().filter(|it| it.is_finished).map(|it| it.ticks).collect();
    times.sort();
    let median_minutes = times.get(times.len() / 2).map(|&it| f64::from(it) * TICK_SECONDS / 60.0);
    let overview = Overview { runs: reports.len(), finished: times.len(), median_minutes };
    let all: Vec<&Comparison> = reports.iter().flat_map(|report| &report.comparisons).collect();
    let rows = Upgrade::ALL.iter().filter_map(|&upgrade| worth_of(upgrade, &all));
    if json {
        writeln!(out, "{}", serde_json::to_string(&overview)?)?;
        for row in rows {
            writeln!(out, "{}", serde_json::to_string(&row)?)?;
        }
    } else {
        let median = median_minutes.map(|it| format!(", in {it:.1} minutes at the median"));
        writeln!(
            out,
            "{} of {} runs finished{}",
            overview.finished,
            overview.runs,
            median.unwrap_or_default()
        )?;
        writeln!(out, "upgrade     builds        score     survival  best pick")?;
        for Worth { upgrade, builds, score, score_error, survival, survival_error, best_pick } in
            rows
        {
            writeln!(
                out,
                "{upgrade:10}  {builds:6}  {score:+5.0}% ±{score_error:3.0}  {survival:+5.0}% ±{survival_error:3.0}  {best_pick:8.0}%"
            )?;
        }
    }
    out.flush().map(|()| ExitCode::SUCCESS)
}

/// `None` for an upgrade that was never offered.
fn worth_of(upgrade: Upgrade, all: &[&Comparison]) -> Option<Worth> {
    let usual_points = mean(all.iter().map(|it| it.without.points)).max(1.0);
    let usual_losses = mean(all.iter().map(|it| it.without.lives_lost)).max(0.01);
    let gains = |with: LevelResult, without: LevelResult| {
        let score = (with.points - without.points) / usual_points;
        [score, (without.lives_spent - with.lives_spent) / usual_losses].map(|it| it * 100.0)
    };
    let mut samples: Vec<[f64; 3]> = Vec::new();
    for Comparison { without, with } in all {
        let total = |result: LevelResult| gains(result, *without).iter().sum::<f64>();
        if let Some(&(_, own)) = with.iter().find(|offer| offer.0 == upgrade) {
            let is_best = with.iter().all(|&(_, other)| total(other) <= total(own));
            let [score, survival] = gains(own, *without);
            samples.push([score, survival, 100.0 * f64::from(is_best)]);
        }
    }
    let [(score, score_error), (survival, survival_error), (best_pick, _)] =
        [0, 1, 2].map(|column| {
            let average = mean(samples.iter().map(|it| it[column]));
            let variance =
                mean(samples.iter().map(|it| (it[column] - average) * (it[column] - average)));
            (average, (variance / samples.len() as f64).sqrt())
        });
    let (upgrade, builds) = (upgrade.info().name, samples.len());
    (builds > 0).then_some(Worth {
        upgrade,
        builds,
        score,
        score_error,
        survival,
        survival_error,
        best_pick,
    })
}

fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len() as f64;
    values.sum::<f64>() / count
}
