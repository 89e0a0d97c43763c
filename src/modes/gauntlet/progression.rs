//! How a gauntlet goes from level to level. Each choice takes a snapshot and returns the next one,
//! so the screens and the simulations share all of it.

use super::{levels::level_for, tiers::Handicap::*};
use crate::rules::{
    court::{Court, LevelStart, Phase, Run, Snapshot, score::MAX_LIVES},
    pieces::paddle,
    powers::{Draft, Route, Upgrade},
};

/// Clearing this level wins the run.
pub const LEVELS: u32 = 12;
const STARTING_LIVES: u32 = 5;
const STARTING_REROLLS: u32 = 2;
/// Each level takes a little off the paddle, so that the danger keeps up with the build.
const FIRST_PADDLE_WIDTH: u32 = 85;
const NARROWING_PER_LEVEL: u32 = 3;
/// A head start makes a serve as fast as it would be so many levels later.
const HEAD_START_WHEN_RICHER: u32 = 10;
/// Without a good reward for speed, a build that breaks bricks faster would score no more.
const HASTE_POINTS: u32 = 1000;
const POINTS_PER_LIFE: u64 = 90_000;

/// What a player can do before a level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Choice {
    Route(Route),
    Take(Upgrade),
    Reroll,
    /// Takes a life in place of an upgrade.
    Decline,
}

/// The level that the run has reached, with its choices still to be made.
pub fn build_level(mut start: LevelStart) -> Snapshot {
    let Run { level, tier, .. } = start.run;
    let mut rerolls = start.draft.rerolls.saturating_add(start.follows_clean_level.into());
    if level == 1 {
        start.run.lives = STARTING_LIVES - Weary.amount_at(tier, 1);
        rerolls = STARTING_REROLLS;
    }
    start.draft = Draft { rerolls, ..Draft::default() };
    lay_out(start, Phase::Preparing)
}

/// The game after a choice. Taking or declining an upgrade makes it ready for its serve.
pub fn choose(game: &Snapshot, choice: Choice) -> Snapshot {
    let mut start = game.start();
    let draft = &mut start.draft;
    match choice {
        Choice::Route(route) => {
            draft.route = Some(route);
            draft.rerolls = draft.rerolls.saturating_add((route == Route::Richer).into());
        }
        Choice::Reroll => {
            draft.rerolls = draft.rerolls.saturating_sub(1);
            draft.draws = draft.draws.saturating_add(1);
        }
        Choice::Take(upgrade) => {
            start.upgrades.take(upgrade);
        }
        Choice::Decline => start.run.lives = (start.run.lives + 1).min(MAX_LIVES),
    }
    let is_ready = matches!(choice, Choice::Take(_) | Choice::Decline);
    lay_out(start, if is_ready { Phase::Serving } else { Phase::Preparing })
}

/// Puts the chosen level on the court. Until one is chosen, the safer one stands there.
fn lay_out(mut start: LevelStart, phase: Phase) -> Snapshot {
    let route = start.draft.route.unwrap_or(Route::Safer);
    let (richness, run) = (u32::from(route == Route::Richer), &mut start.run);
    let Run { level, tier, .. } = *run;
    run.head_start =
        richness * HEAD_START_WHEN_RICHER + Swift.amount_at(tier, 12) + Frantic.amount_at(tier, 16);
    let narrowing = (level - 1).saturating_mul(NARROWING_PER_LEVEL);
    let width = (FIRST_PADDLE_WIDTH - Slim.amount_at(tier, 9)).saturating_sub(narrowing);
    run.paddle_width = f64::from(width).max(*paddle::WIDTHS.start());
    run.haste_points = HASTE_POINTS * (2 + richness) / 2;
    run.points_per_life = if Stingy.is_on_at(tier) { u64::MAX } else { POINTS_PER_LIFE };

    let mut game = Snapshot::of_level(&level_for(&start.run, route), start);
    game.round.phase = phase;
    game
}

/// How many levels a run has cleared.
pub fn levels_cleared(run: &Run, phase: Phase) -> u32 {
    run.level - u32::from(!matches!(phase, Phase::Cleared | Phase::Finished))
}

/// The start of a solo gauntlet, for a simulation.
pub fn first_level(seed: u64, tier: u32, court: Court) -> Snapshot {
    let mut run = Run::new(seed, 1);
    run.tier = tier;
    build_level(LevelStart::new(run, court))
}

/// Takes the safer route and the first offer, as a recorded game does.
pub fn choose_firsts(mut game: Snapshot) -> Snapshot {
    game = choose(&game, Choice::Route(Route::Safer));
    let first = super::offers(&game).first().copied();
    choose(&game, first.map_or(Choice::Decline, Choice::Take))
}
