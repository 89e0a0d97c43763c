//! What the game asks of the world around it, and what arrives from there.

use bevy::prelude::*;

use crate::{
    Frame,
    input::{Action, Actions, Pointer},
    levels::{share, text},
    library::Library,
    rules::gauntlet,
    runs::{self, Plan},
    state::{Playing, Screen},
    storage::{self, Saves},
};

pub fn plugin(app: &mut App) {
    app.add_message::<Request>()
        .init_resource::<News>()
        .init_resource::<Inbox>()
        .add_systems(PreUpdate, forget_news.after(Frame::ReadDevices).before(Frame::PressWidgets))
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

/// A line for the player, which stays until their next press.
#[derive(Resource, Default)]
pub struct News(pub Option<String>);

impl News {
    pub fn tell(&mut self, words: impl Into<String>) {
        self.0 = Some(words.into());
    }
}

fn forget_news(actions: Res<Actions>, pointer: Res<Pointer>, mut news: ResMut<News>) {
    let has_pressed = actions.pressed.iter().any(|&action| action != Action::Interrupt);
    if news.0.is_some() && (has_pressed || pointer.click.is_some()) {
        news.0 = None;
    }
}

fn take_dropped_files(
    mut drops: MessageReader<FileDragAndDrop>,
    mut inbox: ResMut<Inbox>,
    mut news: ResMut<News>,
) {
    for drop in drops.read() {
        let FileDragAndDrop::DroppedFile { path_buf, .. } = drop else { continue };
        let name = path_buf.file_name().unwrap_or_default().to_string_lossy().into_owned();
        match text::read_file(path_buf) {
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
        Some(Arrival::Code(code)) => match code.rsplit_once(gauntlet::LINK_MARK) {
            Some((_, seed)) => plan_for_seed(seed),
            None => (share::decode(&code))
                .map(|level| Plan::of(library.take_in(&level.name.clone(), &[level]), 1))
                .map_err(|error| error.to_string()),
        },
    };
    match plan {
        Ok(plan) => commands.insert_resource(Wanted(plan)),
        Err(error) => news.tell(error),
    }
}

pub fn plan_for_seed(typed: &str) -> Result<Plan, String> {
    let seed = typed.replace([' ', ',', '-'], "").trim().parse();
    seed.map(|seed| Plan::gauntlet(Some(seed)))
        .map_err(|_| "A seed is a whole number, such as 20270131.".to_owned())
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

/// A name that is safe for a file on any system, and that LBreakoutHD lists.
pub fn file_name_for(set_name: &str) -> String {
    let safe = |c: char| if c.is_alphanumeric() || c == '-' { c } else { '_' };
    let name: String = set_name.chars().map(safe).take(40).collect();
    // Windows keeps some names of up to four characters, such as NUL and COM1, for devices.
    if name.len() <= 4 { format!("{name}_set") } else { name }
}
