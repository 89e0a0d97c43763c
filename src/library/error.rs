//! What can go wrong with loading or importing a set, and the words for it.

use std::{io, path::PathBuf};

use crate::{
    app::Phrase,
    levels::text::{self, ParseError},
    phrase,
};

/// Why a set cannot be loaded or imported.
#[derive(Debug)]
pub enum SetError {
    /// An installed set's file cannot be opened.
    Unreadable { path: PathBuf, error: io::Error },
    /// An installed set's file has a mistake.
    Invalid { path: PathBuf, error: ParseError },
    /// A stored set's levels are gone.
    Missing,
    /// The storage is too full for a new set.
    NoRoom { name: String, kilobytes: usize },
}

impl From<SetError> for Phrase {
    fn from(error: SetError) -> Self {
        match error {
            SetError::Unreadable { path, error } => {
                in_file(path.display(), Phrase::verbatim(error))
            }
            SetError::Invalid { path, error } => in_file(path.display(), error),
            SetError::Missing => phrase!("set-error-missing"),
            SetError::NoRoom { name, kilobytes } => phrase!(
                "set-error-no-room",
                name = Phrase::verbatim(name),
                kilobytes = Phrase::verbatim(kilobytes)
            ),
        }
    }
}

/// A code or a link was pasted into the web page on a screen that does not open it.
#[derive(Debug, PartialEq)]
pub struct PasteRefused;

impl From<PasteRefused> for Phrase {
    fn from(_: PasteRefused) -> Self {
        phrase!("set-error-paste-refused")
    }
}

/// A message that starts with a file's name, which is made fit to show.
pub fn about_file(name: &str, message: impl Into<Phrase>) -> Phrase {
    in_file(text::tidy_label(name), message)
}

fn in_file(file: impl ToString, message: impl Into<Phrase>) -> Phrase {
    let message: Phrase = message.into();
    phrase!("set-error-in-file", file = Phrase::verbatim(file), message = message)
}
