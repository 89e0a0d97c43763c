//! What the game asks of the world around it, and what arrives from there.

use bevy::prelude::*;

use crate::{
    Frame,
    levels::{share, text},
    library::Library,
    news::News,
    runs::{self, Plan},
    set_files,
    state::{Playing, Screen},
    storage::{self, Saves},
};

pub fn plugin(app: &mut App) {
    app.add_message::<Request>()
        .init_resource::<Inbox>()
        .add_systems(Update, (take_dropped_files, open_arrival).chain().before(Frame::FollowRules))
        .add_systems(
            Update,
            (storage::save_run.run_if(in_state(Playing)), start_wanted_run)
                .chain()
                .run_if(resource_exists::<Wanted>)
                .after(Frame::FollowRules),
        );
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
    PickFile,
    Export {
        file_name: String,
        text: String,
    },
}

pub enum Arrival {
    File { name: String, bytes: Vec<u8>, level: u32 },
    Code(String),
}

#[derive(Resource, Default)]
pub struct Inbox(pub Option<Arrival>);

fn take_dropped_files(
    mut drops: MessageReader<FileDragAndDrop>,
    mut inbox: ResMut<Inbox>,
    mut news: ResMut<News>,
) {
    for drop in drops.read() {
        let FileDragAndDrop::DroppedFile { path_buf, .. } = drop else { continue };
        let name = set_files::name_of(path_buf);
        match set_files::read(path_buf) {
            Ok(bytes) => inbox.0 = Some(Arrival::File { name, bytes, level: 1 }),
            Err(error) => news.tell(format!("{}: {error}", text::tidy_label(&name))),
        }
    }
}

/// One that cannot be read leaves the player where they are.
fn open_arrival(
    mut commands: Commands,
    mut inbox: ResMut<Inbox>,
    mut news: ResMut<News>,
    mut library: Library,
) {
    let plan = match inbox.0.take() {
        None => return,
        Some(Arrival::File { name, bytes, level }) => (text::parse_set(&bytes))
            .map(|levels| Plan::of(library.take_in(&name, &levels), level))
            .map_err(|error| format!("{}: {error}", text::tidy_label(&name))),
        Some(Arrival::Code(code)) => Plan::from_link(&code).unwrap_or_else(|| {
            (share::decode(&code))
                .map(|level| Plan::of(library.take_in(&level.name.clone(), &[level]), 1))
                .map_err(|error| error.to_string())
        }),
    };
    match plan {
        Ok(plan) => commands.insert_resource(Wanted(plan)),
        Err(error) => news.tell(error),
    }
}

/// The run that something from outside has asked for.
#[derive(Resource)]
struct Wanted(Plan);

/// It starts from the list of levels, so that whatever was on screen has ended in the usual way.
fn start_wanted_run(
    mut commands: Commands,
    (wanted, screen): (Res<Wanted>, Res<State<Screen>>),
    mut saves: ResMut<Saves>,
    mut next: ResMut<NextState<Screen>>,
) {
    if *screen != Screen::Levels {
        return next.set(Screen::Levels);
    }
    commands.remove_resource::<Wanted>();
    commands.insert_resource(wanted.0);
    // The choice of paddle is where a player is told that a saved run would be replaced.
    if saves.run_of(wanted.0.course).is_some_and(|saved| saved.court.run.score > 0) {
        next.set(Screen::PaddleSelect);
    } else {
        commands.queue(runs::begin);
    }
}
