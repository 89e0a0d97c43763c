//! The upgrades that a run holds, and the numbers that they keep.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::rules::powers::Upgrade;

/// How many times each upgrade has been taken. Each time is one *stack*, and makes it stronger.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Upgrades(BTreeMap<Upgrade, u32>);

impl Upgrades {
    pub fn stacks(&self, upgrade: Upgrade) -> u32 {
        let taken = self.0.get(&upgrade).copied().unwrap_or(0);
        taken.min(upgrade.info().max_stacks)
    }

    /// Those with at least one stack, in the order of the table.
    pub fn held(&self) -> impl Iterator<Item = Upgrade> {
        self.0.keys().copied().filter(|&upgrade| self.stacks(upgrade) > 0)
    }

    pub fn is_empty(&self) -> bool {
        self.held().next().is_none()
    }

    /// Adds one stack.
    pub fn take(&mut self, upgrade: Upgrade) {
        self.0.insert(upgrade, self.stacks(upgrade) + 1);
    }
}

/// One number for each upgrade to remember from tick to tick. Each starts a level at 0.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct UpgradeCounters(BTreeMap<Upgrade, u32>);

impl UpgradeCounters {
    pub(super) fn of(&mut self, upgrade: Upgrade) -> &mut u32 {
        self.0.entry(upgrade).or_default()
    }
}
