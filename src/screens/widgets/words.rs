//! Text, and hints that name the device in use.

use bevy::{ecs::system::SystemParam, prelude::*, ui::UiSystems};

use crate::{
    input::Device,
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
pub struct Hint(pub [&'static str; 4]);

/// A hint whose words for keys also do for a gamepad.
pub fn hint(keys: &'static str, mouse: &'static str, touch: &'static str) -> impl Bundle {
    (Hint([keys, mouse, touch, keys]), text("", Ink::Grey))
}

/// Picks the words for the device in use. `{OK}`, `{BACK}` and a control's name in braces become
/// the key or button that does it.
#[derive(SystemParam)]
pub struct Wording<'w> {
    device: Res<'w, Device>,
    settings: Res<'w, Settings>,
}

impl Wording<'_> {
    pub fn of(&self, choices: [&str; 4]) -> String {
        let on_pad = *self.device == Device::Gamepad;
        let (ok, back) = if on_pad { ("A", "B") } else { ("ENTER", "ESC") };
        let words = choices[*self.device as usize].replace("{OK}", ok).replace("{BACK}", back);
        Control::ALL.into_iter().fold(words, |words, control| {
            let (key, button) = (self.settings.keys.of(control), self.settings.buttons.of(control));
            let label = if on_pad { button.label() } else { key.label() };
            words.replace(&format!("{{{}}}", control.name()), label)
        })
    }
}

fn word_hints(wording: Wording, mut hints: Query<(Ref<Hint>, &mut Text)>) {
    for (hint, mut text) in &mut hints {
        if hint.is_changed() || wording.device.is_changed() || wording.settings.is_changed() {
            text.set_if_neq(Text(wording.of(hint.0)));
        }
    }
}

/// A number with commas between its thousands.
pub fn thousands(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        above => format!("{},{:03}", thousands(above), number % 1000),
    }
}
