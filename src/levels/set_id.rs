//! The number by which a level set is known.

use serde::{Deserialize, Serialize};

use super::campaign;
use crate::app::GameMode;

/// Names a set in storage. An opened set's comes from its content, and an own set's is random.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct SetId(pub u64);

impl std::fmt::Display for SetId {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.0.fmt(out)
    }
}

impl SetId {
    /// The campaign's levels, where they are listed among the other sets.
    pub const CAMPAIGN: Self = Self(u64::MAX);
    /// The name of the mode in which every other set is played.
    pub const MODE_NAME: &str = "set";

    /// The same content gets the same id, so a set that is opened twice is one set.
    pub fn of(content: &[u8]) -> Self {
        Self((content.len() as u64) << 32 | u64::from(crc32fast::hash(content)))
    }

    /// The mode that holds this set's scores and its saved run.
    pub fn game_mode(self) -> GameMode {
        if self == Self::CAMPAIGN {
            campaign::GAME_MODE
        } else {
            GameMode::numbered(Self::MODE_NAME, self.0)
        }
    }
}
