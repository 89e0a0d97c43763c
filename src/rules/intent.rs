//! All that a player, an autopilot or a test can ask of the rules in one tick.

use bevy::prelude::*;
use serde::Deserialize;

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Intent {
    pub steer: Steer,
    /// The button went down: it serves, or shoots a drill.
    pub launch: bool,
    /// The button is down: it fires the gun.
    pub fire: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
pub enum Steer {
    #[default]
    Still,
    /// Keys or a stick: move at this multiple of the court's key speed, negative to the left.
    Push(f64),
    /// A mouse: put the paddle's centre here.
    To(f64),
    /// A finger: move the paddle this far.
    By(f64),
}
