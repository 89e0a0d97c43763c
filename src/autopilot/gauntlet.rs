//! Whole gauntlet runs by the erring autopilot, which measure each upgrade as they go.

use super::{Autopilot, Simulation, simulation::TIME_LIMIT};
use crate::rules::{Phase, Round, RuleEvent, Snapshot, dice::Dice, gauntlet, upgrades::Upgrade};

/// How one level went.
#[derive(Clone, Copy, Debug)]
pub struct Yield {
    pub points: f64,
    pub lives_lost: f64,
    /// Lives at the start, less lives at the end.
    pub lives_spent: f64,
}

/// One level, played from the same start with no new upgrade and with each one on offer.
pub struct Comparison {
    pub without: Yield,
    pub with: Vec<(Upgrade, Yield)>,
}

pub struct RunReport {
    pub is_finished: bool,
    pub ticks: u32,
    pub comparisons: Vec<Comparison>,
}

/// The run itself goes on with an offer that is drawn at random.
pub fn play_run(seed: u64) -> RunReport {
    let (mut court, _) = play(gauntlet::start(seed));
    let (mut dice, mut comparisons) = (Dice::for_level(seed, 0), Vec::new());
    while court.round.phase == Phase::Cleared && court.run.level < gauntlet::LEVELS {
        let offers = gauntlet::offers(&court.run, &court.effects);
        let (pick, start) = (dice.pick(&offers), court.clone());
        let mut comparison =
            Comparison { without: play(gauntlet::next(&start, None)).1, with: Vec::new() };
        for offer in offers {
            let (end, result) = play(gauntlet::next(&start, Some(offer)));
            comparison.with.push((offer, result));
            if offer == pick {
                court = end;
            }
        }
        comparisons.push(comparison);
    }
    let ticks = court.ticks_played();
    RunReport { is_finished: court.round.phase == Phase::Cleared, ticks, comparisons }
}

fn play(start: Snapshot) -> (Snapshot, Yield) {
    let (before, mut lives_lost) = (start.run, 0.0);
    let mut game = Simulation::new(start);
    game.insert_resource(Autopilot::human(before.seed.wrapping_add(u64::from(before.level) << 40)));
    for _ in 0..TIME_LIMIT {
        if game.resource::<Round>().is_over() {
            break;
        }
        let intent = game.autopilot();
        lives_lost += f64::from(game.tick(intent).contains(&RuleEvent::LifeLost));
    }
    let end = Snapshot::capture(&mut game);
    let points = (end.run.score - before.score) as f64;
    let lives_spent = f64::from(before.lives) - f64::from(end.run.lives);
    (end, Yield { points, lives_lost, lives_spent })
}
