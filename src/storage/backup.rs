//! All of a player's data as one file, and the merging of such a file into what is here.

use serde_json::{Map, Value, json};
use thiserror::Error;

use super::{
    AllSaves, SavedRun, StoredSet,
    format::{self, DecodeError, Document},
    scores::{AllScores, SCORES_DOCUMENT},
    sets::{SET_PREFIX, SETS_DOCUMENT},
    settings::{self, SETTINGS_DOCUMENT},
};
use crate::{app::settings::Settings, levels::SetId};

pub const MAX_BACKUP_BYTES: u64 = 64_000_000;
/// The one field of the file's JSON object. It holds each document under its name.
const BACKUP_FIELD: &str = "breakout_backup";

/// The messages are written for the player, and follow the file's name.
#[derive(Debug, Error, PartialEq)]
pub enum BackupError {
    #[error("it is not a backup of this game")]
    NotABackup,
    #[error("it is larger than the limit of {} MB", MAX_BACKUP_BYTES / 1_000_000)]
    TooLarge,
    #[error("it is from a newer version of the game")]
    Newer,
    #[error("it is damaged or cut short, so nothing was restored")]
    Damaged,
}

/// How many things a backup has added, and how many of its runs were left out to keep those here.
#[derive(Debug, Default, PartialEq)]
pub struct Restored {
    pub scores: usize,
    pub sets: usize,
    pub runs: usize,
    pub runs_left_out: usize,
}

/// Whether a file is meant to be a backup, even if it is damaged further on.
pub fn is_backup(bytes: &[u8]) -> bool {
    String::from_utf8_lossy(&bytes[..bytes.len().min(64)]).contains(&format!("\"{BACKUP_FIELD}\""))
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
        let Some(Value::Object(mut documents)) =
            format::parse(bytes).get_mut(BACKUP_FIELD).map(Value::take)
        else {
            return Err(BackupError::Damaged);
        };
        let scores = take(&mut documents, SCORES_DOCUMENT)?;
        let settings = take(&mut documents, SETTINGS_DOCUMENT)?;
        let mut backup = Self { scores, settings, sets: Vec::new(), runs: Vec::new() };
        for set in take::<Vec<StoredSet>>(&mut documents, SETS_DOCUMENT)? {
            let text = take(&mut documents, &format!("{SET_PREFIX}{}", set.id))?;
            backup.sets.push((set, text));
        }
        // Only runs are left.
        for stored in documents.into_values() {
            backup.runs.extend(decode::<Option<SavedRun>>(stored)?);
        }
        Ok(backup)
    }
}

fn take<T: Document>(documents: &mut Map<String, Value>, name: &str) -> Result<T, BackupError> {
    decode(documents.remove(name).unwrap_or_default())
}

fn decode<T: Document>(stored: Value) -> Result<T, BackupError> {
    format::decode(stored).map_err(|error| match error {
        DecodeError::Newer => BackupError::Newer,
        DecodeError::Damaged(_) => BackupError::Damaged,
    })
}

impl AllSaves<'_> {
    /// The text of a backup. It includes changes that the store has refused. It fails if the file
    /// would be too large to restore.
    pub fn back_up(&mut self, settings: &Settings) -> Result<String, BackupError> {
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
        if text.len() as u64 > MAX_BACKUP_BYTES { Err(BackupError::TooLarge) } else { Ok(text) }
    }

    /// Adds what the backup has to what is here, and takes nothing away.
    pub fn restore(&mut self, backup: Backup, current_settings: &mut Settings) -> Restored {
        let Backup { mut scores, settings, sets, runs } = backup;
        let mut restored = Restored::default();
        self.scores.reload();
        self.sets.reload();
        settings::merge(current_settings, &settings);

        // Each goes to the front of the list, so the first is added last.
        for (mut set, text) in sets.into_iter().rev().filter(|(_, text)| !text.is_empty()) {
            let ours = self.sets.text_of(set.id);
            if !ours.is_empty() && ours != text {
                // This is another version of a set that is here, and comes back as a copy. The
                // levels that were cleared in it say nothing about ours.
                if let Some(table) = scores.tables.get_mut(&set.id.game_mode()) {
                    table.cleared.clear();
                }
                // The id is not random, so restoring twice makes only one copy.
                set.id = SetId(set.id.0.rotate_left(1) ^ SetId::of(text.as_bytes()).0);
                set.name.push_str(" restored");
            }
            if self.sets.text_of(set.id).is_empty() {
                self.sets.save(set, text);
                restored.sets += 1;
            }
        }

        for run in runs {
            match self.runs.get(&run.mode) {
                Some(ours) if ours.id == run.id && !run.is_ahead_of(ours) => {}
                Some(ours) if ours.id != run.id && ours.has_progress() => {
                    restored.runs_left_out += 1
                }
                _ => {
                    scores.unfinished.push(run.mode.clone());
                    self.runs.write(run);
                    restored.runs += 1;
                }
            }
        }
        restored.scores = self.restore_scores(scores);
        restored
    }

    /// Returns the number of new entries.
    fn restore_scores(&mut self, theirs: AllScores) -> usize {
        let before = self.scores.entry_count();
        self.scores.0.edit(move |ours| {
            for (mode, table) in &theirs.tables {
                ours.tables.entry(mode.clone()).or_default().merge(table);
            }
            for mode in &theirs.unfinished {
                if !ours.unfinished.contains(mode) {
                    ours.unfinished.push(mode.clone());
                }
            }
        });
        self.scores.entry_count().saturating_sub(before)
    }
}
