//! The stored scores of all modes.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    GauntletRecord, LevelRecord, SaveError, SavedRun, ScoreTable, SharedStore,
    format::{Document, readable_items},
    migrations::{self, Migration},
    slot::Slot,
};
use crate::{
    app::{GameMode, settings::Initials},
    rules::court::Phase,
};

pub(super) const SCORES_DOCUMENT: &str = "scores";

/// What that document holds.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct AllScores {
    pub tables: BTreeMap<GameMode, ScoreTable>,
    /// The modes that have a saved run, the one that was played last first.
    pub unfinished: Vec<GameMode>,
    pub gauntlet: GauntletRecord,
}

impl Document for AllScores {
    const MIGRATIONS: &[Migration] = migrations::SCORES;

    fn salvage(stored: &Value) -> Option<Self> {
        let mut tables = BTreeMap::new();
        for (name, table) in stored["tables"].as_object().into_iter().flatten() {
            let Ok(mode) = GameMode::try_from(name.clone()) else { continue };
            let table = ScoreTable {
                entries: readable_items(&table["entries"]),
                furthest_level: u32::deserialize(&table["furthest_level"]).unwrap_or_default(),
                cleared: readable_items(&table["cleared"]).into_iter().collect(),
                records: readable_records(&table["records"]),
            };
            tables.insert(mode, table);
        }
        Some(Self {
            tables,
            unfinished: readable_items(&stored["unfinished"]),
            gauntlet: GauntletRecord::salvage(&stored["gauntlet"]),
        })
    }
}

fn readable_records(records: &Value) -> BTreeMap<u32, LevelRecord> {
    let read = |(level, record): (&String, &Value)| {
        Some((level.parse().ok()?, LevelRecord::deserialize(record).ok()?))
    };
    records.as_object().into_iter().flatten().filter_map(read).collect()
}

/// Each mode's table of scores.
#[derive(Resource)]
pub struct SavedScores(pub(super) Slot<AllScores>);

impl SavedScores {
    pub(super) fn open(store: &SharedStore) -> Self {
        Self(Slot::open(SCORES_DOCUMENT, store))
    }

    /// A mode that has not been played has an empty table.
    pub fn table(&self, mode: &GameMode) -> &ScoreTable {
        self.tables().get(mode).unwrap_or(ScoreTable::EMPTY)
    }

    pub fn tables(&self) -> &BTreeMap<GameMode, ScoreTable> {
        &self.0.value.tables
    }

    pub fn gauntlet_record(&self) -> &GauntletRecord {
        &self.0.value.gauntlet
    }

    pub fn add_to_gauntlet_record(&mut self, news: GauntletRecord) {
        self.0.edit(move |scores| scores.gauntlet.merge(&news));
    }

    pub(super) fn entry_count(&self) -> usize {
        self.tables().values().map(|table| table.entries.len()).sum()
    }

    pub fn medal_count(&self) -> usize {
        let records = self.tables().values().flat_map(|table| table.records.values());
        records.map(|record| record.medals.len()).sum()
    }

    /// Changes a table and saves it. The change may be applied again if saving fails.
    pub fn edit(
        &mut self,
        mode: &GameMode,
        edit: impl Fn(&mut ScoreTable) + Send + Sync + 'static,
    ) {
        let mode = mode.clone();
        self.0.edit(move |scores| edit(scores.tables.entry(mode.clone()).or_default()));
    }

    /// Enters a run's score and progress, and makes its mode the one that was played last.
    pub(super) fn enter(&mut self, saved: &SavedRun, name: Initials) {
        let (id, mode, run) = (saved.id, saved.mode.clone(), saved.snapshot.run);
        let is_cleared = saved.snapshot.round.phase == Phase::Cleared;
        self.0.edit(move |scores| {
            let table = scores.tables.entry(mode.clone()).or_default();
            table.record(id, &run, name);
            table.furthest_level = table.furthest_level.max(run.level);
            if is_cleared {
                table.mark_cleared(run.level);
            }
            scores.unfinished.retain(|other| *other != mode);
            scores.unfinished.insert(0, mode.clone());
        });
    }

    /// Picks up what another window has saved.
    pub fn reload(&mut self) {
        self.0.sync();
    }

    pub(super) fn error(&self) -> Option<&SaveError> {
        self.0.error.as_ref()
    }

    pub(super) fn is_saved(&self) -> bool {
        self.0.is_saved()
    }

    pub fn retry(&mut self) {
        self.0.retry();
    }

    pub fn unsaved_copy(&self) -> Self {
        Self(self.0.unsaved_copy())
    }
}

/// A system for a screen that shows scores, to run before it is spawned.
pub fn reload_scores(mut scores: ResMut<SavedScores>) {
    scores.reload();
}
