//! The desktop's clipboard and files.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
};

use bevy::{clipboard::Clipboard, prelude::*};
use directories::BaseDirs;

use crate::{
    app::{
        Notice, Phrase,
        exchange::{Arrival, Inbox, InboxSystems, PlatformRequest},
    },
    phrase,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, handle_requests.in_set(InboxSystems::Fill));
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

/// Copies, pastes and exports when the game asks, and tells the player how it went.
fn handle_requests(
    mut requests: MessageReader<PlatformRequest>,
    exports: Res<ExportFolder>,
    mut clipboard: ResMut<Clipboard>,
    mut inbox: ResMut<Inbox>,
    mut notice: ResMut<Notice>,
) {
    for request in requests.read() {
        match request {
            PlatformRequest::CopyLevelCode(code) => {
                info!("level code: {code}");
                notice.show(copy(&mut clipboard, code, phrase!("desktop-code-copied")));
            }
            PlatformRequest::CopyRunSummary { summary, link_ending } => {
                let text = format!("{summary}\n{link_ending}");
                notice.show(copy(&mut clipboard, &text, phrase!("desktop-summary-copied")));
            }
            // On a desktop, the text is ready at once.
            PlatformRequest::Paste => match clipboard.fetch_text().poll_result() {
                Some(Ok(text)) => inbox.0 = Some(Arrival::Code(text)),
                _ => notice.show(phrase!("desktop-clipboard-empty")),
            },
            // `picker.rs` handles this one.
            PlatformRequest::PickFile => {}
            PlatformRequest::Export { file_name, text, remark } => {
                notice.show(match export(&exports.0, file_name, text) {
                    Ok(path) => {
                        let written =
                            phrase!("desktop-written", path = Phrase::verbatim(path.display()));
                        match remark.clone() {
                            Some(remark) => {
                                phrase!("two-sentences", first = remark, second = written)
                            }
                            None => written,
                        }
                    }
                    Err(error) => phrase!("desktop-not-written", reason = Phrase::verbatim(error)),
                });
            }
        }
    }
}

/// Puts text on the clipboard. Returns `success`, or else a notice that says why it could not.
fn copy(clipboard: &mut Clipboard, text: &str, success: Phrase) -> Phrase {
    match clipboard.set_text(text) {
        Ok(()) => success,
        Err(error) => phrase!("desktop-not-copied", reason = Phrase::verbatim(error)),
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
