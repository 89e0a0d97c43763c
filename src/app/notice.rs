//! A line of text for the player. `ui/banner.rs` shows it, and clears it at their next press.

use bevy::prelude::*;

/// The message on show, if there is one.
#[derive(Resource, Default)]
pub struct Notice(pub Option<String>);

impl Notice {
    /// Replaces the message on show.
    pub fn show(&mut self, text: impl Into<String>) {
        self.0 = Some(text.into());
    }
}
