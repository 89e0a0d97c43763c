//! Mistakes in a `.notes` file.

use std::{error::Error, fmt, ops::RangeInclusive, str::FromStr};

/// What is wrong with a `.notes` file, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NotationError {
    pub(super) line: usize,
    pub(super) cause: String,
}

impl fmt::Display for NotationError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "line {}: {}", self.line, self.cause)
    }
}

impl Error for NotationError {}

/// Reads a number, or explains which numbers `name` accepts.
pub fn number_in<T>(range: RangeInclusive<T>, name: &str, text: &str) -> Result<T, String>
where
    T: FromStr + PartialOrd + fmt::Display,
{
    let low = range.start();
    let high = range.end();
    text.parse()
        .ok()
        .filter(|number| range.contains(number))
        .ok_or_else(|| format!("{name} must be a number from {low} to {high}, not `{text}`"))
}
