//! What can go wrong with a stored document.

use std::io::{self, ErrorKind};

/// Why a document is not saved, or was not read in full. `ui/errors/storage.rs` puts it into words.
#[derive(Clone, Debug, PartialEq)]
pub enum SaveError {
    /// The operating system has refused, with this message of its own.
    System(String),
    NoHomeFolder,
    BrowserBlocks,
    BrowserCannotRead,
    Full,
    /// A later version of the game wrote the document with this name.
    Newer(String),
    /// The damaged document is kept under the name `copy`.
    Damaged {
        name: String,
        copy: String,
    },
}

impl From<io::Error> for SaveError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
                Self::Full
            }
            _ => Self::System(error.to_string()),
        }
    }
}
