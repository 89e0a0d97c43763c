//! What a player has left to choose before a level, in a mode that offers upgrades.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

/// The rules never read this. It is in the snapshot, so that a reload cannot take a choice back.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    /// `None` until the level has been chosen.
    pub route: Option<Route>,
    /// These last from level to level.
    pub rerolls: u32,
    /// How many times this level's offer has been rerolled.
    pub draws: u32,
}

/// One of the two levels on offer.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Route {
    Safer,
    /// It is harder, and comes with a reroll and more points.
    Richer,
}
