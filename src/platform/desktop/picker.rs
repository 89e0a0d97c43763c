//! The system's dialog for opening a file. The game runs on while it is open.

use std::pin::Pin;

use bevy::{
    ecs::system::NonSendMarker, prelude::*, tasks::futures::check_ready, window::RequestRedraw,
    winit::WINIT_WINDOWS,
};
use rfd::{AsyncFileDialog, FileHandle};

use crate::{
    app::{
        Catalogue, Notice,
        exchange::{InboxSystems, PlatformRequest},
    },
    phrase,
};

/// An open dialog. It is a future that gives the chosen file, if there is one.
type Dialog = Pin<Box<dyn Future<Output = Option<FileHandle>> + Send>>;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, pick_file.before(InboxSystems::Fill));
}

/// Opens the dialog on request, and passes the chosen file on as if it were dropped on the window.
/// The marker keeps this system on the main thread, which owns the windows.
#[expect(clippy::too_many_arguments, reason = "one of them only picks the thread")]
fn pick_file(
    _: NonSendMarker,
    window: Single<Entity, With<Window>>,
    catalogue: Res<Catalogue>,
    mut requests: MessageReader<PlatformRequest>,
    mut dialog: Local<Option<Dialog>>,
    mut drops: MessageWriter<FileDragAndDrop>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut notice: ResMut<Notice>,
) {
    let mut is_requested = false;
    for request in requests.read() {
        if *request == PlatformRequest::PickFile {
            is_requested = true;
        }
    }
    if is_requested && dialog.is_some() {
        notice.show(phrase!("desktop-picker-already-open"));
    } else if is_requested {
        *dialog = open_dialog(*window, catalogue.say(&phrase!("desktop-picker-title")));
    }
    let Some(choice) = dialog.as_mut().and_then(check_ready) else { return };
    *dialog = None;
    redraw.write(RequestRedraw);
    match choice {
        Some(file) => {
            drops.write(FileDragAndDrop::DroppedFile { window: *window, path_buf: file.into() });
        }
        // A system with no dialog gives the same result as a player who cancels.
        None => notice.show(phrase!("desktop-picker-cancelled")),
    }
}

/// Opens a dialog that belongs to this window.
fn open_dialog(window: Entity, title: String) -> Option<Dialog> {
    WINIT_WINDOWS.with_borrow(|windows| {
        let parent: &winit::window::Window = windows.get_window(window)?;
        let dialog = AsyncFileDialog::new().set_parent(parent);
        Some(Box::pin(dialog.set_title(title).pick_file()) as Dialog)
    })
}
