//! The desktop's clipboard and files.

use std::{
    error::Error,
    fs::{self, File},
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
};

use arboard::Clipboard;
use bevy::prelude::*;
use directories::BaseDirs;

use crate::{
    Frame,
    news::News,
    outside::{Arrival, Inbox, Request},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, carry_out_requests.before(Frame::FollowRules));
}

/// Where exported sets go.
#[derive(Resource)]
pub struct Exports(pub PathBuf);

/// Where LBreakoutHD and LBreakout2 keep their sets, and their players' own.
pub fn level_folders() -> Vec<PathBuf> {
    let shared =
        ["/usr/share/games", "/usr/share", "/usr/local/share"].into_iter().flat_map(|root| {
            ["lbreakouthd", "lbreakout2"].map(|game| Path::new(root).join(game).join("levels"))
        });
    let personal = BaseDirs::new().into_iter().flat_map(|folders| {
        [".lbreakouthd/levels", ".lgames/lbreakout2-levels"].map(|it| folders.home_dir().join(it))
    });
    shared.chain(personal).collect()
}

fn carry_out_requests(
    mut requests: MessageReader<Request>,
    exports: Res<Exports>,
    // On X11, what was copied lasts only as long as this does.
    mut clipboard: Local<Option<Clipboard>>,
    (mut inbox, mut news): (ResMut<Inbox>, ResMut<News>),
) {
    for request in requests.read() {
        let outcome = match request {
            Request::Share(code) => {
                info!("level code: {code}");
                copy(code, &mut clipboard)
                    .map(|()| news.tell("The level's code is on the clipboard."))
            }
            Request::Boast { summary, .. } => copy(summary, &mut clipboard)
                .map(|()| news.tell("The summary is on the clipboard.")),
            Request::Paste => (Clipboard::new().and_then(|mut it| it.get_text()))
                .map(|text| inbox.0 = Some(Arrival::Code(text)))
                .map_err(|_| {
                    "The clipboard holds no text. Copy a level's code or link first.".into()
                }),
            // `picker.rs` answers this one.
            Request::PickFile => Ok(()),
            Request::Export { file_name, text } => (export(&exports.0, file_name, text))
                .map(|path| news.tell(format!("Exported to {}", path.display())))
                .map_err(|error| format!("The set could not be exported: {error}").into()),
        };
        outcome.unwrap_or_else(|error| news.tell(error.to_string()));
    }
}

fn copy(text: &str, kept: &mut Option<Clipboard>) -> Result<(), Box<dyn Error>> {
    Ok(kept.insert(Clipboard::new()?).set_text(text)?)
}

/// It never replaces a file, which the player may have changed since.
fn export(folder: &Path, name: &str, text: &str) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let (mut path, mut number) = (folder.join(name), 1);
    loop {
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            file => return file?.write_all(text.as_bytes()).map(|()| path),
        }
        path.set_file_name(format!("{name}-{number}"));
    }
}
