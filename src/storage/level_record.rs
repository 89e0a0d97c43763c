//! The best that a player has done on one level.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

/// Something to aim for on a level, besides clearing it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Medal {
    NoLifeLost,
    UnderPar,
    Combo,
}

/// The medals from all of a level's wins, and its best time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LevelRecord {
    pub medals: BTreeSet<Medal>,
    pub best_ticks: u32,
    /// Whether that time was made with an assist.
    pub assisted: bool,
}

impl LevelRecord {
    /// Adds another win. As in the tables, any time with no assist beats any with one.
    pub fn merge(&mut self, other: &Self) {
        self.medals.extend(&other.medals);
        (self.assisted, self.best_ticks) =
            (self.assisted, self.best_ticks).min((other.assisted, other.best_ticks));
    }
}
