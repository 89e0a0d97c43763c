//! The desktop's clipboard and files.

use std::{
    error::Error,
    fs::{self, File},
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
};

use bevy::{prelude::*, winit::DisplayHandleWrapper};
use directories::BaseDirs;
use window_clipboard::Clipboard;
use winit::event_loop::OwnedDisplayHandle;

use crate::app::{
    Notice,
    exchange::{Arrival, Inbox, InboxSystems, PlatformRequest},
};

pub fn plugin(app: &mut App) {
    let display = app.world().resource::<DisplayHandleWrapper>().0.clone();
    app.insert_non_send(SystemClipboard::connect(display))
        .add_systems(Update, handle_requests.in_set(InboxSystems::Fill));
}

/// Where exported sets and backups go.
#[derive(Resource)]
pub struct ExportFolder(pub PathBuf);

/// The folders where LBreakoutHD and LBreakout2 keep their own sets and their players' sets.
pub fn level_folders() -> Vec<PathBuf> {
    let mut folders = Vec::new();
    for root in ["/usr/share/games", "/usr/share", "/usr/local/share"] {
        for game in ["lbreakouthd", "lbreakout2"] {
            folders.push(Path::new(root).join(game).join("levels"));
        }
    }
    if let Some(user) = BaseDirs::new() {
        folders.push(user.home_dir().join(".lbreakouthd/levels"));
        folders.push(user.home_dir().join(".lgames/lbreakout2-levels"));
    }
    folders
}

/// The connection to the clipboard. It stays open, because on Linux copied text is lost with it.
struct SystemClipboard {
    /// The connection, or a message for the player that says why there is none.
    connection: Result<Clipboard, String>,
    /// Keeps the display alive while the connection uses it.
    _display: OwnedDisplayHandle,
}

impl SystemClipboard {
    /// Call this at startup. Wayland accepts a copy only from a connection that was already open
    /// when the player pressed the key or button.
    fn connect(display: OwnedDisplayHandle) -> Self {
        // SAFETY: fields are dropped in their order, so the display outlives the connection.
        let connection = unsafe { Clipboard::connect(&display) };
        let connection = connection.map_err(|error| format!("There is no clipboard: {error}"));
        Self { connection, _display: display }
    }

    fn connection(&mut self) -> Result<&mut Clipboard, Box<dyn Error>> {
        self.connection.as_mut().map_err(|error| error.as_str().into())
    }

    fn copy(&mut self, text: &str) -> Result<(), Box<dyn Error>> {
        self.connection()?.write(text.to_owned())
    }

    fn paste(&mut self) -> Result<String, Box<dyn Error>> {
        self.connection()?.read()
    }
}

/// Copies, pastes and exports when the game asks, and tells the player how it went.
fn handle_requests(
    mut requests: MessageReader<PlatformRequest>,
    exports: Res<ExportFolder>,
    mut clipboard: NonSendMut<SystemClipboard>,
    mut inbox: ResMut<Inbox>,
    mut notice: ResMut<Notice>,
) {
    for request in requests.read() {
        match request {
            PlatformRequest::CopyLevelCode(code) => {
                info!("level code: {code}");
                match clipboard.copy(code) {
                    Ok(()) => notice.show("The level's code is on the clipboard."),
                    Err(error) => notice.show(error.to_string()),
                }
            }
            PlatformRequest::CopyRunSummary { summary, .. } => match clipboard.copy(summary) {
                Ok(()) => notice.show("The summary is on the clipboard."),
                Err(error) => notice.show(error.to_string()),
            },
            PlatformRequest::Paste => match clipboard.paste() {
                Ok(text) => inbox.0 = Some(Arrival::Code(text)),
                Err(_) => {
                    notice.show("The clipboard holds no text. Copy a level's code or link first.");
                }
            },
            // `picker.rs` handles this one.
            PlatformRequest::PickFile => {}
            PlatformRequest::Export { file_name, text } => {
                match export(&exports.0, file_name, text) {
                    Ok(path) => notice.show(format!("Written to {}", path.display())),
                    Err(error) => notice.show(format!("The file could not be written: {error}")),
                }
            }
        }
    }
}

/// Writes the text to a new file, and returns its path.
fn export(folder: &Path, name: &str, text: &str) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let (mut file, path) = create_unused_file(folder, name)?;
    if let Err(error) = file.write_all(text.as_bytes()) {
        // A half-written file could be mistaken for a whole one, so it is closed and removed.
        drop(file);
        let _ = fs::remove_file(&path);
        return Err(error);
    }
    Ok(path)
}

/// Creates a file with this name, or with "-2", "-3" and so on added if the name is taken. It never
/// replaces a file, because the player may have changed that one.
fn create_unused_file(folder: &Path, name: &str) -> io::Result<(File, PathBuf)> {
    let first_dot = name.find('.').unwrap_or(name.len());
    let (stem, extension) = name.split_at(first_dot);
    let mut path = folder.join(name);
    let mut number = 1;
    loop {
        match File::create_new(&path) {
            Ok(file) => return Ok((file, path)),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                number += 1;
                path.set_file_name(format!("{stem}-{number}{extension}"));
            }
            Err(error) => return Err(error),
        }
    }
}
