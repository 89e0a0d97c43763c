//! Text. A node holds a [`Phrase`], and shows its words in the player's language and for their
//! device.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    app::{
        Catalogue, Palette, Phrase,
        settings::{Binding, Control, Settings},
    },
    input::Device,
    phrase,
    rules::TICKS_PER_SECOND,
    ui::WidgetSystems,
    view::art,
};

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, write_texts.in_set(WidgetSystems::Word));
}

/// What a text says. Change this, and not its `Text`.
#[derive(Component, PartialEq)]
#[require(Text)]
pub struct Localized(pub Phrase);

/// Text whose lines are centred.
pub fn text(phrase: Phrase, color: Palette) -> impl Bundle {
    big_text(phrase, color, 1.0)
}

/// The same, at a multiple of the font's size.
pub fn big_text(phrase: Phrase, color: Palette, scale: f32) -> impl Bundle {
    styled_text(phrase, color, scale, Justify::Center)
}

/// Text whose lines start at its left edge.
pub fn left_text(phrase: Phrase, color: Palette) -> impl Bundle {
    styled_text(phrase, color, 1.0, Justify::Left)
}

fn styled_text(phrase: Phrase, color: Palette, scale: f32, justify: Justify) -> impl Bundle {
    let shadow = TextShadow { offset: Vec2::splat(scale), color: Palette::Black.into() };
    (
        Localized(phrase),
        art::font(scale),
        TextColor(color.into()),
        TextLayout::justify(justify),
        shadow,
    )
}

pub fn heading(phrase: Phrase) -> impl Bundle {
    big_text(phrase, Palette::Gold, 2.0)
}

/// Sentences, in lines short enough to read.
pub fn paragraph(phrase: Phrase) -> impl Bundle {
    (text(phrase, Palette::Silver), Node { width: px(290), flex_shrink: 0.0, ..default() })
}

/// A grey line about the controls.
pub fn hint(phrase: Phrase) -> impl Bundle {
    text(phrase, Palette::Grey)
}

/// A system parameter that words a phrase. It gives each message the device in use, and the names
/// of its keys. The top of `assets/words/en.ftl` lists these variables.
#[derive(SystemParam)]
pub struct Wording<'w> {
    catalogue: Res<'w, Catalogue>,
    device: Res<'w, Device>,
    settings: Res<'w, Settings>,
}

impl Wording<'_> {
    pub fn say(&self, phrase: &Phrase) -> String {
        match phrase {
            Phrase::Message { .. } => self.catalogue.say_with(phrase, &self.variables()),
            _ => self.catalogue.say(phrase),
        }
    }

    /// Whether a phrase may now have other words than in the last frame.
    pub fn is_changed(&self) -> bool {
        self.catalogue.is_changed() || self.device.is_changed() || self.settings.is_changed()
    }

    fn variables(&self) -> [(&'static str, String); 11] {
        let Settings { keys, buttons, .. } = &*self.settings;
        let device = match *self.device {
            Device::Keyboard => "keys",
            Device::Mouse => "mouse",
            Device::Touch => "touch",
            Device::Gamepad => "pad",
        };
        let on_pad = *self.device == Device::Gamepad;
        let label = |control: Control| {
            self.catalogue.say(&if on_pad {
                buttons.of(control).name()
            } else {
                keys.of(control).name()
            })
        };
        let (ok, back, do_arrows_move) = if on_pad {
            (phrase!("pad-ok"), phrase!("pad-back"), buttons.do_arrows_move())
        } else {
            (phrase!("key-ok"), phrase!("key-back"), keys.do_arrows_move())
        };
        let (left, right) = (label(Control::Left), label(Control::Right));
        let move_keys =
            if do_arrows_move { "← →".to_owned() } else { format!("{left}/{right}") };
        [
            ("device", device.to_owned()),
            ("ok", self.catalogue.say(&ok)),
            ("back", self.catalogue.say(&back)),
            ("move", move_keys),
            ("left", left),
            ("right", right),
            ("serve", label(Control::Serve)),
            ("skill", label(Control::Skill)),
            ("pause", label(Control::Pause)),
            ("rewind", label(Control::Rewind)),
            ("mute", label(Control::Mute)),
        ]
    }
}

fn write_texts(wording: Wording, mut texts: Query<(Ref<Localized>, &mut Text)>) {
    for (localized, mut text) in &mut texts {
        if localized.is_changed() || wording.is_changed() {
            text.set_if_neq(Text(wording.say(&localized.0)));
        }
    }
}

/// A player's own text, cut to at most this many characters. It ends with "…" if it was too long.
pub fn shorten(words: &str, max_letters: usize) -> Phrase {
    if words.chars().count() <= max_letters {
        return Phrase::verbatim(words);
    }
    let start: String = words.chars().take(max_letters - 1).collect();
    Phrase::Verbatim(format!("{start}…"))
}

/// Ticks as minutes and seconds.
pub fn clock_time(ticks: u32) -> Phrase {
    let seconds = ticks / TICKS_PER_SECOND;
    Phrase::Verbatim(format!("{}:{:02}", seconds / 60, seconds % 60))
}

/// The line that names a level's author.
pub fn credit(author: &str) -> Phrase {
    if author.is_empty() {
        phrase!("credit-unsigned")
    } else {
        phrase!("credit-author", author = shorten(author, 24))
    }
}
