//! The upgrades that a run holds, and the numbers that they keep.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::Upgrade;

/// How many times each upgrade has been taken. Each time is one *stack*, and makes it stronger.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Upgrades(BTreeMap<Upgrade, u32>);

impl Upgrades {
    pub fn stacks(&self, upgrade: Upgrade) -> u32 {
        let taken = self.0.get(&upgrade).copied().unwrap_or(0);
        taken.min(upgrade.max_stacks())
    }

    pub fn has(&self, upgrade: Upgrade) -> bool {
        self.stacks(upgrade) > 0
    }

    /// Those with at least one stack, in the order of the table.
    pub fn held(&self) -> impl Iterator<Item = Upgrade> {
        self.0.keys().copied().filter(|&upgrade| self.has(upgrade))
    }

    pub fn is_empty(&self) -> bool {
        self.held().next().is_none()
    }

    /// The fusion that taking this upgrade would complete.
    pub fn fusion_with(&self, upgrade: Upgrade) -> Option<Upgrade> {
        let (fusion, other_part) = upgrade.fusion()?;
        self.has(other_part).then_some(fusion)
    }

    /// Adds one stack, and returns the upgrade that has it. If that completes a fusion, the fusion
    /// replaces both parts, and their further stacks become its own.
    pub fn take(&mut self, upgrade: Upgrade) -> Upgrade {
        let gained = self.fusion_with(upgrade).unwrap_or(upgrade);
        let mut stacks = self.stacks(gained) + 1;
        if gained != upgrade {
            let parts = gained.info().parts.into_iter().flatten();
            stacks += parts.filter_map(|part| self.0.remove(&part)).sum::<u32>().saturating_sub(1);
        }
        self.0.insert(gained, stacks.min(gained.max_stacks()));
        gained
    }
}

/// What each upgrade has counted and done in this run.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tallies(BTreeMap<Upgrade, Tally>);

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    /// How far it has counted toward its next action, or what is left of its stock.
    pub count: u32,
    /// How much it has done of its [`Deed`](super::Deed).
    pub credit: u32,
}

impl Tallies {
    pub fn of(&self, upgrade: Upgrade) -> Tally {
        self.0.get(&upgrade).copied().unwrap_or_default()
    }

    pub(super) fn edit(&mut self, upgrade: Upgrade) -> &mut Tally {
        self.0.entry(upgrade).or_default()
    }
}
