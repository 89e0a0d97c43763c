//! What can go wrong with a stored document.

use std::io::{self, ErrorKind};

use thiserror::Error;

/// The messages are written for the player.
#[derive(Clone, Debug, Error, PartialEq)]
pub enum SaveError {
    #[error("Changes are not being saved: {0}.")]
    Unavailable(String),
    #[error("Changes are not being saved: the storage is full.")]
    Full,
    #[error(
        "\"{0}\" was saved by a newer version. It is left alone, and changes to it are not saved."
    )]
    Newer(String),
    #[error("The saved \"{name}\" could not be read in full. It is kept as \"{copy}\".")]
    Damaged { name: String, copy: String },
}

impl From<io::Error> for SaveError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
                Self::Full
            }
            _ => Self::Unavailable(error.to_string()),
        }
    }
}
