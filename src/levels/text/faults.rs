//! What can be wrong with a set's text. The messages are written for the person who made the set.

use thiserror::Error;

use super::{MAX_SET_BYTES, MAX_SET_LEVELS};
use crate::levels::{COLUMNS, ROWS};

/// Why a set, or one level of it, cannot be read.
#[derive(Debug, Error, PartialEq)]
pub enum SetError {
    #[error("it is larger than the limit of {} MB", MAX_SET_BYTES / 1_000_000)]
    TooLarge,
    #[error("it has more than the limit of {MAX_SET_LEVELS} levels")]
    TooManyLevels,
    #[error("it is not plain text: save it as text, in UTF-8")]
    NotPlainText,
    #[error("it has no level: each one starts with a line that reads \"Level:\"")]
    NoLevel,
    #[error("line {line}, level {level}: {cause}")]
    Broken { line: usize, level: usize, cause: Cause },
}

/// A likely mistake in a level that can still be played.
#[derive(Debug, Error, PartialEq)]
#[error("line {line}, level {level}: {cause}")]
pub struct Warning {
    pub line: usize,
    pub level: usize,
    pub cause: Cause,
}

/// What is wrong at one line. Errors and warnings both use it.
#[derive(Debug, Error, PartialEq)]
pub enum Cause {
    #[error("the file ends in the middle of the level")]
    Unfinished,
    #[error("expected \"{tag}\" here, and found {found:?}")]
    MissingTag { tag: &'static str, found: String },
    #[error("{0:?} is below the last row (a grid has {ROWS})")]
    ExtraRow(String),
    #[error("{symbol:?} in column {column} is not a kind of {kind}")]
    UnknownSymbol { symbol: char, column: usize, kind: &'static str },
    #[error("column {0} has a character that is not UTF-8: type it again, or save as UTF-8")]
    NotUtf8(usize),
    #[error("{0:?} is left out, because a row has {COLUMNS} cells")]
    LongRow(String),
    #[error("the row has {0} cells of {COLUMNS}, so it is filled up on the right")]
    ShortRow(usize),
    #[error("the level has no \"Bonus:\" part, so it has no capsules")]
    NoBonus,
}

/// A few words of a line, to quote in a message.
pub(super) fn excerpt(line: &str) -> String {
    line.trim().chars().take(20).collect()
}
