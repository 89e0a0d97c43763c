//! A line of text for the player. `ui/banner.rs` shows it, and clears it at their next press.

use bevy::prelude::*;

use super::Phrase;

/// The message on show, if there is one.
#[derive(Resource, Default)]
pub struct Notice(pub Option<Phrase>);

impl Notice {
    /// Replaces the message on show.
    pub fn show(&mut self, message: impl Into<Phrase>) {
        self.0 = Some(message.into());
    }
}
