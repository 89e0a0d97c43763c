//! Files and text that the player brings in. This puts dropped files in the [`Inbox`], and decides
//! where text that is pasted into the web page may be opened. Each mode takes from the inbox what
//! it recognises.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{PasteRefused, about_file, files};
use crate::{
    app::{
        Notice, Phrase,
        exchange::{Arrival, Inbox, InboxSystems},
    },
    storage::backup::MAX_BACKUP_BYTES,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, read_dropped_files.in_set(InboxSystems::Fill));
}

/// Marks a screen on which a code or link that is pasted into the web page is opened. Elsewhere the
/// paste may be an accident, and must not interrupt a run or the editor. An [`Arrival::Code`] was
/// asked for, and is opened on any screen.
#[derive(Component)]
pub struct AcceptsPagePaste;

/// A system parameter for taking a code or a link from the inbox.
#[derive(SystemParam)]
pub struct IncomingText<'w, 's> {
    inbox: ResMut<'w, Inbox>,
    accepting_screens: Query<'w, 's, (), With<AcceptsPagePaste>>,
}

impl IncomingText<'_, '_> {
    /// Whether a browser has passed on a paste that the game did not ask for.
    pub fn is_page_paste(&self) -> bool {
        matches!(self.inbox.0, Some(Arrival::PagePaste(_)))
    }

    /// Takes the text in the inbox if it passes this test. For a page paste on a screen without
    /// [`AcceptsPagePaste`], it gives a refusal to show in place of the text.
    pub fn take_if(&mut self, test: impl Fn(&str) -> bool) -> Option<Result<String, PasteRefused>> {
        let (text, is_allowed) = match &self.inbox.0 {
            Some(Arrival::Code(text)) => (text.clone(), true),
            Some(Arrival::PagePaste(text)) => (text.clone(), !self.accepting_screens.is_empty()),
            _ => return None,
        };
        if !test(&text) {
            return None;
        }
        self.inbox.0 = None;
        Some(if is_allowed { Ok(text) } else { Err(PasteRefused) })
    }
}

fn read_dropped_files(
    mut drops: MessageReader<FileDragAndDrop>,
    mut inbox: ResMut<Inbox>,
    mut notice: ResMut<Notice>,
) {
    for drop in drops.read() {
        let FileDragAndDrop::DroppedFile { path_buf, .. } = drop else { continue };
        let name = files::name_of(path_buf);
        // A backup is the largest thing that the game opens. A longer file is cut short here, and
        // is refused by the system that opens it.
        match files::read_up_to(MAX_BACKUP_BYTES, path_buf) {
            Ok(bytes) => inbox.0 = Some(Arrival::File { name, bytes, start_level: 1 }),
            Err(error) => notice.show(about_file(&name, Phrase::verbatim(error))),
        }
    }
}
