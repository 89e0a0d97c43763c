//! The pages of settings that are lists of dials. A new setting is a row in the table.

use bevy::prelude::*;

use crate::{
    Frame,
    audio::{Effect, Sound},
    layout::CanFillScreen,
    screens::widgets::*,
    settings::{Settings, Turnable},
    state::SettingsPage::{self, Assists, Picture, Sensitivity},
    view::art::Ink,
};

type Field = fn(&mut Settings) -> &mut dyn Turnable;

const FULL_SCREEN: &str = "FULL SCREEN";

#[rustfmt::skip]
const DIALS: [(SettingsPage, &str, Field, &str); 15] = [
    (SettingsPage::Sound, "MUSIC",   |it| &mut it.music_volume,   "The volume of the music."),
    (SettingsPage::Sound, "EFFECTS", |it| &mut it.effects_volume, "The volume of all other sounds."),
    (SettingsPage::Sound, "MUTE",    |it| &mut it.muted,          "Silences both."),
    (Picture,     FULL_SCREEN,       |it| &mut it.full_screen,       "Fills the whole display."),
    (Picture,     "WHOLE SCALING",   |it| &mut it.whole_scaling,     "Scales by whole numbers only."),
    (Picture,     "REDUCED MOTION",  |it| it.reduced_motion.get_or_insert(false), "No shake, flash or slow motion."),
    (Picture,     "HIGH CONTRAST",   |it| &mut it.high_contrast,     "A black court and brighter text."),
    (Sensitivity, "MOUSE",           |it| &mut it.mouse_sensitivity, "How far the mouse moves the paddle."),
    (Sensitivity, "STICK",           |it| &mut it.stick_sensitivity, "How fast a stick moves the paddle."),
    (Sensitivity, "KEYBOARD",        |it| &mut it.key_speed,         "How fast keys and buttons move it."),
    (Assists,     "GAME SPEED",      |it| &mut it.game_speed,        "Slows the whole game down."),
    (Assists,     "WIDE PADDLE",     |it| &mut it.wide_paddle,       "Half as wide again."),
    (Assists,     "GUIDE LINE",      |it| &mut it.guide_line,        "Shows where the ball will go."),
    (Assists,     "NO BAD CAPSULES", |it| &mut it.no_bad_capsules,   "Only good ones fall."),
    (Assists,     "REWIND",          |it| &mut it.rewind,            "Hold to undo up to ten seconds."),
];

pub fn plugin(app: &mut App) {
    for page in [SettingsPage::Sound, Picture, Sensitivity, Assists] {
        app.add_systems(OnEnter(page), spawn);
    }
    app.add_systems(PreUpdate, answer.in_set(Frame::AnswerActions))
        .add_systems(Update, draw.in_set(Frame::Draw));
}

#[derive(Component, Clone, Copy)]
struct Dial(usize);

#[derive(Component)]
enum Readout {
    Value(usize),
    Help,
}

fn spawn(mut commands: Commands, page: Res<State<SettingsPage>>, can_fill: Res<CanFillScreen>) {
    let dials = (DIALS.iter().enumerate())
        .filter(|(_, row)| *page == row.0 && (can_fill.0 || row.1 != FULL_SCREEN))
        .map(|(index, row)| dial(row.1, Dial(index), Readout::Value(index)));
    let note = Node { display: display_if(*page == Assists), ..default() };
    let content = children![
        (wide_menu(0), each(dials)),
        (Readout::Help, text("", Ink::White)),
        (note, text("Assisted runs are marked in the scores.", Ink::Silver)),
    ];
    commands.spawn(super::frame(**page, content, "↑ ↓ CHOOSE · ← → CHANGE · {BACK} BACK"));
}

fn answer(turned: Turned<Dial>, mut settings: ResMut<Settings>, mut sounds: MessageWriter<Sound>) {
    if let Some((Dial(index), turn)) = turned.get() {
        DIALS[index].2(&mut settings).turn(turn);
        sounds.write(Effect::Type.into());
    }
}

fn draw(dials: Turned<Dial>, settings: Res<Settings>, mut readouts: Query<(&Readout, &mut Text)>) {
    let Some(Dial(highlighted)) = dials.highlighted() else { return };
    let mut settings = settings.clone();
    for (readout, mut text) in &mut readouts {
        text.set_if_neq(Text(match *readout {
            Readout::Value(index) => DIALS[index].2(&mut settings).label(),
            Readout::Help => DIALS[highlighted].3.to_owned(),
        }));
    }
}
