//! The settings' list of pages, and the two keys that change a setting from anywhere.

mod backup;
mod dials;
mod rebinding;

use bevy::prelude::*;

pub use backup::ShowsSavedData;

use super::title::{TitleChoice, TitleMenu};
use crate::{
    app::{
        AppSystems,
        settings::Settings,
        state::{Pause, Screen, treat_as_screens},
    },
    audio::{Sound, SoundEffect},
    input::{Action, Actions},
    ui::widgets::*,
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
    TitleMenu::of(app).screens.push(("SETTINGS", TitleChoice::Open(Screen::Settings)));
    app.add_computed_state::<InSettings>()
        .add_sub_state::<SettingsPage>()
        .add_plugins((
            treat_as_screens::<SettingsPage>,
            dials::plugin,
            rebinding::plugin,
            backup::plugin,
        ))
        .add_systems(OnEnter(SettingsPage::Contents), spawn)
        .add_systems(
            PreUpdate,
            (
                handle_contents_input.run_if(in_state(SettingsPage::Contents)),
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

fn title_of(page: SettingsPage) -> &'static str {
    match PAGES.iter().find(|&&(_, listed)| listed == page) {
        Some(&(title, _)) => title,
        None => "SETTINGS",
    }
}

/// The dialog that each page uses. `keys` is its hint for a keyboard or gamepad.
fn settings_dialog(page: SettingsPage, content: impl Bundle, keys: &'static str) -> impl Bundle {
    let back = (button("BACK"), Shortcut(Action::Back));
    let hint = hint(keys, "CHANGES APPLY AT ONCE", "CHANGES APPLY AT ONCE");
    dialog(page, children![heading(title_of(page)), (column(6.0), content), back, hint])
}

fn spawn(mut commands: Commands) {
    let items = menu(PAGES.map(|(label, page)| (label, OpenPage(page))).to_vec());
    let keys = "↑ ↓ CHOOSE · {OK} SELECT · {BACK} BACK";
    commands.spawn(settings_dialog(SettingsPage::Contents, children![items], keys));
}

/// Opens the chosen page, or goes back to where the settings were opened from.
fn handle_contents_input(
    actions: Res<Actions>,
    chosen: Chosen<OpenPage>,
    screen: Res<State<Screen>>,
    mut next_page: ResMut<NextState<SettingsPage>>,
    mut next_screen: ResMut<NextState<Screen>>,
    mut next_pause: ResMut<NextState<Pause>>,
    mut sounds: MessageWriter<Sound>,
) {
    if let Some(OpenPage(page)) = chosen.get() {
        next_page.set(page);
    } else if actions.has(Action::Back) {
        sounds.write(SoundEffect::Back.into());
        if *screen == Screen::Settings {
            next_screen.set(Screen::Title);
        } else {
            next_pause.set(Pause::Paused);
        }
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
