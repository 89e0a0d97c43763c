//! The settings' list of pages, and the two keys that change a setting from anywhere.

mod backup;
mod dials;
mod rebinding;

use bevy::prelude::*;

use super::widgets::*;
use crate::{
    Frame,
    audio::{Effect, Sound},
    input::{Action, Actions},
    settings::Settings,
    state::{InSettings, Pause, Screen, SettingsPage},
};

const PAGES: [(&str, SettingsPage); 7] = [
    ("SOUND", SettingsPage::Sound),
    ("PICTURE", SettingsPage::Picture),
    ("SENSITIVITY", SettingsPage::Sensitivity),
    ("KEYS", SettingsPage::Keys),
    ("PAD BUTTONS", SettingsPage::Buttons),
    ("ASSISTS", SettingsPage::Assists),
    ("BACKUP", SettingsPage::Backup),
];

pub fn plugin(app: &mut App) {
    app.add_plugins((dials::plugin, rebinding::plugin, backup::plugin))
        .add_systems(OnEnter(SettingsPage::Contents), spawn)
        .add_systems(
            PreUpdate,
            (answer.run_if(in_state(InSettings)), answer_hotkeys).in_set(Frame::AnswerActions),
        );
}

#[derive(Component, Clone, Copy)]
struct Go(SettingsPage);

fn title_of(page: SettingsPage) -> &'static str {
    PAGES.iter().find(|it| it.1 == page).map_or("SETTINGS", |it| it.0)
}

fn frame(page: SettingsPage, content: impl Bundle, keys: &'static str) -> impl Bundle {
    let back = (button("BACK"), Shortcut(Action::Back));
    let hint = hint(keys, "CHANGES APPLY AT ONCE", "CHANGES APPLY AT ONCE");
    dialog(page, children![heading(title_of(page)), (column(6.0), content), back, hint])
}

fn spawn(mut commands: Commands) {
    let items = menu(PAGES.map(|(label, page)| (label, Go(page))).to_vec());
    let keys = "↑ ↓ CHOOSE · {OK} SELECT · {BACK} BACK";
    commands.spawn(frame(SettingsPage::Contents, children![items], keys));
}

fn answer(
    (actions, chosen): (Res<Actions>, Chosen<Go>),
    (page, screen): (Res<State<SettingsPage>>, Res<State<Screen>>),
    mut next_page: ResMut<NextState<SettingsPage>>,
    (mut next_screen, mut pause): (ResMut<NextState<Screen>>, ResMut<NextState<Pause>>),
    mut sounds: MessageWriter<Sound>,
) {
    if let Some(Go(page)) = chosen.get() {
        next_page.set(page);
    } else if actions.has(Action::Back) {
        sounds.write(Effect::Back.into());
        match (**page, **screen) {
            (SettingsPage::Contents, Screen::Settings) => next_screen.set(Screen::Title),
            (SettingsPage::Contents, _) => pause.set(Pause::Paused),
            _ => next_page.set(SettingsPage::Contents),
        }
    }
}

fn answer_hotkeys(actions: Res<Actions>, mut settings: ResMut<Settings>) {
    if actions.has(Action::Mute) {
        settings.muted = !settings.muted;
    }
    // A browser answers F11 itself.
    if actions.has(Action::FullScreen) && cfg!(not(target_family = "wasm")) {
        settings.full_screen = !settings.full_screen;
    }
}
