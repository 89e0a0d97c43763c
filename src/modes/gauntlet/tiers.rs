//! The ladder. Each tier has the handicaps of those below it, and one more.

use crate::{app::Phrase, phrase};

pub const TOP_TIER: u32 = Handicap::ALL.len() as u32;

/// In the order of their tiers, from 1. `levels.rs`, `offers.rs` and `progression.rs` apply them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Handicap {
    Swift,
    Armoured,
    Tainted,
    Swarming,
    Weary,
    Thin,
    Slim,
    Meagre,
    Frantic,
    Stingy,
}

impl Handicap {
    pub const ALL: [Self; 10] = [
        Self::Swift,
        Self::Armoured,
        Self::Tainted,
        Self::Swarming,
        Self::Weary,
        Self::Thin,
        Self::Slim,
        Self::Meagre,
        Self::Frantic,
        Self::Stingy,
    ];

    /// The handicap that a tier adds. Tier 0 has none.
    pub fn added_at(tier: u32) -> Option<Self> {
        Self::ALL.get(tier.checked_sub(1)? as usize).copied()
    }

    pub fn is_on_at(self, tier: u32) -> bool {
        tier > self as u32
    }

    /// This amount if the handicap is on at this tier, or else 0.
    pub fn amount_at(self, tier: u32, amount: u32) -> u32 {
        if self.is_on_at(tier) { amount } else { 0 }
    }

    /// Its name, and what it does.
    pub fn words(self) -> (Phrase, Phrase) {
        match self {
            Self::Swift => (phrase!("tier-swift"), phrase!("tier-swift.help")),
            Self::Armoured => (phrase!("tier-armoured"), phrase!("tier-armoured.help")),
            Self::Tainted => (phrase!("tier-tainted"), phrase!("tier-tainted.help")),
            Self::Swarming => (phrase!("tier-swarming"), phrase!("tier-swarming.help")),
            Self::Weary => (phrase!("tier-weary"), phrase!("tier-weary.help")),
            Self::Thin => (phrase!("tier-thin"), phrase!("tier-thin.help")),
            Self::Slim => (phrase!("tier-slim"), phrase!("tier-slim.help")),
            Self::Meagre => (phrase!("tier-meagre"), phrase!("tier-meagre.help")),
            Self::Frantic => (phrase!("tier-frantic"), phrase!("tier-frantic.help")),
            Self::Stingy => (phrase!("tier-stingy"), phrase!("tier-stingy.help")),
        }
    }
}
