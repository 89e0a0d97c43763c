//! The words for what goes wrong with saving and with backups.

use crate::{
    app::Phrase,
    phrase,
    storage::{
        SaveError,
        backup::{BackupError, MAX_BACKUP_BYTES, TooLargeToBackUp},
    },
};

const MAX_BACKUP_MEGABYTES: u64 = MAX_BACKUP_BYTES / 1_000_000;

impl From<&SaveError> for Phrase {
    fn from(error: &SaveError) -> Self {
        match error {
            SaveError::System(reason) => {
                phrase!("save-error-system", reason = Phrase::verbatim(reason))
            }
            SaveError::NoHomeFolder => phrase!("save-error-no-home-folder"),
            SaveError::BrowserBlocks => phrase!("save-error-browser-blocks"),
            SaveError::BrowserCannotRead => phrase!("save-error-browser-cannot-read"),
            SaveError::Full => phrase!("save-error-full"),
            SaveError::Newer(name) => phrase!("save-error-newer", name = Phrase::verbatim(name)),
            SaveError::Damaged { name, copy } => phrase!(
                "save-error-damaged",
                name = Phrase::verbatim(name),
                copy = Phrase::verbatim(copy)
            ),
        }
    }
}

impl From<SaveError> for Phrase {
    fn from(error: SaveError) -> Self {
        Self::from(&error)
    }
}

impl From<BackupError> for Phrase {
    fn from(error: BackupError) -> Self {
        match error {
            BackupError::NotABackup => phrase!("backup-error-not-a-backup"),
            BackupError::TooLarge => {
                phrase!("backup-error-too-large", megabytes = MAX_BACKUP_MEGABYTES)
            }
            BackupError::Newer => phrase!("backup-error-newer"),
            BackupError::Damaged => phrase!("backup-error-damaged"),
        }
    }
}

impl From<TooLargeToBackUp> for Phrase {
    fn from(_: TooLargeToBackUp) -> Self {
        phrase!("backup-error-not-made", megabytes = MAX_BACKUP_MEGABYTES)
    }
}
