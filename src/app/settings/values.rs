//! The kinds of value that a setting can have. None can be read or set out of its range.

use serde::{Deserialize, Serialize};

/// A percentage with limits, as a slider sees it.
pub trait Slidable {
    fn get(&self) -> u8;
    /// A value past a limit becomes that limit.
    fn set(&mut self, percent: u8);
    fn limits(&self) -> (u8, u8);
}

/// A percentage from `LEAST` to `MOST`, inclusive.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Percent<const LEAST: u8, const MOST: u8>(u8);

impl<const LEAST: u8, const MOST: u8> Percent<LEAST, MOST> {
    /// The value as a multiplier: 1.0 for 100%.
    pub fn factor(self) -> f64 {
        f64::from(self.0) / 100.0
    }
}

impl<const LEAST: u8, const MOST: u8> Default for Percent<LEAST, MOST> {
    fn default() -> Self {
        Self(100)
    }
}

impl<const LEAST: u8, const MOST: u8> TryFrom<u8> for Percent<LEAST, MOST> {
    type Error = &'static str;

    fn try_from(percent: u8) -> Result<Self, Self::Error> {
        if (LEAST..=MOST).contains(&percent) { Ok(Self(percent)) } else { Err("out of range") }
    }
}

impl<const LEAST: u8, const MOST: u8> Slidable for Percent<LEAST, MOST> {
    fn get(&self) -> u8 {
        self.0
    }

    fn set(&mut self, percent: u8) {
        self.0 = percent.clamp(LEAST, MOST);
    }

    fn limits(&self) -> (u8, u8) {
        (LEAST, MOST)
    }
}

/// The three letters beside a high score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Initials(pub [char; 3]);

impl Default for Initials {
    fn default() -> Self {
        Self(['A'; 3])
    }
}

impl From<Initials> for String {
    fn from(initials: Initials) -> Self {
        initials.0.iter().collect()
    }
}

impl TryFrom<String> for Initials {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        let letters: Vec<char> = name.chars().collect();
        letters.try_into().map(Self).map_err(|_| "a name has three letters")
    }
}
