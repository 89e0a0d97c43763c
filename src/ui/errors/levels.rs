//! The words for what is wrong with a set's text or a level's code.
//!
//! The command line prints these too, so a number that can pass 999 is given verbatim, with no
//! commas.

use std::fmt::Debug;

use crate::{
    app::Phrase,
    levels::{
        COLUMNS, EXTRA_SECONDS, MAX_EXTRAS, ROWS,
        share::{CodeError, MAX_CODE_BYTES},
        text::{Cause, MAX_SET_BYTES, MAX_SET_LEVELS, ParseError, Warning, WarningSummary},
    },
    phrase,
};

impl From<ParseError> for Phrase {
    fn from(error: ParseError) -> Self {
        match error {
            ParseError::TooLarge => {
                phrase!("level-error-too-large", megabytes = MAX_SET_BYTES / 1_000_000)
            }
            ParseError::TooManyLevels => {
                phrase!("level-error-too-many-levels", limit = Phrase::verbatim(MAX_SET_LEVELS))
            }
            ParseError::NotPlainText => phrase!("level-error-not-plain-text"),
            ParseError::NoLevel => phrase!("level-error-no-level"),
            ParseError::Broken { line, level, cause } => at_line(line, level, cause),
        }
    }
}

impl From<Warning> for Phrase {
    fn from(warning: Warning) -> Self {
        at_line(warning.line, warning.level, warning.cause)
    }
}

impl From<WarningSummary> for Phrase {
    fn from(WarningSummary { first, others }: WarningSummary) -> Self {
        if others == 0 {
            first.into()
        } else {
            phrase!("level-error-and-more", first = first, others = Phrase::verbatim(others))
        }
    }
}

impl From<Cause> for Phrase {
    fn from(cause: Cause) -> Self {
        let columns = COLUMNS as u32;
        match cause {
            Cause::Unfinished => phrase!("level-error-unfinished"),
            Cause::MissingTag { tag, found } => {
                phrase!("level-error-missing-tag", tag = quoted(tag), found = quoted(found))
            }
            Cause::ExtraRow(row) => {
                phrase!("level-error-extra-row", row = quoted(row), rows = ROWS as u32)
            }
            Cause::UnknownBrick { symbol, column } => {
                phrase!("level-error-unknown-brick", symbol = quoted(symbol), column = column)
            }
            Cause::UnknownCapsule { symbol, column } => {
                phrase!("level-error-unknown-capsule", symbol = quoted(symbol), column = column)
            }
            Cause::NotUtf8 { column } => phrase!("level-error-not-utf8", column = column),
            Cause::LongRow(excess) => {
                phrase!("level-error-long-row", excess = quoted(excess), columns = columns)
            }
            Cause::ShortRow(cells) => {
                phrase!("level-error-short-row", cells = cells, columns = columns)
            }
            Cause::NoBonus => phrase!("level-error-no-bonus"),
            Cause::UnknownExtra(word) => phrase!("level-error-unknown-extra", word = quoted(word)),
            Cause::BadExtra(example) => {
                phrase!("level-error-bad-extra", example = quoted(example.to_string()))
            }
            Cause::BadSeconds => phrase!(
                "level-error-bad-seconds",
                least = *EXTRA_SECONDS.start(),
                most = *EXTRA_SECONDS.end()
            ),
            Cause::ExtraLeavesGrid => phrase!("level-error-extra-leaves-grid"),
            Cause::MoversOverlap => phrase!("level-error-movers-overlap"),
            Cause::SecondBoss => phrase!("level-error-second-boss"),
            Cause::TooManyExtras => phrase!("level-error-too-many-extras", most = MAX_EXTRAS),
        }
    }
}

impl From<CodeError> for Phrase {
    fn from(error: CodeError) -> Self {
        match error {
            CodeError::TooLong => {
                phrase!("code-error-too-long", limit = Phrase::verbatim(MAX_CODE_BYTES))
            }
            CodeError::NotACode => phrase!("code-error-not-a-code"),
            CodeError::Newer => phrase!("code-error-newer"),
            CodeError::Damaged => phrase!("code-error-damaged"),
        }
    }
}

fn at_line(line: usize, level: usize, cause: Cause) -> Phrase {
    phrase!(
        "level-error-at-line",
        line = Phrase::verbatim(line),
        level = Phrase::verbatim(level),
        cause = cause
    )
}

/// Text from a file, in quotation marks and with its control characters escaped.
fn quoted(text: impl Debug) -> Phrase {
    Phrase::verbatim(format!("{text:?}"))
}
