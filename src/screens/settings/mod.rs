//! The settings' list of pages, and the two keys that change a setting from anywhere.

mod backup;
mod controls;
mod lists;
mod rebinding;

use bevy::prelude::*;

pub use backup::ShowsSavedData;

use super::go_back::back_to_title_or_pause;
use super::title::{TitleChoice, TitleEntry, TitleMenu};
use crate::{
    app::{
        AppSystems, Phrase,
        settings::Settings,
        state::{Pause, Screen, treat_as_screens},
    },
    audio::{Sound, SoundEffect},
    input::{Action, Actions},
    phrase,
    ui::widgets::*,
};

const PAGES: [(Phrase, SettingsPage); 7] = [
    (phrase!("settings-sound"), SettingsPage::Sound),
    (phrase!("settings-picture"), SettingsPage::Picture),
    (phrase!("settings-sensitivity"), SettingsPage::Sensitivity),
    (phrase!("settings-keys"), SettingsPage::Keys),
    (phrase!("settings-pad-buttons"), SettingsPage::Buttons),
    (phrase!("settings-assists"), SettingsPage::Assists),
    (phrase!("settings-backup"), SettingsPage::Backup),
];

/// The settings are open, from the title or from a pause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct InSettings;

impl ComputedStates for InSettings {
    type SourceStates = (Screen, Option<Pause>);
    const ALLOW_SAME_STATE_TRANSITIONS: bool = false;

    fn compute((screen, pause): Self::SourceStates) -> Option<Self> {
        (screen == Screen::Settings || pause == Some(Pause::Settings)).then_some(Self)
    }
}

/// The page of the settings that is on show.
#[derive(SubStates, Reflect, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(InSettings = InSettings)]
pub enum SettingsPage {
    /// The list of the other pages.
    #[default]
    Contents,
    Sound,
    Picture,
    Sensitivity,
    Keys,
    Buttons,
    Assists,
    Backup,
}

pub fn plugin(app: &mut App) {
    TitleMenu::of(app).screens.push(TitleEntry {
        name: phrase!("title-settings"),
        explanation: phrase!("title-settings.help"),
        choice: TitleChoice::Open(Screen::Settings),
    });
    app.add_computed_state::<InSettings>()
        .add_sub_state::<SettingsPage>()
        .add_plugins((
            treat_as_screens::<SettingsPage>,
            controls::plugin,
            rebinding::plugin,
            backup::plugin,
        ))
        .add_systems(OnEnter(SettingsPage::Contents), spawn)
        .add_systems(
            PreUpdate,
            (
                back_to_title_or_pause.run_if(in_state(SettingsPage::Contents)),
                return_to_contents
                    .run_if(in_state(InSettings))
                    .run_if(not(in_state(SettingsPage::Contents))),
                handle_hotkeys,
            )
                .in_set(AppSystems::HandleInput),
        );
}

/// A menu item that opens this page.
#[derive(Component, Clone, Copy)]
struct OpenPage(SettingsPage);

fn title_of(page: SettingsPage) -> Phrase {
    match PAGES.into_iter().find(|&(_, listed)| listed == page) {
        Some((title, _)) => title,
        None => phrase!("title-settings"),
    }
}

/// The dialog that each page uses.
fn settings_dialog(page: SettingsPage, content: impl Bundle, keys: Phrase) -> impl Bundle {
    let body = Node { min_height: px(0), ..column(6.0) };
    dialog(page, children![heading(title_of(page)), (body, content), back_button(), hint(keys)])
}

fn spawn(mut commands: Commands) {
    let items = menu(PAGES.map(|(name, page)| (name, OpenPage(page))).into(), open_page);
    commands.spawn(settings_dialog(
        SettingsPage::Contents,
        children![items],
        phrase!("settings-hint"),
    ));
}

fn open_page(
    activate: On<Activate>,
    choices: Query<&OpenPage>,
    mut next: ResMut<NextState<SettingsPage>>,
) {
    if let Ok(&OpenPage(page)) = choices.get(activate.entity) {
        next.set(page);
    }
}

fn return_to_contents(
    actions: Res<Actions>,
    mut next_page: ResMut<NextState<SettingsPage>>,
    mut sounds: MessageWriter<Sound>,
) {
    if actions.has(Action::Back) {
        sounds.write(SoundEffect::Back.into());
        next_page.set(SettingsPage::Contents);
    }
}

/// Mute and full screen work on every screen.
fn handle_hotkeys(actions: Res<Actions>, mut settings: ResMut<Settings>) {
    if actions.has(Action::Mute) {
        settings.muted = !settings.muted;
    }
    // A browser handles F11 itself.
    if actions.has(Action::FullScreen) && cfg!(not(target_family = "wasm")) {
        settings.full_screen = !settings.full_screen;
    }
}
