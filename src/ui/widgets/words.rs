//! Text, and hints that name the device in use.

use bevy::{ecs::system::SystemParam, prelude::*, ui::UiSystems};

use crate::{
    app::{
        Palette,
        settings::{Binding, Control, Settings},
    },
    input::Device,
    rules::TICKS_PER_SECOND,
    view::art,
};

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, update_hints.before(UiSystems::Prepare));
}

pub fn text<S: Into<String>>(words: S, color: Palette) -> impl Bundle + use<S> {
    big_text(words, color, 1.0)
}

/// Text with a drop shadow, at a multiple of the font's size.
pub fn big_text<S: Into<String>>(words: S, color: Palette, scale: f32) -> impl Bundle + use<S> {
    let shadow = TextShadow { offset: Vec2::splat(scale), color: Palette::Black.into() };
    (Text::new(words), art::font(scale), TextColor(color.into()), shadow)
}

pub fn heading<S: Into<String>>(words: S) -> impl Bundle + use<S> {
    big_text(words, Palette::Gold, 2.0)
}

/// The words for a keyboard, a mouse, a touch screen and a gamepad. See [`DeviceWording`].
#[derive(Component)]
pub struct Hint([String; 4]);

/// Text that depends on the device in use. The order is keyboard, mouse, touch, gamepad.
pub fn device_text<S: Into<String>>(choices: [S; 4], color: Palette) -> impl Bundle + use<S> {
    (Hint(choices.map(Into::into)), text("", color))
}

/// A grey line about the controls. Its words for keys are also used for a gamepad.
pub fn hint(keys: &str, mouse: &str, touch: &str) -> impl Bundle + use<> {
    device_text([keys, mouse, touch, keys].map(String::from), Palette::Grey)
}

/// Picks the words for the device in use, and fills in their placeholders:
///
/// - `{OK}`, `{BACK}` and a control's name, such as `{SERVE}`, become its key or button.
/// - `{MOVE}` becomes the arrows, or else the two keys or buttons that move the paddle.
#[derive(SystemParam)]
pub struct DeviceWording<'w> {
    device: Res<'w, Device>,
    settings: Res<'w, Settings>,
}

impl DeviceWording<'_> {
    pub fn of(&self, choices: [&str; 4]) -> String {
        let on_pad = *self.device == Device::Gamepad;
        let (ok, back) = if on_pad { ("A", "B") } else { ("ENTER", "ESC") };
        let Settings { keys, buttons, .. } = &*self.settings;
        let arrows_move = if on_pad { buttons.do_arrows_move() } else { keys.do_arrows_move() };
        let move_keys = if arrows_move { "← →" } else { "{LEFT}/{RIGHT}" };
        let mut words = choices[*self.device as usize]
            .replace("{OK}", ok)
            .replace("{BACK}", back)
            .replace("{MOVE}", move_keys);
        for control in Control::ALL {
            let label = if on_pad { buttons.of(control).label() } else { keys.of(control).label() };
            let placeholder = format!("{{{}}}", control.name());
            words = words.replace(&placeholder, label);
        }
        words
    }
}

/// Rewrites each hint when the device or the bindings change.
fn update_hints(wording: DeviceWording, mut hints: Query<(Ref<Hint>, &mut Text)>) {
    for (hint, mut text) in &mut hints {
        if hint.is_changed() || wording.device.is_changed() || wording.settings.is_changed() {
            let Hint([keys, mouse, touch, pad]) = &*hint;
            text.set_if_neq(Text(wording.of([keys, mouse, touch, pad])));
        }
    }
}

/// Cuts text to at most this many characters, ending with "…" if it was too long.
pub fn shorten(words: &str, max_letters: usize) -> String {
    if words.chars().count() <= max_letters {
        return words.to_owned();
    }
    let start: String = words.chars().take(max_letters - 1).collect();
    format!("{start}…")
}

/// A number with commas between its thousands.
pub fn thousands(number: u64) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", thousands(number / 1000), number % 1000)
    }
}

/// Ticks as minutes and seconds.
pub fn clock_time(ticks: u32) -> String {
    let seconds = ticks / TICKS_PER_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// The line that names a level's author.
pub fn credit(author: &str) -> String {
    if author.is_empty() { "Unsigned".to_owned() } else { format!("By {}", shorten(author, 24)) }
}
