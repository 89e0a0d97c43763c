//! The page on which all of a player's data is put in a file, or brought in from one.

use bevy::prelude::*;

use super::SettingsPage;
use crate::{
    app::{
        AppSystems, Notice, Palette,
        calendar::{self, Calendar},
        exchange::{Arrival, Inbox, InboxSystems, PlatformRequest},
        settings::Settings,
        state::Screen,
    },
    library::about_file,
    storage::{
        AllSaves, SaveStatus,
        backup::{Backup, Restored, is_backup},
    },
    ui::widgets::*,
};

const EXPLANATION: [&str; 4] = [
    "One file holds your scores, runs, sets",
    "and settings, for any browser or desktop.",
    "Restoring adds to what is here,",
    "and takes nothing away.",
];

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(SettingsPage::Backup), spawn)
        .add_systems(
            PreUpdate,
            handle_input.in_set(AppSystems::HandleInput).run_if(in_state(SettingsPage::Backup)),
        )
        .add_systems(Update, restore_backup.pipe(report).in_set(InboxSystems::Claim));
}

/// Marks a screen that is spawned again after a backup is restored, so that it shows what has come.
#[derive(Component)]
pub struct ShowsSavedData;

#[derive(Component, Clone, Copy)]
enum Choice {
    BackUp,
    Restore,
}

fn spawn(mut commands: Commands) {
    let content = children![
        (column(2.0), children_from(EXPLANATION.map(|line| text(line, Palette::Silver)))),
        menu(vec![("BACK UP", Choice::BackUp), ("RESTORE", Choice::Restore)]),
    ];
    let keys = "↑ ↓ CHOOSE · {OK} SELECT · {BACK} BACK";
    commands.spawn(super::settings_dialog(SettingsPage::Backup, content, keys));
}

fn handle_input(
    chosen: Chosen<Choice>,
    settings: Res<Settings>,
    calendar: Res<Calendar>,
    mut saves: AllSaves,
    mut notice: ResMut<Notice>,
    mut requests: MessageWriter<PlatformRequest>,
) {
    match chosen.get() {
        Some(Choice::BackUp) => match saves.back_up(&settings) {
            Ok(text) => {
                let file_name =
                    format!("breakout-backup-{}.json", calendar::format_day(calendar.today()));
                requests.write(PlatformRequest::Export { file_name, text });
            }
            Err(error) => {
                notice.show(format!("No backup was made: {error}. Export the large sets."))
            }
        },
        // `restore_backup` takes the file when it comes.
        Some(Choice::Restore) => {
            requests.write(PlatformRequest::PickFile);
        }
        None => {}
    }
}

/// Restores a backup on whatever screen it arrives. While this page is open, any file is taken
/// for a backup, so that a wrong one gets an error and is not played.
fn restore_backup(
    page: Option<Res<State<SettingsPage>>>,
    mut inbox: ResMut<Inbox>,
    mut saves: AllSaves,
    mut settings: ResMut<Settings>,
) -> Option<Result<Restored, String>> {
    let Some(Arrival::File { name, bytes, .. }) = &inbox.0 else { return None };
    let is_page_open = page.is_some_and(|page| *page == SettingsPage::Backup);
    if !is_backup(bytes) && !is_page_open {
        return None;
    }
    let backup = Backup::read(bytes).map_err(|error| about_file(name, error));
    inbox.0 = None;
    Some(backup.map(|backup| saves.restore(backup, &mut settings)))
}

/// Tells the player what came of restoring a backup, if one arrived.
fn report(
    In(result): In<Option<Result<Restored, String>>>,
    status: SaveStatus,
    outdated_screens: Query<(), With<ShowsSavedData>>,
    screen: Res<State<Screen>>,
    mut next: ResMut<NextState<Screen>>,
    mut notice: ResMut<Notice>,
) {
    let Restored { scores, sets, runs, runs_left_out } = match result {
        None => return,
        Some(Err(error)) => return notice.show(error),
        Some(Ok(restored)) => restored,
    };
    let mut words = format!("Added from the backup. Scores: {scores}. Sets: {sets}. Runs: {runs}.");
    if runs_left_out > 0 {
        words += &format!(" Runs left out, because you have others here: {runs_left_out}.");
    }
    if let Some(error) = status.error()
        && !status.is_all_saved()
    {
        words += &format!(" {error}");
    }
    notice.show(words);
    if !outdated_screens.is_empty() {
        next.set(**screen);
    }
}
