//! All of a player's data as one file, and the merging of such a file into the saved data.

use serde_json::{Map, Value, json};

use super::{
    AllSaves, SavedRun, StoredSet,
    format::{self, DecodeError, Document},
    scores::{AllScores, SCORES_DOCUMENT},
    sets::{SET_PREFIX, SETS_DOCUMENT},
    settings::{self, SETTINGS_DOCUMENT},
};
use crate::{
    app::{Catalogue, Phrase, settings::Settings},
    levels::SetId,
    phrase,
};

pub const MAX_BACKUP_BYTES: u64 = 64_000_000;
/// The one field of the file's JSON object. It holds each document under its name.
const BACKUP_FIELD: &str = "breakout_backup";

/// Why a backup cannot be used.
#[derive(Debug, PartialEq)]
pub enum BackupError {
    NotABackup,
    TooLarge,
    Newer,
    Damaged,
}

/// No backup was made, because it would be too large to restore.
#[derive(Debug, PartialEq)]
pub struct TooLargeToBackUp;

/// How many scores, medals, sets and runs a backup has added.
#[derive(Debug, Default, PartialEq)]
pub struct Restored {
    pub scores: usize,
    pub medals: usize,
    pub sets: usize,
    pub runs: usize,
    /// Runs that were not restored, because each would have replaced another run in progress.
    pub runs_left_out: usize,
}

/// Whether a file is meant to be a backup, even if it is damaged further on.
pub fn is_backup(bytes: &[u8]) -> bool {
    let start = &bytes[..bytes.len().min(64)];
    String::from_utf8_lossy(start).contains(&format!("\"{BACKUP_FIELD}\""))
}

/// The content of a backup file. Each set comes with the text of its levels.
pub struct Backup {
    scores: AllScores,
    settings: Settings,
    sets: Vec<(StoredSet, String)>,
    runs: Vec<SavedRun>,
}

impl Backup {
    /// Reads the whole file first, so that a bad one changes nothing.
    pub fn read(bytes: &[u8]) -> Result<Self, BackupError> {
        if !is_backup(bytes) {
            return Err(BackupError::NotABackup);
        }
        if bytes.len() as u64 > MAX_BACKUP_BYTES {
            return Err(BackupError::TooLarge);
        }
        let field = format::parse(bytes).get_mut(BACKUP_FIELD).map(Value::take);
        let Some(Value::Object(mut documents)) = field else {
            return Err(BackupError::Damaged);
        };
        let scores = take_document(&mut documents, SCORES_DOCUMENT)?;
        let settings = take_document(&mut documents, SETTINGS_DOCUMENT)?;
        let mut backup = Self { scores, settings, sets: Vec::new(), runs: Vec::new() };
        for set in take_document::<Vec<StoredSet>>(&mut documents, SETS_DOCUMENT)? {
            let text = take_document(&mut documents, &format!("{SET_PREFIX}{}", set.id))?;
            backup.sets.push((set, text));
        }
        // Only runs are left.
        for (name, stored) in documents {
            if let Some(run) = decode::<Option<SavedRun>>(&name, stored)? {
                backup.runs.push(run);
            }
        }
        Ok(backup)
    }
}

/// Removes a document from the backup's map, and decodes it.
fn take_document<T: Document>(
    documents: &mut Map<String, Value>,
    name: &str,
) -> Result<T, BackupError> {
    decode(name, documents.remove(name).unwrap_or_default())
}

fn decode<T: Document>(name: &str, stored: Value) -> Result<T, BackupError> {
    format::decode(name, stored).map_err(|error| match error {
        DecodeError::Newer => BackupError::Newer,
        DecodeError::Damaged(_) => BackupError::Damaged,
    })
}

impl AllSaves<'_> {
    /// The text of a backup. It includes changes that the store has refused. It fails if the file
    /// would be too large to restore.
    pub fn back_up(&mut self, settings: &Settings) -> Result<String, TooLargeToBackUp> {
        self.scores.reload();
        self.sets.reload();
        let mut documents = Map::new();
        documents.insert(SCORES_DOCUMENT.into(), format::encode(&self.scores.0.value));
        documents.insert(SETTINGS_DOCUMENT.into(), format::encode(settings));
        documents.insert(SETS_DOCUMENT.into(), format::encode(&self.sets.list()));
        for StoredSet { id, .. } in self.sets.list() {
            let name = self.sets.texts.name_of(&id);
            documents.insert(name, format::encode(self.sets.texts.read(&id)));
        }
        for mode in self.runs.modes_by_recency(&self.scores) {
            let name = self.runs.slots.name_of(&mode);
            let run = self.runs.slots.read(&mode);
            if run.is_some() {
                documents.insert(name, format::encode(run));
            }
        }
        let text = json!({ BACKUP_FIELD: documents }).to_string();
        if text.len() as u64 > MAX_BACKUP_BYTES { Err(TooLargeToBackUp) } else { Ok(text) }
    }

    /// Merges a backup into the saved data. It only adds, and takes nothing away.
    pub fn restore(&mut self, backup: Backup, current_settings: &mut Settings) -> Restored {
        let Backup { mut scores, settings, sets, runs } = backup;
        let mut restored = Restored::default();
        self.scores.reload();
        self.sets.reload();
        settings::merge(current_settings, &settings);

        // Saving puts a set at the front of the list, so going in reverse keeps their order.
        for (mut set, text) in sets.into_iter().rev().filter(|(_, text)| !text.is_empty()) {
            let saved_text = self.sets.text_of(set.id);
            if !saved_text.is_empty() && saved_text != text {
                // The backup has another version of a saved set, so it is restored as a copy. Its
                // cleared levels must not count as cleared in the saved version.
                if let Some(table) = scores.tables.get_mut(&set.id.game_mode()) {
                    table.cleared.clear();
                }
                // The id is not random, so restoring twice makes only one copy.
                set.id = SetId(set.id.0.rotate_left(1) ^ SetId::of(text.as_bytes()).0);
                let name = phrase!("stored-name-restored", name = Phrase::verbatim(&set.name));
                set.name = Catalogue::default().say(&name);
            }
            if self.sets.text_of(set.id).is_empty() {
                self.sets.save(set, text);
                restored.sets += 1;
            }
        }

        for run in runs {
            match self.runs.get(&run.mode) {
                // The same run is saved here, and is at least as far on.
                Some(saved) if saved.id == run.id && !run.is_ahead_of(saved) => {}
                // Another run is in progress here, and it is kept.
                Some(saved) if saved.id != run.id && saved.has_progress() => {
                    restored.runs_left_out += 1;
                }
                _ => {
                    scores.unfinished.push(run.mode.clone());
                    self.runs.write(run);
                    restored.runs += 1;
                }
            }
        }
        let medals_before = self.scores.medal_count();
        restored.scores = self.restore_scores(scores);
        restored.medals = self.scores.medal_count().saturating_sub(medals_before);
        restored
    }

    /// Merges the backup's score tables into the saved ones. Returns the number of new entries.
    fn restore_scores(&mut self, from_backup: AllScores) -> usize {
        let before = self.scores.entry_count();
        self.scores.0.edit(move |saved| {
            for (mode, table) in &from_backup.tables {
                saved.tables.entry(mode.clone()).or_default().merge(table);
            }
            saved.gauntlet.merge(&from_backup.gauntlet);
            for mode in &from_backup.unfinished {
                if !saved.unfinished.contains(mode) {
                    saved.unfinished.push(mode.clone());
                }
            }
        });
        self.scores.entry_count().saturating_sub(before)
    }
}
