//! The name of a game mode. Each name has its own table of scores and its own saved run.
//!
//! This is only the name. What a mode does is in its folder under `modes/`.

use std::{borrow::Cow, fmt};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

/// As text it is `campaign`, or `daily-20270131` with a number. That is safe in a file's name.
///
/// As a resource, it is the mode of the latest run, or of the scores that the player asked to see.
#[derive(Resource, Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct GameMode {
    name: Cow<'static, str>,
    /// Tells apart the tables of one mode, such as each day's or each set's.
    number: Option<u64>,
}

impl GameMode {
    /// The name must have only the letters a to z.
    pub const fn named(name: &'static str) -> Self {
        Self { name: Cow::Borrowed(name), number: None }
    }

    pub const fn numbered(name: &'static str, number: u64) -> Self {
        Self { name: Cow::Borrowed(name), number: Some(number) }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn number(&self) -> Option<u64> {
        self.number
    }
}

impl fmt::Display for GameMode {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.number {
            Some(number) => write!(out, "{}-{number}", self.name),
            None => write!(out, "{}", self.name),
        }
    }
}

impl From<GameMode> for String {
    fn from(mode: GameMode) -> Self {
        mode.to_string()
    }
}

impl TryFrom<String> for GameMode {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        const ERROR: &str = "a mode is a word in the letters a to z, and perhaps a number";
        let (name, number) = match text.split_once('-') {
            Some((name, digits)) => (name, Some(digits.parse().map_err(|_| ERROR)?)),
            None => (text.as_str(), None),
        };
        if name.is_empty() || !name.chars().all(|letter| letter.is_ascii_lowercase()) {
            return Err(ERROR);
        }
        Ok(Self { name: name.to_owned().into(), number })
    }
}
