//! The system's dialog for opening a file. The game runs on while it is open.

use std::pin::Pin;

use bevy::{
    ecs::system::NonSendMarker, prelude::*, tasks::futures::check_ready, window::RequestRedraw,
    winit::WINIT_WINDOWS,
};
use rfd::{AsyncFileDialog, FileHandle};

use crate::app::{
    Notice,
    exchange::{InboxSystems, PlatformRequest},
};

type Dialog = Pin<Box<dyn Future<Output = Option<FileHandle>> + Send>>;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, pick_file.before(InboxSystems::Fill));
}

/// The marker keeps this on the main thread, which owns the windows.
fn pick_file(
    _: NonSendMarker,
    window: Single<Entity, With<Window>>,
    mut requests: MessageReader<PlatformRequest>,
    mut dialog: Local<Option<Dialog>>,
    mut drops: MessageWriter<FileDragAndDrop>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut notice: ResMut<Notice>,
) {
    let is_wanted =
        requests.read().filter(|&request| *request == PlatformRequest::PickFile).count() > 0;
    if is_wanted && dialog.is_some() {
        notice.show("The file dialog is already open, perhaps behind this window.");
    } else if is_wanted {
        *dialog = open_over(*window);
    }
    let Some(answer) = dialog.as_mut().and_then(check_ready) else { return };
    *dialog = None;
    redraw.write(RequestRedraw);
    match answer {
        Some(file) => {
            drops.write(FileDragAndDrop::DroppedFile { window: *window, path_buf: file.into() });
        }
        // A system with no dialog gives the same answer as a player who cancels.
        None => notice.show("No file was chosen. You can also run: breakout play FILE"),
    }
}

fn open_over(window: Entity) -> Option<Dialog> {
    WINIT_WINDOWS.with_borrow(|all| {
        let dialog = AsyncFileDialog::new().set_parent(&**all.get_window(window)?);
        Some(Box::pin(dialog.set_title("Open a level set or a backup").pick_file()) as Dialog)
    })
}
