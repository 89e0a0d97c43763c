//! Today's date, which seeds the daily run.

use bevy::prelude::*;
use time::{Date, Month, OffsetDateTime};
use web_time::{SystemTime, UNIX_EPOCH};

/// Holds the function that gives today's date, so that a test can replace it.
#[derive(Resource)]
pub struct Calendar(pub fn() -> u64);

impl Calendar {
    pub fn today(&self) -> u64 {
        self.0()
    }
}

impl Default for Calendar {
    fn default() -> Self {
        Self(|| {
            let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
            day_of(now.as_secs().cast_signed())
        })
    }
}

/// The UTC date as a number, such as 20270131. It is the seed of that day's run.
pub fn day_of(unix_seconds: i64) -> u64 {
    let moment = OffsetDateTime::from_unix_timestamp(unix_seconds);
    number_of(moment.unwrap_or(OffsetDateTime::UNIX_EPOCH).date())
}

/// Gives `None` for a number that is not a date.
pub fn day_before(day: u64) -> Option<u64> {
    let month = Month::try_from((day / 100 % 100) as u8).ok()?;
    let date = Date::from_calendar_date((day / 10_000).try_into().ok()?, month, (day % 100) as u8);
    date.ok()?.previous_day().map(number_of)
}

fn number_of(date: Date) -> u64 {
    let year = u64::from(date.year().unsigned_abs());
    let month = u64::from(u8::from(date.month()));
    let day = u64::from(date.day());
    year * 10_000 + month * 100 + day
}

/// Formats a day such as 20270131 as "2027-01-31".
pub fn format_day(day: u64) -> String {
    format!("{}-{:02}-{:02}", day / 10_000, day / 100 % 100, day % 100)
}
