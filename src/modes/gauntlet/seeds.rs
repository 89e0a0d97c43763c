//! A gauntlet's seed, as it is typed or passed on in a link.

use bevy::prelude::*;

use super::run_of_seed;
use crate::{
    app::{Notice, Phrase, calendar::Calendar, exchange::InboxSystems},
    library::IncomingText,
    phrase,
    runs::PendingRun,
};

/// In a link, the seed follows this.
pub const LINK_MARK: &str = "#gauntlet=";

/// The parts of a run's summary have this between them, and the last part has the seed.
const SUMMARY_MARK: char = '·';

/// The text is not a whole number.
#[derive(Debug, PartialEq)]
pub struct NotASeed;

impl From<NotASeed> for Phrase {
    fn from(_: NotASeed) -> Self {
        phrase!("gauntlet-not-a-seed")
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, open_link.in_set(InboxSystems::Claim));
}

/// Reads a seed, which may be written like 4,711 or like the date 2027-01-31.
pub fn parse(typed: &str) -> Result<u64, NotASeed> {
    typed.replace([' ', ',', '-'], "").trim().parse().map_err(|_| NotASeed)
}

/// Reads the seed of a link, which may stand among other words. Gives `None` if there is no such
/// link.
pub fn from_link(text: &str) -> Option<Result<u64, NotASeed>> {
    let (_, rest) = text.rsplit_once(LINK_MARK)?;
    let rest = rest.trim_start();
    let end = rest.find(|c: char| !matches!(c, '0'..='9' | ',' | '-')).unwrap_or(rest.len());
    // A comma or a dash after the last digit belongs to the sentence around the link.
    let seed = rest[..end].trim_end_matches([',', '-']);
    // In "47l1", a letter was typed for a digit. Playing seed 47 would be wrong.
    let runs_into_a_word = rest[seed.len()..].starts_with(|c: char| c.is_ascii_alphabetic());
    Some(if runs_into_a_word { Err(NotASeed) } else { parse(seed) })
}

/// The seed of a link or of a run's summary, if the text is one of those.
pub fn from_pasted(text: &str) -> Option<u64> {
    if let Some(seed) = from_link(text) {
        return seed.ok();
    }
    let (_, last_part) = text.rsplit_once(SUMMARY_MARK)?;
    let mut numbers =
        last_part.split(|c: char| !c.is_ascii_digit()).filter(|word| !word.is_empty());
    numbers.next()?.parse().ok()
}

/// Starts the run of a link that has arrived, or shows what is wrong with it.
fn open_link(
    mut commands: Commands,
    calendar: Res<Calendar>,
    mut incoming: IncomingText,
    mut notice: ResMut<Notice>,
) {
    let seed = match incoming.take_if(|text| text.contains(LINK_MARK)) {
        None => return,
        Some(Err(error)) => return notice.show(error),
        Some(Ok(link)) => from_link(&link).unwrap_or(Err(NotASeed)),
    };
    match seed {
        Ok(seed) => commands.insert_resource(PendingRun(run_of_seed(seed, &calendar))),
        Err(error) => notice.show(error),
    }
}
