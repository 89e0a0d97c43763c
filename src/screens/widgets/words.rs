//! Text, and hints that name the device in use.

use bevy::{ecs::system::SystemParam, prelude::*, ui::UiSystems};

use crate::{
    input::Device,
    rules::TICKS_PER_SECOND,
    settings::{Binding, Control, Settings},
    view::art::{self, Ink},
};

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, word_hints.before(UiSystems::Prepare));
}

pub fn text<S: Into<String>>(words: S, ink: Ink) -> impl Bundle + use<S> {
    big_text(words, ink, 1.0)
}

pub fn big_text<S: Into<String>>(words: S, ink: Ink, scale: f32) -> impl Bundle + use<S> {
    let shadow = TextShadow { offset: Vec2::splat(scale), color: Ink::Black.into() };
    (Text::new(words), art::font(scale), TextColor(ink.into()), shadow)
}

pub fn heading<S: Into<String>>(words: S) -> impl Bundle + use<S> {
    big_text(words, Ink::Gold, 2.0)
}

/// The words for a keyboard, a mouse, a touch screen and a gamepad, as [`Wording`] takes them.
#[derive(Component)]
pub struct Hint([String; 4]);

pub fn worded<S: Into<String>>(choices: [S; 4], ink: Ink) -> impl Bundle + use<S> {
    (Hint(choices.map(Into::into)), text("", ink))
}

/// A hint whose words for keys also do for a gamepad.
pub fn hint(keys: &'static str, mouse: &'static str, touch: &'static str) -> impl Bundle {
    worded([keys, mouse, touch, keys], Ink::Grey)
}

/// Picks the words for the device in use. `{OK}`, `{BACK}` and a control's name in braces become
/// the key or button that does it. `{MOVE}` becomes the arrows, or else the two that move the paddle.
#[derive(SystemParam)]
pub struct Wording<'w> {
    device: Res<'w, Device>,
    settings: Res<'w, Settings>,
}

impl Wording<'_> {
    pub fn of(&self, choices: [&str; 4]) -> String {
        let on_pad = *self.device == Device::Gamepad;
        let (ok, back) = if on_pad { ("A", "B") } else { ("ENTER", "ESC") };
        let Settings { keys, buttons, .. } = &*self.settings;
        let arrows_move = if on_pad { buttons.do_arrows_move() } else { keys.do_arrows_move() };
        let words = (choices[*self.device as usize].replace("{OK}", ok).replace("{BACK}", back))
            .replace("{MOVE}", if arrows_move { "← →" } else { "{LEFT}/{RIGHT}" });
        Control::ALL.into_iter().fold(words, |words, control| {
            let (key, button) = (keys.of(control), buttons.of(control));
            let label = if on_pad { button.label() } else { key.label() };
            words.replace(&format!("{{{}}}", control.name()), label)
        })
    }
}

fn word_hints(wording: Wording, mut hints: Query<(Ref<Hint>, &mut Text)>) {
    for (hint, mut text) in &mut hints {
        if hint.is_changed() || wording.device.is_changed() || wording.settings.is_changed() {
            text.set_if_neq(Text(wording.of(hint.0.each_ref().map(String::as_str))));
        }
    }
}

/// A player's own words, cut to fit.
pub fn clip(words: &str, most_letters: usize) -> String {
    match words.chars().count() > most_letters {
        true => words.chars().take(most_letters - 1).chain(['…']).collect(),
        false => words.to_owned(),
    }
}

/// A number with commas between its thousands.
pub fn thousands(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        above => format!("{},{:03}", thousands(above), number % 1000),
    }
}

/// Ticks as minutes and seconds.
pub fn clock_time(ticks: u32) -> String {
    let seconds = ticks / TICKS_PER_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
