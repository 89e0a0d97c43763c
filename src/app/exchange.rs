//! What passes between the game and the platform: files, links and the clipboard.

use bevy::prelude::*;

use super::{AppSystems, Phrase};

pub fn plugin(app: &mut App) {
    use InboxSystems::*;

    app.add_message::<PlatformRequest>()
        .init_resource::<Inbox>()
        .configure_sets(Update, (Fill, Claim, TakeTheRest).chain().before(AppSystems::FollowRules));
}

/// Something that the game asks the desktop or the browser to do.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum PlatformRequest {
    /// Put a level's code on the clipboard. In a browser it becomes a link to the page.
    CopyLevelCode(String),
    /// Put a run's summary on the clipboard. In a browser it gets a link to the run's seed.
    CopyRunSummary { summary: String, link_ending: String },
    /// Get a code or a link from the player's clipboard.
    Paste,
    /// Ask the player for a level set or a backup.
    PickFile,
    /// Give the player a file: a level set or a backup.
    Export {
        file_name: String,
        text: String,
        /// What else the player should be told once it is written.
        remark: Option<Phrase>,
    },
}

/// Something that the player has brought into the game.
pub enum Arrival {
    /// A backup or a level set. A set is played from `start_level`, counted from 1.
    File { name: String, bytes: Vec<u8>, start_level: u32 },
    /// Text that is meant as a code or a link: from the command line, the address of the web page,
    /// or the clipboard when the game asked for it.
    Code(String),
    /// Only in a browser: text that was pasted into the web page unasked, perhaps by accident.
    PagePaste(String),
}

/// Holds what has arrived, until a system takes it.
#[derive(Resource, Default)]
pub struct Inbox(pub Option<Arrival>);

/// The order in which systems use the [`Inbox`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum InboxSystems {
    /// Systems that put something in.
    Fill,
    /// Systems that take only what they recognise, such as a backup or a seed's link.
    Claim,
    /// The system that takes anything else as levels, or says why it cannot.
    TakeTheRest,
}
