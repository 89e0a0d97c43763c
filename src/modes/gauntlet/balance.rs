//! Measures what each upgrade is worth. The erring autopilot plays whole runs, and plays each level
//! once without a new upgrade and once with each that is offered. `cli/balance.rs` sums them up.

use super::{LEVELS, first_level, next_level, offers};
use crate::{
    autopilot::{Autopilot, Autopilots, Simulation, TIME_LIMIT},
    rules::{
        RuleEvent,
        court::{Court, Dice, Phase, Round, Snapshot},
        powers::Upgrade,
    },
};

/// How one level went.
#[derive(Clone, Copy, Debug)]
pub struct LevelResult {
    pub points: f64,
    pub lives_lost: f64,
    /// Lives at the start, less lives at the end. This counts the lives that were gained too.
    pub lives_spent: f64,
}

/// One level, played from the same start with no new upgrade and with each one on offer.
pub struct Comparison {
    pub without: LevelResult,
    pub with: Vec<(Upgrade, LevelResult)>,
}

/// How one whole run went.
pub struct RunReport {
    pub is_finished: bool,
    pub ticks: u32,
    pub comparisons: Vec<Comparison>,
}

/// Plays one run. After each comparison, it goes on with one of the offers, picked at random.
pub fn play_run(seed: u64, court: Court) -> RunReport {
    let mut dice = Dice::for_level(seed, 0);
    let mut comparisons = Vec::new();
    let (mut latest, _) = play(first_level(seed, court));
    while latest.round.phase == Phase::Cleared && latest.run.level < LEVELS {
        let cleared = latest.clone();
        let play_next =
            |upgrade| play(next_level(&cleared, upgrade).expect("it was not the last level"));
        let offers = offers(&cleared.run, &cleared.upgrades);
        let picked = dice.pick(&offers);

        let (_, without) = play_next(None);
        let mut with = Vec::new();
        for offer in offers {
            let (end, result) = play_next(Some(offer));
            with.push((offer, result));
            if offer == picked {
                latest = end;
            }
        }
        comparisons.push(Comparison { without, with });
    }
    let is_finished = latest.round.phase == Phase::Cleared;
    RunReport { is_finished, ticks: latest.ticks_played(), comparisons }
}

/// Plays one level, and returns the game at its end.
fn play(start: Snapshot) -> (Snapshot, LevelResult) {
    let before = start.run;
    let mut game = Simulation::new(start);
    game.insert_resource(Autopilots(vec![Autopilot::erring_in(&before)]));
    let mut lives_lost = 0.0;
    for _ in 0..TIME_LIMIT {
        if game.resource::<Round>().is_over() {
            break;
        }
        if game.tick_on_autopilot().contains(&RuleEvent::LifeLost) {
            lives_lost += 1.0;
        }
    }
    let end = Snapshot::capture(&mut game);
    let points = (end.run.score - before.score) as f64;
    let lives_spent = f64::from(before.lives) - f64::from(end.run.lives);
    (end, LevelResult { points, lives_lost, lives_spent })
}
