//! The best scores.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use serde::{Deserialize, Serialize};

use super::RunId;
use crate::{
    levels::{Course, campaign},
    rules::score::Run,
    settings::Initials,
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub run: RunId,
    pub name: Initials,
    pub score: u64,
    pub level: u32,
    pub assisted: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Records {
    pub tables: BTreeMap<Course, Scores>,
    /// The courses that have a saved run, the one played last first.
    pub unfinished: Vec<Course>,
}

/// What has been achieved on one course.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Scores {
    /// Best first. More are kept than shown, so that a run which turns to assists gives back the
    /// place that it took.
    pub entries: Vec<Entry>,
    pub furthest_level: u32,
    /// The numbers of the levels that have been cleared.
    pub cleared: BTreeSet<u32>,
}

impl Scores {
    pub const PLACES: usize = 10;
    pub(super) const NONE: &Self =
        &Self { entries: Vec::new(), furthest_level: 0, cleared: BTreeSet::new() };

    /// Enters a run, or updates the entry that it has. Of equal scores the older stays ahead.
    pub fn record(&mut self, id: RunId, run: &Run, name: Initials) {
        let &Run { score, level, assisted, .. } = run;
        match self.entries.iter_mut().find(|entry| entry.run == id) {
            // Only a rewind can lower a score.
            Some(entry) if !assisted && (score, level) <= (entry.score, entry.level) => return,
            Some(entry) if score == entry.score => *entry = Entry { level, assisted, ..*entry },
            earlier => {
                let name = earlier.map_or(name, |entry| entry.name);
                self.entries.retain(|entry| entry.run != id);
                self.entries.extend((score > 0).then_some(Entry {
                    run: id,
                    name,
                    score,
                    level,
                    assisted,
                }));
            }
        }
        self.entries.sort_by_key(|entry| Reverse(entry.score));
        self.entries = self.best(2 * Self::PLACES, Self::PLACES);
    }

    /// Adds what was achieved elsewhere. A run that is in both keeps its higher score.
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
    }

    /// The best of each kind, up to these numbers, in order.
    fn best(&self, unassisted: usize, assisted: usize) -> Vec<Entry> {
        let mut room = [unassisted, assisted];
        let mut best = self.entries.clone();
        best.retain(|entry| {
            let room = &mut room[usize::from(entry.assisted)];
            room.checked_sub(1).inspect(|&left| *room = left).is_some()
        });
        best
    }

    /// Assisted runs get only the places that unassisted ones leave free.
    pub fn top_ten(&self) -> Vec<Entry> {
        let unassisted = self.best(Self::PLACES, 0).len();
        self.best(unassisted, Self::PLACES - unassisted)
    }

    pub fn assisted_ten(&self) -> Vec<Entry> {
        self.best(0, Self::PLACES)
    }

    pub fn qualifies(&self, id: RunId) -> bool {
        self.best(Self::PLACES, Self::PLACES).iter().any(|entry| entry.run == id)
    }

    /// A run's place in the top ten, counted from 0.
    pub fn place_of(&self, id: RunId) -> Option<usize> {
        self.top_ten().iter().position(|entry| entry.run == id)
    }

    pub fn rename(&mut self, id: RunId, name: Initials) {
        self.entries.iter_mut().filter(|entry| entry.run == id).for_each(|entry| entry.name = name);
    }

    pub fn worlds_reached(&self) -> usize {
        campaign::world_of(self.furthest_level.clamp(1, campaign::LAST_LEVEL)) + 1
    }
}
