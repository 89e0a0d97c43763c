//! Enters a gauntlet in the player's record as it goes, so that no way of stopping can lose it.

use bevy::prelude::*;

use super::{LEVELS, daily_mode, is_gauntlet, levels_cleared};
use crate::{
    app::{
        calendar::{self, Calendar},
        state::Screen,
    },
    rules::{
        court::{Round, Run},
        powers::Upgrades,
    },
    storage::{GauntletRecord, PastRun, RunId, SavedScores},
};

pub fn plugin(app: &mut App) {
    for screen in [Screen::Prepare, Screen::Serve, Screen::Victory, Screen::GameOver] {
        app.add_systems(OnEnter(screen), enter_run.run_if(is_gauntlet));
    }
}

fn enter_run(
    id: Res<RunId>,
    run: Res<Run>,
    round: Res<Round>,
    upgrades: Res<Upgrades>,
    calendar: Res<Calendar>,
    mut scores: ResMut<SavedScores>,
) {
    let past = PastRun {
        id: *id,
        day: calendar.today(),
        seed: run.seed,
        tier: run.tier,
        levels_cleared: levels_cleared(&run, round.phase),
        score: run.score,
        assisted: run.assisted,
        upgrades: upgrades.clone(),
    };
    let parts = upgrades.held().filter_map(|upgrade| upgrade.info().parts).flatten();
    scores.add_to_gauntlet_record(GauntletRecord {
        found: upgrades.held().chain(parts).collect(),
        tiers_won: if past.levels_cleared >= LEVELS { run.tier.saturating_add(1) } else { 0 },
        history: Vec::from_iter((run.score > 0).then_some(past)),
    });
}

/// On how many days in a row the daily run has been played. A streak that reached yesterday still
/// stands, as today is not over.
pub fn streak(scores: &SavedScores, today: u64) -> usize {
    let was_played = |day: &u64| !scores.table(&daily_mode(*day)).entries.is_empty();
    let earlier =
        std::iter::successors(calendar::day_before(today), |&day| calendar::day_before(day));
    usize::from(was_played(&today)) + earlier.take_while(was_played).count()
}
