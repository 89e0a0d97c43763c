//! The gauntlet: eight generated levels, with an upgrade to choose after each but the last.

use rand::seq::SliceRandom;

use super::{
    Snapshot,
    dice::Dice,
    effects::Effects,
    score::{MOST_LIVES, Run},
    upgrades::Upgrade,
};
use crate::levels::generate;

pub const LEVELS: u32 = 8;
const OFFERS: usize = 3;
const STARTING_LIVES: u32 = 5;
const FIRST_DEPTH: u32 = 9;
const DEPTH_PER_LEVEL: u32 = 3;

pub fn start(seed: u64) -> Snapshot {
    let mut run = Run::new(seed, 1);
    run.lives = STARTING_LIVES;
    court(run, Effects::default())
}

/// The level after a cleared one, which also gives a life.
pub fn next(cleared: &Snapshot, pick: Option<Upgrade>) -> Snapshot {
    let (mut run, mut effects) = (cleared.run.after(&cleared.round), cleared.effects.clone());
    run.lives = (run.lives + 1).min(MOST_LIVES);
    pick.into_iter().for_each(|upgrade| effects.take(upgrade));
    court(run, effects)
}

fn court(run: Run, effects: Effects) -> Snapshot {
    let level = generate(run.seed, FIRST_DEPTH + (run.level.min(LEVELS) - 1) * DEPTH_PER_LEVEL);
    Snapshot { effects, ..Snapshot::of_level(&level, run) }
}

/// They depend on the seed and the level alone, except that none is offered past its most stacks.
pub fn offers(run: &Run, effects: &Effects) -> Vec<Upgrade> {
    let mut offers = Upgrade::ALL.to_vec();
    offers.shuffle(&mut *Dice::for_level(!run.seed, run.level));
    offers.retain(|&upgrade| effects.stacks(upgrade) < upgrade.row().most_stacks);
    offers.truncate(OFFERS);
    offers
}
