//! The three things that are saved.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{RunId, slot::Document};
use crate::{
    levels::campaign,
    rules::{Snapshot, score::Run},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Initials(pub [char; 3]);

impl Default for Initials {
    fn default() -> Self {
        Self(['A'; 3])
    }
}

impl From<Initials> for String {
    fn from(initials: Initials) -> Self {
        initials.0.iter().collect()
    }
}

impl TryFrom<String> for Initials {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        let letters: Vec<char> = name.chars().collect();
        letters.try_into().map(Self).map_err(|_| "a name has three letters")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub run: RunId,
    pub name: Initials,
    pub score: u64,
    pub level: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Scores {
    /// Best first.
    pub entries: Vec<Entry>,
    pub furthest_level: u32,
}

impl Document for Scores {}

impl Scores {
    pub const PLACES: usize = 10;

    /// Enters a run, or raises the entry that it already has. Of equal scores the older stays ahead.
    pub fn record(&mut self, id: RunId, run: &Run, name: Initials) {
        let earlier = self.place_of(id).map(|place| self.entries[place]);
        if run.score <= earlier.map_or(0, |entry| entry.score) {
            return;
        }
        self.entries.retain(|entry| entry.run != id);
        let name = earlier.map_or(name, |entry| entry.name);
        self.entries.push(Entry { run: id, name, score: run.score, level: run.level });
        self.entries.sort_by_key(|entry| Reverse(entry.score));
        self.entries.truncate(Self::PLACES);
    }

    pub fn rename(&mut self, id: RunId, name: Initials) {
        if let Some(place) = self.place_of(id) {
            self.entries[place].name = name;
        }
    }

    /// Counted from 0.
    pub fn place_of(&self, id: RunId) -> Option<usize> {
        self.entries.iter().position(|entry| entry.run == id)
    }

    pub fn worlds_reached(&self) -> usize {
        campaign::world_of(self.furthest_level.clamp(1, campaign::LAST_LEVEL)) + 1
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub paddle: usize,
    pub muted: bool,
    /// The name that was entered last. A score stands under it until the player gives another.
    pub name: Initials,
}

impl Document for Settings {}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedRun {
    pub id: RunId,
    pub court: Snapshot,
}

impl Document for Option<SavedRun> {
    fn is_sound(&self) -> bool {
        self.as_ref().is_none_or(|run| run.court.is_playable())
    }
}
