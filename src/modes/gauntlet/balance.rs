//! Measures the gauntlet. The erring autopilot plays whole runs. It can also play each plain level
//! once without a new upgrade and once with each that is offered. `cli/balance.rs` sums them up.

use super::{Choice, LEVELS, build_level, choose, first_level, offers};
use crate::{
    autopilot::{Autopilot, Autopilots, Simulation, TIME_LIMIT},
    rules::{
        RuleEvent,
        court::{Court, Dice, Phase, Round, Snapshot},
        powers::{Family, Meter, Route, Skill, Upgrade},
    },
};

/// A compared level starts with this many lives, so that it can neither run out nor be full.
const LIVES_WHEN_COMPARED: u32 = 6;

/// What to measure.
#[derive(Clone, Copy)]
pub struct Trial {
    pub court: Court,
    pub tier: u32,
    /// The family that the picker follows. Without one, it picks at random.
    pub family: Option<Family>,
    pub compares_offers: bool,
}

/// How one level went.
#[derive(Clone, Copy, Debug)]
pub struct LevelResult {
    pub points: f64,
    pub ticks: f64,
    pub lives_lost: f64,
    /// Lives at the start, less lives at the end. This counts the lives that were gained too.
    pub lives_spent: f64,
}

/// One level, played from the same start with no new upgrade and with each one on offer. An offer
/// that completes a fusion counts as that fusion.
pub struct Comparison {
    pub without: LevelResult,
    pub with: Vec<(Upgrade, LevelResult)>,
}

/// How one whole run went.
pub struct RunReport {
    pub is_won: bool,
    pub last_level: u32,
    pub ticks: u32,
    /// How long its last level took, which is the last boss if the run is won.
    pub last_level_ticks: u32,
    pub comparisons: Vec<Comparison>,
}

/// Plays one run. The seed also decides the paddle's skill and the routes.
pub fn play_run(seed: u64, trial: Trial) -> RunReport {
    let mut dice = Dice::for_level(seed, 0);
    let mut comparisons = Vec::new();
    let mut game = first_level(seed, trial.tier, trial.court);
    game.paddles[0].meter = Meter::of(dice.pick(&Skill::ALL));
    loop {
        game = choose(&game, Choice::Route(dice.pick(&[Route::Safer, Route::Richer])));
        while game.round.phase == Phase::Preparing {
            let choice = pick(&game, trial.family, &mut dice);
            if trial.compares_offers && choice != Choice::Reroll && game.round.boss.is_none() {
                comparisons.push(compare(&game));
            }
            game = choose(&game, choice);
        }
        (game, _) = play(game);
        let is_cleared = game.round.phase == Phase::Cleared;
        if !is_cleared || game.run.level == LEVELS {
            let (ticks, last_level_ticks) = (game.ticks_played(), game.round.ticks);
            return RunReport {
                is_won: is_cleared,
                last_level: game.run.level,
                ticks,
                last_level_ticks,
                comparisons,
            };
        }
        game = build_level(game.next_start());
    }
}

/// Takes a random offer. One who follows a family takes one of those, and rerolls to find it.
fn pick(game: &Snapshot, family: Option<Family>, dice: &mut Dice) -> Choice {
    let offers = offers(game);
    let mut wanted = offers.clone();
    wanted.retain(|offer| family.is_none_or(|family| offer.info().family == family));
    if offers.is_empty() {
        Choice::Decline
    } else if !wanted.is_empty() {
        Choice::Take(dice.pick(&wanted))
    } else if game.draft.rerolls > 0 {
        Choice::Reroll
    } else {
        Choice::Take(dice.pick(&offers))
    }
}

fn compare(game: &Snapshot) -> Comparison {
    let result_of = |choice: Choice| {
        let mut start = choose(game, choice);
        start.run.lives = LIVES_WHEN_COMPARED;
        play(start).1
    };
    let with_offer = |offer: Upgrade| {
        (game.upgrades.fusion_with(offer).unwrap_or(offer), result_of(Choice::Take(offer)))
    };
    let with = offers(game).into_iter().map(with_offer).collect();
    Comparison { without: result_of(Choice::Decline), with }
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
    let ticks = end.round.ticks.into();
    let lives_spent = f64::from(before.lives) - f64::from(end.run.lives);
    (end, LevelResult { points, ticks, lives_lost, lives_spent })
}
