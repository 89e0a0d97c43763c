//! All of a player's data as one file, and the merging of such a file into what is here.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Map, Value, json};
use thiserror::Error;

use super::{
    Records, SavedRun, Saves, StoredSet,
    format::{self, Document, Unreadable},
    progress::run_document,
    settings,
};
use crate::{
    levels::{Course, SetId},
    settings::Settings,
};

pub const MAX_BACKUP_BYTES: u64 = 64_000_000;
/// The file's one field. It holds each document under its name.
const MARK: &str = "breakout_backup";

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

/// How many things a backup has added, and how many of its runs gave way to those that were here.
#[derive(Debug, Default, PartialEq)]
pub struct Restored {
    pub scores: usize,
    pub sets: usize,
    pub runs: usize,
    pub runs_left_out: usize,
}

/// Whether a file is meant to be a backup, even if it is damaged further on.
pub fn is_backup(bytes: &[u8]) -> bool {
    String::from_utf8_lossy(&bytes[..bytes.len().min(64)]).contains(&format!("\"{MARK}\""))
}

pub struct Backup {
    records: Records,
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
            format::parse(bytes).get_mut(MARK).map(Value::take)
        else {
            return Err(BackupError::Damaged);
        };
        let (records, settings) =
            (take(&mut documents, "scores")?, take(&mut documents, "settings")?);
        let mut backup = Self { records, settings, sets: Vec::new(), runs: Vec::new() };
        for set in take::<Vec<StoredSet>>(&mut documents, "sets")? {
            let text = take(&mut documents, &Course::Set(set.id).to_string())?;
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
        Unreadable::Newer => BackupError::Newer,
        Unreadable::Damaged(_) => BackupError::Damaged,
    })
}

impl Saves {
    /// The text of a backup. It also holds what the store has refused. One that could not be
    /// restored is not made.
    pub fn back_up(&mut self, settings: &Settings) -> Result<String, BackupError> {
        self.reread();
        let mut documents = BTreeMap::from([
            ("scores".to_owned(), format::encode(self.records())),
            ("settings".to_owned(), format::encode(settings)),
            ("sets".to_owned(), format::encode(&self.sets())),
        ]);
        for StoredSet { id, .. } in self.sets() {
            let text = self.text_of(id).to_owned();
            documents.insert(Course::Set(id).to_string(), format::encode(&text));
        }
        let stored = self.store.names().unwrap_or_default().into_iter();
        let stored =
            stored.filter_map(|name| name.strip_prefix("run-")?.to_owned().try_into().ok());
        for course in stored.chain(self.runs.keys().copied()).collect::<BTreeSet<Course>>() {
            if let Some(run) = self.run_of(course) {
                documents.insert(run_document(course), format::encode(&Some(run.clone())));
            }
        }
        let text = json!({ MARK: documents }).to_string();
        if text.len() as u64 > MAX_BACKUP_BYTES { Err(BackupError::TooLarge) } else { Ok(text) }
    }

    /// Adds what the backup has to what is here, and takes nothing away.
    pub fn restore(&mut self, backup: Backup, chosen: &mut Settings) -> Restored {
        let Backup { mut records, settings, sets, runs } = backup;
        let mut restored = Restored::default();
        self.reread();
        settings::merge(chosen, &settings);
        // The latest is first in the list, so it is added last.
        for (set, text) in sets.into_iter().rev().filter(|(_, text)| !text.is_empty()) {
            let course = Course::Set(set.id);
            let has_other_levels = self.has_other_levels(set.id, &text);
            // What was cleared there says nothing about the levels that are here.
            if let Some(scores) = records.tables.get_mut(&course).filter(|_| has_other_levels) {
                scores.cleared.clear();
            }
            restored.sets += usize::from(self.restore_set(set, text, has_other_levels));
        }
        for run in runs {
            match self.run_of(run.course) {
                Some(ours) if ours.id == run.id && !run.is_ahead_of(ours) => {}
                Some(ours) if ours.id != run.id && ours.has_progress() => {
                    restored.runs_left_out += 1
                }
                _ => {
                    records.unfinished.push(run.course);
                    self.write_run(run);
                    restored.runs += 1;
                }
            }
        }
        restored.scores = self.restore_records(records);
        restored
    }

    fn has_other_levels(&mut self, id: SetId, text: &str) -> bool {
        let ours = self.text_of(id);
        !ours.is_empty() && ours != text
    }

    /// Says whether the set is new here. Another version of one that is here becomes a copy.
    fn restore_set(&mut self, mut set: StoredSet, text: String, as_a_copy: bool) -> bool {
        if as_a_copy {
            // The same backup always leads to the same copy.
            set.id = SetId(set.id.0.rotate_left(1) ^ SetId::of(text.as_bytes()).0);
            set.name.push_str(" restored");
        }
        let is_new = self.text_of(set.id).is_empty();
        if is_new {
            self.keep_set(set, text);
        }
        is_new
    }

    /// Gives the number of new scores.
    fn restore_records(&mut self, theirs: Records) -> usize {
        let count = |records: &Records| records.tables.values().map(|it| it.entries.len()).sum();
        let before: usize = count(self.records());
        self.records.edit(&*self.store, move |ours| {
            for (&course, scores) in &theirs.tables {
                ours.tables.entry(course).or_default().merge(scores);
            }
            for course in &theirs.unfinished {
                if !ours.unfinished.contains(course) {
                    ours.unfinished.push(*course);
                }
            }
        });
        count(self.records()).saturating_sub(before)
    }
}
