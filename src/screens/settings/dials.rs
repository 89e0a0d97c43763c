//! The pages of settings that are lists of dials. A new setting is one more [`Dial`] in its page's
//! list.

use bevy::prelude::*;

use super::SettingsPage;
use crate::{
    app::{
        AppSystems, Palette,
        layout::CanFillScreen,
        settings::{Settings, Turnable},
    },
    audio::{Sound, SoundEffect},
    ui::widgets::*,
};

/// One line of a page: a setting that left and right change.
struct Dial {
    label: &'static str,
    /// Shown below the list while this line is highlighted.
    help: &'static str,
    /// Picks this dial's field out of the settings.
    setting: fn(&mut Settings) -> &mut dyn Turnable,
}

const FULL_SCREEN: &str = "FULL SCREEN";

const SOUND: &[Dial] = &[
    Dial {
        label: "MUSIC",
        help: "The volume of the music.",
        setting: |settings| &mut settings.music_volume,
    },
    Dial {
        label: "EFFECTS",
        help: "The volume of all other sounds.",
        setting: |settings| &mut settings.effects_volume,
    },
    Dial { label: "MUTE", help: "Silences both.", setting: |settings| &mut settings.muted },
];

const PICTURE: &[Dial] = &[
    Dial {
        label: FULL_SCREEN,
        help: "Fills the whole display.",
        setting: |settings| &mut settings.full_screen,
    },
    Dial {
        label: "WHOLE SCALING",
        help: "Scales by whole numbers only.",
        setting: |settings| &mut settings.whole_scaling,
    },
    Dial {
        label: "REDUCED MOTION",
        help: "No shake, flash or slow motion.",
        setting: |settings| settings.reduced_motion.get_or_insert(false),
    },
    Dial {
        label: "HIGH CONTRAST",
        help: "A black court and brighter text.",
        setting: |settings| &mut settings.high_contrast,
    },
];

const SENSITIVITY: &[Dial] = &[
    Dial {
        label: "MOUSE",
        help: "How far the mouse moves the paddle.",
        setting: |settings| &mut settings.mouse_sensitivity,
    },
    Dial {
        label: "STICK",
        help: "How fast a stick moves the paddle.",
        setting: |settings| &mut settings.stick_sensitivity,
    },
    Dial {
        label: "KEYBOARD",
        help: "How fast keys and buttons move it.",
        setting: |settings| &mut settings.key_speed,
    },
];

const ASSISTS: &[Dial] = &[
    Dial {
        label: "GAME SPEED",
        help: "Slows the whole game down.",
        setting: |settings| &mut settings.game_speed,
    },
    Dial {
        label: "WIDE PADDLE",
        help: "Half as wide again.",
        setting: |settings| &mut settings.wide_paddle,
    },
    Dial {
        label: "GUIDE LINE",
        help: "Shows where the ball will go.",
        setting: |settings| &mut settings.guide_line,
    },
    Dial {
        label: "NO BAD CAPSULES",
        help: "Only good ones fall.",
        setting: |settings| &mut settings.no_bad_capsules,
    },
    Dial {
        label: "REWIND",
        help: "Hold to undo up to ten seconds.",
        setting: |settings| &mut settings.rewind,
    },
];

pub fn plugin(app: &mut App) {
    for (page, dials) in [
        (SettingsPage::Sound, SOUND),
        (SettingsPage::Picture, PICTURE),
        (SettingsPage::Sensitivity, SENSITIVITY),
        (SettingsPage::Assists, ASSISTS),
    ] {
        app.add_systems(OnEnter(page), move |commands: Commands, can_fill: Res<CanFillScreen>| {
            spawn(commands, page, dials, can_fill.0);
        });
    }
    let is_open = || any_with_component::<DialItem>;
    app.add_systems(PreUpdate, handle_input.in_set(AppSystems::HandleInput).run_if(is_open()))
        .add_systems(Update, (draw_values, draw_help).in_set(AppSystems::Draw).run_if(is_open()));
}

/// A dial's item in the menu.
#[derive(Component, Clone, Copy)]
struct DialItem(&'static Dial);

/// The text that shows a dial's value.
#[derive(Component)]
struct DialValue(&'static Dial);

/// The text that explains the highlighted dial.
#[derive(Component)]
struct HelpLine;

fn spawn(
    mut commands: Commands,
    page: SettingsPage,
    dials: &'static [Dial],
    can_fill_screen: bool,
) {
    let offered = dials.iter().filter(|line| can_fill_screen || line.label != FULL_SCREEN);
    let items: Vec<_> =
        offered.map(|line| dial(line.label, DialItem(line), DialValue(line))).collect();
    let note = Node { display: display_if(page == SettingsPage::Assists), ..default() };
    let content = children![
        (wide_menu(0), children_from(items)),
        (HelpLine, text("", Palette::White)),
        (note, text("Assisted runs are marked in the scores.", Palette::Silver)),
    ];
    commands.spawn(super::settings_dialog(page, content, "↑ ↓ CHOOSE · ← → CHANGE · {BACK} BACK"));
}

fn handle_input(
    turned: Turned<DialItem>,
    mut settings: ResMut<Settings>,
    mut sounds: MessageWriter<Sound>,
) {
    if let Some((DialItem(dial), turn)) = turned.get() {
        let setting = (dial.setting)(&mut settings);
        setting.turn(turn);
        sounds.write(SoundEffect::Type.into());
    }
}

fn draw_values(settings: Res<Settings>, mut values: Query<(&DialValue, &mut Text)>) {
    // A dial's function needs mutable settings, so it reads from a copy.
    let mut settings = settings.clone();
    for (DialValue(dial), mut text) in &mut values {
        let setting = (dial.setting)(&mut settings);
        text.set_if_neq(Text(setting.label()));
    }
}

fn draw_help(dials: Turned<DialItem>, mut line: Single<&mut Text, With<HelpLine>>) {
    if let Some(DialItem(dial)) = dials.highlighted() {
        line.set_if_neq(Text::new(dial.help));
    }
}
