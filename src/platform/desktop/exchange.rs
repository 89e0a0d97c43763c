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
        .add_systems(Update, carry_out_requests.in_set(InboxSystems::Fill));
}

/// Where exported sets and backups go.
#[derive(Resource)]
pub struct ExportFolder(pub PathBuf);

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

/// On Linux, what was copied lasts only as long as the connection does.
struct SystemClipboard {
    connection: Result<Clipboard, String>,
    _display: OwnedDisplayHandle,
}

impl SystemClipboard {
    /// Wayland takes a copy only from a connection that has seen the press, so it is made early.
    fn connect(display: OwnedDisplayHandle) -> Self {
        // SAFETY: fields are dropped in their order, so the display outlives the connection.
        let connection = unsafe { Clipboard::connect(&display) };
        let connection = connection.map_err(|error| format!("There is no clipboard: {error}"));
        Self { connection, _display: display }
    }

    fn open(&mut self) -> Result<&mut Clipboard, Box<dyn Error>> {
        self.connection.as_mut().map_err(|error| error.as_str().into())
    }

    fn copy(&mut self, text: &str) -> Result<(), Box<dyn Error>> {
        self.open()?.write(text.to_owned())
    }
}

fn carry_out_requests(
    mut requests: MessageReader<PlatformRequest>,
    exports: Res<ExportFolder>,
    mut clipboard: NonSendMut<SystemClipboard>,
    mut inbox: ResMut<Inbox>,
    mut notice: ResMut<Notice>,
) {
    for request in requests.read() {
        let outcome = match request {
            PlatformRequest::CopyLevelCode(code) => {
                info!("level code: {code}");
                clipboard.copy(code).map(|()| notice.show("The level's code is on the clipboard."))
            }
            PlatformRequest::CopyRunSummary { summary, .. } => {
                clipboard.copy(summary).map(|()| notice.show("The summary is on the clipboard."))
            }
            PlatformRequest::Paste => (clipboard.open().and_then(|clipboard| clipboard.read()))
                .map(|text| inbox.0 = Some(Arrival::Code(text)))
                .map_err(|_| {
                    "The clipboard holds no text. Copy a level's code or link first.".into()
                }),
            // `picker.rs` answers this one.
            PlatformRequest::PickFile => Ok(()),
            PlatformRequest::Export { file_name, text } => (export(&exports.0, file_name, text))
                .map(|path| notice.show(format!("Written to {}", path.display())))
                .map_err(|error| format!("The file could not be written: {error}").into()),
        };
        outcome.unwrap_or_else(|error| notice.show(error.to_string()));
    }
}

/// It never replaces a file, which the player may have changed since.
fn export(folder: &Path, name: &str, text: &str) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let (stem, extension) = name.split_at(name.find('.').unwrap_or(name.len()));
    let (mut path, mut number) = (folder.join(name), 1);
    loop {
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            file => {
                // Half a file would look like a whole one.
                file?.write_all(text.as_bytes()).inspect_err(|_| _ = fs::remove_file(&path))?;
                return Ok(path);
            }
        }
        path.set_file_name(format!("{stem}-{number}{extension}"));
    }
}
