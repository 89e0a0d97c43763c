//! One mode's best scores, and how far the player has come in it.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use serde::{Deserialize, Serialize};

use super::{LevelRecord, RunId};
use crate::{app::settings::Initials, rules::court::Run};

/// One run's line in a table.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ScoreEntry {
    pub run: RunId,
    pub name: Initials,
    pub score: u64,
    pub level: u32,
    pub assisted: bool,
}

/// What has been achieved in one mode.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ScoreTable {
    /// Best first. More are kept than shown, because a run can lose its place by switching on an
    /// assist, and then the entry that it pushed out comes back.
    pub entries: Vec<ScoreEntry>,
    pub furthest_level: u32,
    /// The numbers of the levels that have been cleared.
    pub cleared: BTreeSet<u32>,
    /// The medals and best times, by level. Only the campaign and its bosses have them.
    pub records: BTreeMap<u32, LevelRecord>,
}

impl ScoreTable {
    /// How many entries a table shows.
    pub const PLACES: usize = 10;
    pub(super) const EMPTY: &Self = &Self {
        entries: Vec::new(),
        furthest_level: 0,
        cleared: BTreeSet::new(),
        records: BTreeMap::new(),
    };

    /// Enters a run, or updates the entry that it has. Of equal scores, the older stays ahead.
    pub fn record(&mut self, id: RunId, run: &Run, name: Initials) {
        let mut new = ScoreEntry {
            run: id,
            name,
            score: run.score,
            level: run.level,
            assisted: run.assisted,
        };
        match self.entries.iter().position(|entry| entry.run == id) {
            None => self.entries.push(new),
            Some(index) => {
                let old = self.entries[index];
                // A run can go backward only by a rewind, which is an assist. Otherwise this is
                // an older copy of the run, from another window.
                if !new.assisted && (new.score, new.level) <= (old.score, old.level) {
                    return;
                }
                new.name = old.name;
                if new.score == old.score {
                    self.entries[index] = new;
                } else {
                    // It goes behind the entries that reached its new score earlier.
                    self.entries.remove(index);
                    self.entries.push(new);
                }
            }
        }
        self.entries.retain(|entry| entry.score > 0);
        self.entries.sort_by_key(|entry| Reverse(entry.score));
        self.entries = self.best(2 * Self::PLACES, Self::PLACES);
    }

    /// Adds what was achieved elsewhere. A run that is in both tables keeps its higher score.
    pub fn merge(&mut self, other: &Self) {
        for &theirs in &other.entries {
            match self.entries.iter_mut().find(|entry| entry.run == theirs.run) {
                Some(ours) if ours.score < theirs.score => *ours = theirs,
                Some(_) => {}
                None => self.entries.push(theirs),
            }
        }
        self.entries.sort_by_key(|entry| Reverse(entry.score));
        self.furthest_level = self.furthest_level.max(other.furthest_level);
        self.cleared.extend(&other.cleared);
        for (&level, record) in &other.records {
            self.add_record(level, record);
        }
    }

    /// Notes that a level is won, which also reaches the next.
    pub fn mark_cleared(&mut self, level: u32) {
        self.cleared.insert(level);
        self.furthest_level = self.furthest_level.max(level.saturating_add(1));
    }

    pub fn add_record(&mut self, level: u32, record: &LevelRecord) {
        self.records.entry(level).or_insert_with(|| record.clone()).merge(record);
    }

    /// The best entries in order, with at most these numbers of unassisted and of assisted ones.
    fn best(&self, mut unassisted: usize, mut assisted: usize) -> Vec<ScoreEntry> {
        let mut best = Vec::new();
        for &entry in &self.entries {
            let places_left = if entry.assisted { &mut assisted } else { &mut unassisted };
            if *places_left > 0 {
                *places_left -= 1;
                best.push(entry);
            }
        }
        best
    }

    /// Assisted runs get only the places that unassisted ones leave free.
    pub fn top_ten(&self) -> Vec<ScoreEntry> {
        let unassisted = self.best(Self::PLACES, 0).len();
        self.best(unassisted, Self::PLACES - unassisted)
    }

    pub fn assisted_ten(&self) -> Vec<ScoreEntry> {
        self.best(0, Self::PLACES)
    }

    /// Whether a run is among the best ten of its kind, assisted or not.
    pub fn qualifies(&self, id: RunId) -> bool {
        self.best(Self::PLACES, Self::PLACES).iter().any(|entry| entry.run == id)
    }

    /// A run's place in the top ten, counted from 0.
    pub fn place_of(&self, id: RunId) -> Option<usize> {
        self.top_ten().iter().position(|entry| entry.run == id)
    }

    pub fn rename(&mut self, id: RunId, name: Initials) {
        if let Some(entry) = self.entries.iter_mut().find(|entry| entry.run == id) {
            entry.name = name;
        }
    }
}
