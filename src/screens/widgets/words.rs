//! Text, and hints that name the device in use.

use bevy::{prelude::*, ui::UiSystems};

use crate::{
    input::Device,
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

/// The words for a keyboard, a mouse and a touch screen.
#[derive(Component)]
pub struct Hint(pub [&'static str; 3]);

pub fn hint(keyboard: &'static str, mouse: &'static str, touch: &'static str) -> impl Bundle {
    (Hint([keyboard, mouse, touch]), text("", Ink::Grey))
}

fn word_hints(device: Res<Device>, mut hints: Query<(&Hint, &mut Text)>) {
    for (hint, mut text) in &mut hints {
        text.set_if_neq(Text::new(hint.0[*device as usize]));
    }
}

/// A number with commas between its thousands.
pub fn thousands(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        above => format!("{},{:03}", thousands(above), number % 1000),
    }
}
