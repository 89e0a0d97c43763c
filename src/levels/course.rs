//! Where a run's levels come from. Each course has its own top ten and its own saved run.

use std::fmt;

use bevy::prelude::Resource;
use serde::{Deserialize, Serialize};

use super::campaign;

/// As a resource it is the latest run's.
#[derive(
    Resource, Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize,
)]
#[serde(into = "String", try_from = "String")]
pub enum Course {
    #[default]
    Campaign,
    Set(SetId),
    Gauntlet,
    /// The gauntlet of one day, such as 20270131.
    Daily(u64),
    /// The level in the editor. Nothing of such a run is kept.
    Trial,
}

impl Course {
    pub fn is_gauntlet(self) -> bool {
        matches!(self, Self::Gauntlet | Self::Daily(_))
    }

    /// The world whose look and music a level has. A gauntlet hurries through all five.
    pub fn world_of(self, level: u32) -> usize {
        campaign::world_of(if self.is_gauntlet() { level.saturating_mul(5) } else { level })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct SetId(pub u64);

impl SetId {
    /// The same content gets the same id, so a set that is opened twice is one set.
    pub fn of(content: &[u8]) -> Self {
        Self((content.len() as u64) << 32 | u64::from(crc32fast::hash(content)))
    }
}

/// Its name in storage, which is safe as part of a file's.
impl fmt::Display for Course {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Campaign => write!(out, "campaign"),
            Self::Set(SetId(id)) => write!(out, "set-{id}"),
            Self::Gauntlet => write!(out, "gauntlet"),
            Self::Daily(day) => write!(out, "daily-{day}"),
            Self::Trial => write!(out, "trial"),
        }
    }
}

impl From<Course> for String {
    fn from(course: Course) -> Self {
        course.to_string()
    }
}

impl TryFrom<String> for Course {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        let (kind, number) = name.split_once('-').unwrap_or((&name, ""));
        match (kind, number.parse()) {
            ("campaign", _) => Ok(Self::Campaign),
            ("set", Ok(id)) => Ok(Self::Set(SetId(id))),
            ("gauntlet", _) => Ok(Self::Gauntlet),
            ("daily", Ok(day)) => Ok(Self::Daily(day)),
            _ => Err("no course has this name"),
        }
    }
}
