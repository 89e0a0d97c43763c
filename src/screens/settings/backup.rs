//! The page on which all of a player's data is put in a file, or brought in from one.

use bevy::prelude::*;

use crate::{
    Frame,
    calendar::{self, Calendar},
    news::News,
    outside::Request,
    screens::widgets::*,
    settings::Settings,
    state::SettingsPage,
    storage::Saves,
    view::art::Ink,
};

const ACCOUNT: [&str; 4] = [
    "One file holds your scores, runs, sets",
    "and settings, for any browser or desktop.",
    "Restoring adds to what is here,",
    "and takes nothing away.",
];

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(SettingsPage::Backup), spawn)
        .add_systems(PreUpdate, answer.in_set(Frame::AnswerActions));
}

#[derive(Component, Clone, Copy)]
enum Choice {
    BackUp,
    Restore,
}

fn spawn(mut commands: Commands) {
    let content = children![
        (column(2.0), each(ACCOUNT.map(|line| text(line, Ink::Silver)))),
        menu(vec![("BACK UP", Choice::BackUp), ("RESTORE", Choice::Restore)]),
    ];
    let keys = "↑ ↓ CHOOSE · {OK} SELECT · {BACK} BACK";
    commands.spawn(super::frame(SettingsPage::Backup, content, keys));
}

fn answer(
    chosen: Chosen<Choice>,
    settings: Res<Settings>,
    calendar: Res<Calendar>,
    mut saves: ResMut<Saves>,
    mut news: ResMut<News>,
    mut requests: MessageWriter<Request>,
) {
    match chosen.get() {
        Some(Choice::BackUp) => match saves.back_up(&settings) {
            Ok(text) => {
                let file_name =
                    format!("breakout-backup-{}.json", calendar::date(calendar.today()));
                requests.write(Request::Export { file_name, text });
            }
            Err(error) => news.tell(format!("No backup was made: {error}. Export the large sets.")),
        },
        // `outside/arrivals.rs` takes the file when it comes.
        Some(Choice::Restore) => _ = requests.write(Request::PickFile),
        None => {}
    }
}
