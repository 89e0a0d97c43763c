//! Which upgrades are offered. That depends on the run alone, and never on what a player has found.

use rand::seq::IndexedRandom;

use super::tiers::Handicap;
use crate::rules::{
    court::{Dice, Snapshot},
    powers::{Upgrade, Upgrades},
};

const OFFERS: u32 = 3;
/// The most upgrades that a run can hold. A fusion frees a place.
pub const PLACES: usize = 10;
/// Against 1 for any other, these make an upgrade likelier, so that a build can grow.
const WEIGHT_PER_KIN: u32 = 1;
const WEIGHT_OF_A_STACK: u32 = 2;
const WEIGHT_OF_A_FUSION: u32 = 8;

/// The upgrades to choose from now. There are fewer when the build is nearly complete.
pub fn offers(game: &Snapshot) -> Vec<Upgrade> {
    let Snapshot { run, upgrades: held, draft, .. } = game;
    // The seed's bits are flipped, so that these dice differ from those of the level itself.
    let mut dice = Dice::for_level(!run.seed ^ u64::from(draft.draws).rotate_right(8), run.level);
    let mut left: Vec<Upgrade> =
        Upgrade::ALL.iter().copied().filter(|&upgrade| can_be_offered(upgrade, held)).collect();
    let draw = |_| {
        let drawn = *left.choose_weighted(&mut *dice, |&upgrade| weight(upgrade, held)).ok()?;
        left.retain(|&upgrade| upgrade != drawn);
        Some(drawn)
    };
    (0..OFFERS - Handicap::Meagre.amount_at(run.tier, 1)).map_while(draw).collect()
}

fn can_be_offered(upgrade: Upgrade, held: &Upgrades) -> bool {
    if held.fusion_with(upgrade).is_some() {
        return true;
    }
    if held.has(upgrade) {
        return held.stacks(upgrade) < upgrade.max_stacks();
    }
    let is_used_up = upgrade.fusion().is_some_and(|(fusion, _)| held.has(fusion));
    let has_place = held.held().count() < PLACES;
    has_place && !upgrade.is_fusion() && !is_used_up && upgrade.can_work_with(held)
}

fn weight(upgrade: Upgrade, held: &Upgrades) -> u32 {
    let kin = held.held().filter(|other| other.info().family == upgrade.info().family).count();
    1 + WEIGHT_PER_KIN * kin as u32
        + WEIGHT_OF_A_STACK * u32::from(held.has(upgrade))
        + WEIGHT_OF_A_FUSION * u32::from(held.fusion_with(upgrade).is_some())
}
