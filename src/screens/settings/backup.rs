//! The page on which all of a player's data is put in a file, or brought in from one.

use bevy::prelude::*;

use super::SettingsPage;
use crate::{
    app::{
        Notice, Phrase,
        calendar::{self, Calendar},
        exchange::{Arrival, Inbox, InboxSystems, PlatformRequest},
        settings::Settings,
        state::Screen,
    },
    library::about_file,
    phrase,
    storage::{
        AllSaves, SaveStatus,
        backup::{Backup, Restored, is_backup},
    },
    ui::widgets::*,
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(SettingsPage::Backup), spawn)
        .add_systems(Update, restore_backup.pipe(report).in_set(InboxSystems::Claim));
}

/// Marks a screen that is spawned again after a backup is restored, so that it shows what has come.
#[derive(Component)]
pub struct ShowsSavedData;

fn spawn(mut commands: Commands) {
    let content = children![
        paragraph(phrase!("backup-explanation")),
        menu(
            vec![
                (phrase!("backup-make"), Choice::BackUp),
                (phrase!("backup-restore"), Choice::Restore)
            ],
            choose
        ),
    ];
    commands.spawn(super::settings_dialog(SettingsPage::Backup, content, phrase!("settings-hint")));
}

/// An item of the menu.
#[derive(Component)]
enum Choice {
    BackUp,
    Restore,
}

fn choose(
    activate: On<Activate>,
    choices: Query<&Choice>,
    settings: Res<Settings>,
    calendar: Res<Calendar>,
    mut saves: AllSaves,
    mut notice: ResMut<Notice>,
    mut requests: MessageWriter<PlatformRequest>,
) {
    let Ok(choice) = choices.get(activate.entity) else { return };
    match choice {
        Choice::BackUp => match saves.back_up(&settings) {
            Ok(text) => {
                let file_name =
                    format!("breakout-backup-{}.json", calendar::format_day(calendar.today()));
                requests.write(PlatformRequest::Export { file_name, text, remark: None });
            }
            Err(error) => notice.show(error),
        },
        // `restore_backup` takes the file when it comes.
        Choice::Restore => {
            requests.write(PlatformRequest::PickFile);
        }
    }
}

/// Restores a backup on whatever screen it arrives. While this page is open, any file is taken
/// for a backup, so that a wrong one gets an error and is not played.
fn restore_backup(
    page: Option<Res<State<SettingsPage>>>,
    mut inbox: ResMut<Inbox>,
    mut saves: AllSaves,
    mut settings: ResMut<Settings>,
) -> Option<Result<Restored, Phrase>> {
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
    In(result): In<Option<Result<Restored, Phrase>>>,
    status: SaveStatus,
    outdated_screens: Query<(), With<ShowsSavedData>>,
    screen: Res<State<Screen>>,
    mut next: ResMut<NextState<Screen>>,
    mut notice: ResMut<Notice>,
) {
    let Restored { scores, medals, sets, runs, runs_left_out } = match result {
        None => return,
        Some(Err(error)) => return notice.show(error),
        Some(Ok(restored)) => restored,
    };
    let mut words = phrase!("backup-added", scores = scores, sets = sets, runs = runs);
    if medals > 0 {
        let added = phrase!("backup-added-medals", medals = medals);
        words = phrase!("two-sentences", first = words, second = added);
    }
    if runs_left_out > 0 {
        let left_out = phrase!("backup-left-out", runs = runs_left_out);
        words = phrase!("two-sentences", first = words, second = left_out);
    }
    if let Some(error) = status.error()
        && !status.is_all_saved()
    {
        words = phrase!("two-sentences", first = words, second = error);
    }
    notice.show(words);
    if !outdated_screens.is_empty() {
        next.set(**screen);
    }
}
