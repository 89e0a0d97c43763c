//! What each upgrade hears of a tick: all that happened before its turn, except its own doing.
//!
//! So none can feed on itself, and nothing is carried from tick to tick outside the snapshot.

use bevy::{ecs::message::MessageCursor, prelude::*};

use super::Upgrade;
use crate::rules::RuleEvent;

#[derive(Resource, Default)]
pub struct ThisTick {
    unread: MessageCursor<RuleEvent>,
    events: Vec<RuleEvent>,
    /// How many of the events each upgrade has had, or has caused.
    heard: [usize; Upgrade::ALL.len()],
    /// The upgrade whose turn it is.
    listener: Option<Upgrade>,
}

impl ThisTick {
    /// Ends the turn of the last upgrade, and begins this one's.
    pub(super) fn turn_to(&mut self, upgrade: Upgrade, messages: &Messages<RuleEvent>) {
        self.events.extend(self.unread.read(messages));
        if let Some(last) = self.listener.replace(upgrade) {
            self.heard[last as usize] = self.events.len();
        }
    }

    /// The events that are new to the upgrade whose turn it is.
    pub(super) fn news(&self) -> &[RuleEvent] {
        self.listener.map_or(&[], |upgrade| &self.events[self.heard[upgrade as usize]..])
    }
}

pub fn start_listening(mut tick: ResMut<ThisTick>, messages: Res<Messages<RuleEvent>>) {
    *tick = ThisTick { unread: messages.get_cursor_current(), ..default() };
}
