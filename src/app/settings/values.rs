//! The kinds of value that a setting can have. None can be read or turned out of its range.

use serde::{Deserialize, Serialize};

/// What the player did to a dial in the settings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Turn {
    Down,
    Up,
    /// A press on the item itself. It flips a switch, and leaves a number alone.
    Press,
}

/// A value that a dial can show and change.
pub trait Turnable {
    fn turn(&mut self, turn: Turn);
    fn label(&self) -> String;
}

impl Turnable for bool {
    fn turn(&mut self, _: Turn) {
        *self = !*self;
    }

    fn label(&self) -> String {
        String::from(if *self { "ON" } else { "OFF" })
    }
}

/// A percentage from `LEAST` to `MOST`, inclusive.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Percent<const LEAST: u8, const MOST: u8>(u8);

impl<const LEAST: u8, const MOST: u8> Percent<LEAST, MOST> {
    const STEP: u8 = 10;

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

impl<const LEAST: u8, const MOST: u8> Turnable for Percent<LEAST, MOST> {
    fn turn(&mut self, turn: Turn) {
        self.0 = match turn {
            Turn::Press => self.0,
            Turn::Up => (self.0 + Self::STEP).min(MOST),
            Turn::Down => self.0.saturating_sub(Self::STEP).max(LEAST),
        };
    }

    fn label(&self) -> String {
        format!("{}%", self.0)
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
