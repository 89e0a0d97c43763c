//! The players, and what they can ask of their paddles.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

/// A player, counted from 0. Each has one paddle. The score, the lives and the upgrades are shared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Player(pub u8);

impl Player {
    /// The only player of a solo game. In any game, this one serves.
    pub const ONE: Self = Self(0);
}

/// What a paddle's player asks of it in one tick. A device, an autopilot or a test writes it.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Intent {
    pub steer: Steer,
    /// The button went down in this tick. That serves a ball, or shoots a drill.
    pub launch: bool,
    /// The button is down. That fires the gun.
    pub fire: bool,
    /// The second button went down in this tick. That uses the paddle's skill.
    pub skill: bool,
}

/// How the paddle should move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
pub enum Steer {
    #[default]
    Still,
    /// Keys or a stick: move at this multiple of the court's key speed, negative to the left.
    Push(f64),
    /// A mouse: put the paddle's centre at this x.
    To(f64),
    /// A finger: move the paddle this far.
    By(f64),
}
