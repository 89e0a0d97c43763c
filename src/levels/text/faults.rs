//! What can be wrong with a set's text. `ui/errors/levels.rs` puts it into words.

use crate::levels::Extra;

/// Why a set, or one level of it, cannot be read.
#[derive(Debug, PartialEq)]
pub enum ParseError {
    TooLarge,
    TooManyLevels,
    NotPlainText,
    NoLevel,
    /// One level cannot be read. Lines and levels are counted from 1.
    Broken {
        line: usize,
        level: usize,
        cause: Cause,
    },
}

/// A likely mistake in a level that can still be played.
#[derive(Clone, Debug, PartialEq)]
pub struct Warning {
    pub line: usize,
    pub level: usize,
    pub cause: Cause,
}

/// A set's first warning, and the number of the others.
#[derive(Debug, PartialEq)]
pub struct WarningSummary {
    pub first: Warning,
    pub others: usize,
}

/// What is wrong at one line. Errors and warnings both use it. A `String` here quotes the file, and
/// columns are counted from 1.
#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    /// The file ends in the middle of the level.
    Unfinished,
    /// The format has a tag here, such as `Bricks:`.
    MissingTag {
        tag: &'static str,
        found: String,
    },
    /// This row is below the grid's last.
    ExtraRow(String),
    UnknownBrick {
        symbol: char,
        column: usize,
    },
    UnknownCapsule {
        symbol: char,
        column: usize,
    },
    NotUtf8 {
        column: usize,
    },
    /// These cells are past the row's end.
    LongRow(String),
    /// The row has only this many cells.
    ShortRow(usize),
    /// The level has no grid of capsules.
    NoBonus,
    UnknownExtra(String),
    /// The line does not have the words that its kind takes. This is one that has.
    BadExtra(Extra),
    BadSeconds,
    ExtraLeavesGrid,
    MoversOverlap,
    SecondBoss,
    TooManyExtras,
}

/// A few words of a line, to quote in a message.
pub(super) fn excerpt(line: &str) -> String {
    line.trim().chars().take(20).collect()
}
