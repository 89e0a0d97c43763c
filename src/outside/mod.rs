//! What the game asks of the world around it, and what arrives from there.

mod arrivals;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_message::<Request>().init_resource::<Inbox>().add_plugins(arrivals::plugin);
}

/// The platform carries these out.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum Request {
    /// Put a level's code on the clipboard, as a link where there is a page to link to.
    Share(String),
    /// Put a run's summary on the clipboard, with a link to its seed where there is a page.
    Boast {
        summary: String,
        seed: u64,
    },
    Paste,
    /// Ask for a level set or a backup.
    PickFile,
    /// Give the player a file: a level set or a backup.
    Export {
        file_name: String,
        text: String,
    },
}

pub enum Arrival {
    /// A level set to start at this level, or a backup.
    File { name: String, bytes: Vec<u8>, level: u32 },
    /// What the player gave as a code or a link.
    Code(String),
    /// Any text that was pasted into the page, perhaps by accident.
    Paste(String),
}

#[derive(Resource, Default)]
pub struct Inbox(pub Option<Arrival>);
