//! A gauntlet's levels, and the upgrades that it offers between them.

use rand::seq::SliceRandom;

use crate::{
    levels::generate,
    rules::{
        court::{Court, Dice, LevelStart, Run, Snapshot, score::MAX_LIVES},
        powers::{Upgrade, Upgrades},
    },
};

pub const LEVELS: u32 = 8;
const OFFERS: usize = 3;
const STARTING_LIVES: u32 = 5;
/// The generator's depth, which sets how hard a level is.
const FIRST_DEPTH: u32 = 9;
const DEPTH_PER_LEVEL: u32 = 3;

/// Builds the level that the run has reached, or gives `None` after the last. Each level after
/// the first adds a life.
pub fn build_level(mut start: LevelStart) -> Option<Snapshot> {
    let Run { seed, level, lives, .. } = start.run;
    if level > LEVELS {
        return None;
    }
    start.run.lives = if level == 1 { STARTING_LIVES } else { (lives + 1).min(MAX_LIVES) };
    Some(Snapshot::of_level(&generate(seed, FIRST_DEPTH + (level - 1) * DEPTH_PER_LEVEL), start))
}

/// The start of a solo gauntlet, for a simulation.
pub fn first_level(seed: u64, court: Court) -> Snapshot {
    build_level(LevelStart::new(Run::new(seed, 1), court)).expect("a gauntlet has a first level")
}

/// The level after a cleared one with this upgrade taken, for a simulation.
pub fn next_level(cleared: &Snapshot, upgrade: Option<Upgrade>) -> Option<Snapshot> {
    let mut start = cleared.next_start();
    if let Some(upgrade) = upgrade {
        start.upgrades.take(upgrade);
    }
    build_level(start)
}

/// The upgrades to choose from after the run's level. They depend only on the seed and the level,
/// except that one which is held with all its stacks is passed over.
pub fn offers(run: &Run, held: &Upgrades) -> Vec<Upgrade> {
    let mut offers = Upgrade::ALL.to_vec();
    // The seed's bits are flipped, so that these dice differ from those of the level itself.
    offers.shuffle(&mut *Dice::for_level(!run.seed, run.level));
    offers.retain(|&upgrade| held.stacks(upgrade) < upgrade.info().max_stacks);
    offers.truncate(OFFERS);
    offers
}
