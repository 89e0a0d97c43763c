//! What a player has found and done in the gauntlet. None of it makes a run stronger.

use std::{cmp::Reverse, collections::BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{RunId, format::readable_items};
use crate::rules::powers::{Upgrade, Upgrades};

const RUNS_KEPT: usize = 30;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct GauntletRecord {
    /// The upgrades and fusions that have been held.
    pub found: BTreeSet<Upgrade>,
    /// One more than the highest tier that has been won.
    pub tiers_won: u32,
    /// The latest first.
    pub history: Vec<PastRun>,
}

/// A run as far as it got.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PastRun {
    pub id: RunId,
    /// The day on which it was last played, as a number such as 20270131.
    pub day: u64,
    pub seed: u64,
    pub tier: u32,
    pub levels_cleared: u32,
    pub score: u64,
    pub assisted: bool,
    pub upgrades: Upgrades,
}

impl GauntletRecord {
    /// Adds what was done elsewhere, or later. A run that is in both keeps its higher score.
    pub fn merge(&mut self, other: &Self) {
        self.found.extend(&other.found);
        self.tiers_won = self.tiers_won.max(other.tiers_won);
        for theirs in other.history.iter().rev() {
            match self.history.iter_mut().find(|run| run.id == theirs.id) {
                Some(ours) if ours.score <= theirs.score => *ours = theirs.clone(),
                Some(_) => {}
                None => self.history.insert(0, theirs.clone()),
            }
        }
        self.history.sort_by_key(|run| Reverse(run.day));
        self.history.truncate(RUNS_KEPT);
    }

    /// The parts that can still be read of a damaged record.
    pub(super) fn salvage(stored: &Value) -> Self {
        Self {
            found: readable_items(&stored["found"]).into_iter().collect(),
            tiers_won: u32::deserialize(&stored["tiers_won"]).unwrap_or_default(),
            history: readable_items(&stored["history"]),
        }
    }
}
