//! Opens the files, codes and links that arrive. If one is unreadable, the game says why and stays
//! on its screen.

use bevy::prelude::*;

use super::{Arrival, Inbox};
use crate::{
    Frame,
    calendar::Calendar,
    levels::{
        share::{self, CodeError},
        text,
    },
    library::Library,
    news::News,
    runs::{self, Plan},
    seeds, set_files,
    settings::Settings,
    state::{Playing, Screen, SettingsPage},
    storage::{
        self, Saves,
        backup::{self, Backup, MAX_BACKUP_BYTES, Restored},
    },
};

pub fn plugin(app: &mut App) {
    let open = (take_dropped_files, sort_paste, restore_backup, open_levels);
    app.add_systems(Update, open.chain().before(Frame::FollowRules)).add_systems(
        Update,
        (storage::save_run.run_if(in_state(Playing)), start_wanted_run)
            .chain()
            .run_if(resource_exists::<Wanted>)
            .after(Frame::FollowRules),
    );
}

fn take_dropped_files(
    mut drops: MessageReader<FileDragAndDrop>,
    mut inbox: ResMut<Inbox>,
    mut news: ResMut<News>,
) {
    for drop in drops.read() {
        let FileDragAndDrop::DroppedFile { path_buf, .. } = drop else { continue };
        let name = set_files::name_of(path_buf);
        match set_files::read_up_to(MAX_BACKUP_BYTES, path_buf) {
            Ok(bytes) => inbox.0 = Some(Arrival::File { name, bytes, level: 1 }),
            Err(error) => news.tell(about(&name, error)),
        }
    }
}

fn about(file_name: &str, words: impl std::fmt::Display) -> String {
    format!("{}: {words}", text::tidy_label(file_name))
}

/// A paste is opened only where it interrupts nothing, and is judged only where codes are asked for.
fn sort_paste(screen: Res<State<Screen>>, mut inbox: ResMut<Inbox>, mut news: ResMut<News>) {
    let Some(Arrival::Paste(words)) = &inbox.0 else { return };
    let is_a_code = seeds::from_link(words).is_some()
        || !matches!(share::decode(words), Err(CodeError::NotACode | CodeError::TooLong));
    let opens = match **screen {
        Screen::Levels => true,
        Screen::Title | Screen::LevelSet | Screen::Gauntlet => is_a_code,
        _ => false,
    };
    if is_a_code && !opens {
        news.tell("To play a code or a link, paste it in LEVELS.");
    }
    inbox.0 = opens.then(|| Arrival::Code(words.clone()));
}

/// A backup is restored wherever it arrives. On its own page, no other file is opened.
fn restore_backup(
    page: Option<Res<State<SettingsPage>>>,
    (screen, mut next): (Res<State<Screen>>, ResMut<NextState<Screen>>),
    mut inbox: ResMut<Inbox>,
    mut saves: ResMut<Saves>,
    mut settings: ResMut<Settings>,
    mut news: ResMut<News>,
) {
    let Some(Arrival::File { name, bytes, .. }) = &inbox.0 else { return };
    if !backup::is_backup(bytes) && page.is_none_or(|page| *page != SettingsPage::Backup) {
        return;
    }
    news.tell(match Backup::read(bytes) {
        Ok(backup) => report(&saves.restore(backup, &mut settings), &saves),
        Err(error) => about(name, error),
    });
    inbox.0 = None;
    // A menu is made again, so that it offers what has come.
    if matches!(**screen, Screen::Title | Screen::Gauntlet | Screen::HighScore) {
        next.set(**screen);
    }
}

fn report(&Restored { scores, sets, runs, runs_left_out }: &Restored, saves: &Saves) -> String {
    let mut words = format!("Added from the backup. Scores: {scores}. Sets: {sets}. Runs: {runs}.");
    if runs_left_out > 0 {
        words += &format!(" Runs left out, because you have others here: {runs_left_out}.");
    }
    if let Some(trouble) = saves.trouble().filter(|_| !saves.is_all_saved()) {
        words += &format!(" {trouble}");
    }
    words
}

fn open_levels(
    mut commands: Commands,
    calendar: Res<Calendar>,
    mut inbox: ResMut<Inbox>,
    mut news: ResMut<News>,
    mut library: Library,
) {
    let plan = match inbox.0.take() {
        None => return,
        Some(Arrival::File { name, bytes, level }) => match text::parse_file(&bytes) {
            Ok(set) => {
                news.0 = set.warning().map(|warning| about(&name, warning));
                library.take_in(&name, &set.levels).map(|course| Plan::of(course, level))
            }
            Err(error) => Err(about(&name, error)),
        },
        Some(Arrival::Code(words) | Arrival::Paste(words)) => {
            open_code(&words, &calendar, &mut library)
        }
    };
    match plan {
        Ok(plan) => commands.insert_resource(Wanted(plan)),
        Err(error) => news.tell(error),
    }
}

fn open_code(words: &str, calendar: &Calendar, library: &mut Library) -> Result<Plan, String> {
    if let Some(seed) = seeds::from_link(words) {
        return Ok(Plan::of_seed(seed?, calendar));
    }
    let level = share::decode(words).map_err(|error| error.to_string())?;
    Ok(Plan::of(library.take_in(&level.name.clone(), &[level])?, 1))
}

/// The run that something from outside has asked for.
#[derive(Resource)]
struct Wanted(Plan);

/// It starts from the list of levels, so that whatever was on screen has ended in the usual way.
fn start_wanted_run(
    mut commands: Commands,
    wanted: Res<Wanted>,
    screen: Res<State<Screen>>,
    mut next: ResMut<NextState<Screen>>,
) {
    if *screen != Screen::Levels {
        return next.set(Screen::Levels);
    }
    commands.remove_resource::<Wanted>();
    commands.insert_resource(wanted.0);
    commands.queue(runs::begin);
}
