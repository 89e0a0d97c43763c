//! A run as it is typed or passed on in a link: `#gauntlet=4711&tier=3&beat=120500`.

use std::fmt;

use bevy::prelude::*;

use super::{TOP_TIER, run_of_challenge};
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

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, open_link.in_set(InboxSystems::Claim));
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Challenge {
    pub seed: u64,
    /// A bare seed names none.
    pub tier: Option<u32>,
    pub score_to_beat: Option<u64>,
}

/// Which part of a challenge cannot be read.
#[derive(Debug, PartialEq)]
pub enum ChallengeError {
    Seed,
    Tier,
    Score,
}

impl From<ChallengeError> for Phrase {
    fn from(error: ChallengeError) -> Self {
        match error {
            ChallengeError::Seed => phrase!("gauntlet-not-a-seed"),
            ChallengeError::Tier => phrase!("gauntlet-not-a-tier", top = TOP_TIER),
            ChallengeError::Score => phrase!("gauntlet-not-a-score"),
        }
    }
}

/// What follows [`LINK_MARK`] in a link.
impl fmt::Display for Challenge {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}", self.seed)?;
        if let Some(tier) = self.tier {
            write!(out, "&tier={tier}")?;
        }
        self.score_to_beat.map_or(Ok(()), |score| write!(out, "&beat={score}"))
    }
}

impl Challenge {
    /// Reads what was typed. A seed may be written like 4,711 or like the date 2027-01-31.
    pub fn parse(typed: &str) -> Result<Self, ChallengeError> {
        let typed = typed.replace(' ', "");
        let (challenge, rest) = Self::from_start(typed.trim())?;
        if rest.is_empty() { Ok(challenge) } else { Err(ChallengeError::Seed) }
    }

    /// Reads a link, which may stand among other words. Gives `None` if there is no such link.
    pub fn from_link(text: &str) -> Option<Result<Self, ChallengeError>> {
        let (_, rest) = text.rsplit_once(LINK_MARK)?;
        Some(Self::from_start(rest.trim_start()).map(|(challenge, _)| challenge))
    }

    /// Reads a link or a run's summary, if the text is one of those.
    pub fn from_pasted(text: &str) -> Option<Self> {
        if let Some(challenge) = Self::from_link(text) {
            return challenge.ok();
        }
        let (_, last_part) = text.rsplit_once(SUMMARY_MARK)?;
        let (seed, _) =
            leading_number(last_part.trim_start_matches(|c: char| !c.is_ascii_digit()))?;
        Some(Self { seed, ..default() })
    }

    /// Reads the start of a text, and also returns the rest.
    fn from_start(text: &str) -> Result<(Self, &str), ChallengeError> {
        let (seed, mut rest) = leading_number(text).ok_or(ChallengeError::Seed)?;
        let mut challenge = Self { seed, ..default() };
        loop {
            if let Some(value) = rest.strip_prefix("&tier=") {
                let is_a_tier = |&(tier, _): &(u64, &str)| tier <= TOP_TIER.into();
                let (tier, after) =
                    leading_number(value).filter(is_a_tier).ok_or(ChallengeError::Tier)?;
                (challenge.tier, rest) = (Some(tier as u32), after);
            } else if let Some(value) = rest.strip_prefix("&beat=") {
                let (score, after) = leading_number(value).ok_or(ChallengeError::Score)?;
                (challenge.score_to_beat, rest) = (Some(score), after);
            } else {
                return Ok((challenge, rest));
            }
        }
    }
}

/// The number at the start of a text, and the rest of the text.
fn leading_number(text: &str) -> Option<(u64, &str)> {
    let end = text.find(|c: char| !matches!(c, '0'..='9' | ',' | '-')).unwrap_or(text.len());
    // A comma or a dash after the last digit belongs to the sentence around the link.
    let digits = text[..end].trim_end_matches([',', '-']);
    let rest = &text[digits.len()..];
    // In "47l1", a letter was typed for a digit. Playing seed 47 would be wrong.
    if rest.starts_with(|c: char| c.is_ascii_alphabetic()) {
        return None;
    }
    Some((digits.replace([',', '-'], "").parse().ok()?, rest))
}

/// Starts the run of a link that has arrived, or shows what is wrong with it.
fn open_link(
    mut commands: Commands,
    calendar: Res<Calendar>,
    mut incoming: IncomingText,
    mut notice: ResMut<Notice>,
) {
    let challenge = match incoming.take_if(|text| text.contains(LINK_MARK)) {
        None => return,
        Some(Err(error)) => return notice.show(error),
        Some(Ok(link)) => Challenge::from_link(&link).unwrap_or(Err(ChallengeError::Seed)),
    };
    match challenge {
        Ok(challenge) => {
            commands.insert_resource(PendingRun(run_of_challenge(challenge, &calendar)))
        }
        Err(error) => notice.show(error),
    }
}
