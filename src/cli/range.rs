//! Reads a number that must lie in a range.

use std::{fmt::Display, ops::RangeInclusive, str::FromStr};

/// Returns a parser for clap's `value_parser`. Its error message gives the range.
pub fn within<T>(range: RangeInclusive<T>) -> impl Fn(&str) -> Result<T, String> + Clone
where
    T: FromStr + PartialOrd + Display + Clone,
{
    move |text| {
        let number = text.trim().parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| format!("the range is {} to {}", range.start(), range.end()))
    }
}
