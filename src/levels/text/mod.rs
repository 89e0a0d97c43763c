//! Reads and writes level sets in the LBreakout text format, which `docs/levels.md` describes.

mod extras;
mod faults;
mod grid;
mod reader;
mod writer;

pub use faults::{Cause, ParseError, Warning, WarningSummary};
pub(super) use writer::{brick_rows, capsule_rows, extras_part, write_level};
pub use writer::{write_plain_set, write_set};

use super::Level;

/// Fifty times the largest set that players are known to have made.
pub const MAX_SET_BYTES: u64 = 8_000_000;
/// More than a file of that size can hold when its grids are written out in full.
pub const MAX_SET_LEVELS: usize = 15_000;
/// The longest name or author that a level can have.
const MAX_LABEL_CHARS: usize = 100;

/// The levels of a file, and the warnings about them.
#[derive(Debug, Default, PartialEq)]
pub struct ParsedSet {
    pub levels: Vec<Level>,
    pub warnings: Vec<Warning>,
}

impl ParsedSet {
    /// The first warning and the number of the others, if there is any.
    pub fn warning(&self) -> Option<WarningSummary> {
        let (first, others) = self.warnings.split_first()?;
        Some(WarningSummary { first: first.clone(), others: others.len() })
    }
}

/// Reads a whole file, and stops at its first error.
pub fn parse_file(bytes: &[u8]) -> Result<ParsedSet, ParseError> {
    let mut set = ParsedSet::default();
    for result in read_each(&from_bytes(bytes)?) {
        let (level, warnings) = result?;
        set.levels.push(level);
        set.warnings.extend(warnings);
    }
    Ok(set)
}

/// Reads a text that the game itself has written. There is no limit on its bytes, and warnings are
/// dropped.
pub fn parse_own_text(text: &str) -> Result<Vec<Level>, ParseError> {
    let mut levels = Vec::new();
    for result in read_each(text) {
        let (level, _warnings) = result?;
        levels.push(level);
    }
    Ok(levels)
}

/// A file's text. It is UTF-8, or UTF-16 if it starts with a byte-order mark that says so.
pub fn from_bytes(bytes: &[u8]) -> Result<String, ParseError> {
    if bytes.len() as u64 > MAX_SET_BYTES {
        return Err(ParseError::TooLarge);
    }
    let (text, _encoding, _had_errors) = encoding_rs::UTF_8.decode(bytes);
    Ok(text.into_owned())
}

/// Each level with its warnings, or what is wrong with it.
pub fn read_each(text: &str) -> impl Iterator<Item = Result<(Level, Vec<Warning>), ParseError>> {
    reader::Reader::new(text)
}

/// Makes a name or an author fit a level: one trimmed line of plain text, of a limited length.
pub fn tidy_label(label: &str) -> String {
    let plain = label.trim().chars().filter(|c| !c.is_control()).take(MAX_LABEL_CHARS);
    plain.collect::<String>().trim().to_owned()
}
