//! The settings that are sliders and switches. A new one is one more [`Setting`] in its page's list.

use crate::{
    app::{
        Phrase,
        settings::{Settings, Slidable},
    },
    phrase,
};
use Field::*;

/// One line of a page.
pub struct Setting {
    pub name: Phrase,
    /// Shown below the list while this line is highlighted.
    pub help: Phrase,
    pub field: Field,
}

/// A kind of control, with a function that picks its value out of the settings.
#[derive(Clone, Copy)]
pub enum Field {
    Slider(fn(&mut Settings) -> &mut dyn Slidable),
    Switch(fn(&mut Settings) -> &mut bool),
}

pub const SOUND: &[Setting] = &[
    Setting {
        name: phrase!("setting-music"),
        help: phrase!("setting-music.help"),
        field: Slider(|settings| &mut settings.music_volume),
    },
    Setting {
        name: phrase!("setting-effects"),
        help: phrase!("setting-effects.help"),
        field: Slider(|settings| &mut settings.effects_volume),
    },
    Setting {
        name: phrase!("setting-mute"),
        help: phrase!("setting-mute.help"),
        field: Switch(|settings| &mut settings.muted),
    },
    Setting {
        name: phrase!("setting-vibration"),
        help: phrase!("setting-vibration.help"),
        field: Switch(|settings| settings.vibration.get_or_insert(true)),
    },
];

/// The first is left out where there is no full screen.
pub const PICTURE: &[Setting] = &[
    Setting {
        name: phrase!("setting-full-screen"),
        help: phrase!("setting-full-screen.help"),
        field: Switch(|settings| &mut settings.full_screen),
    },
    Setting {
        name: phrase!("setting-whole-scaling"),
        help: phrase!("setting-whole-scaling.help"),
        field: Switch(|settings| &mut settings.whole_scaling),
    },
    Setting {
        name: phrase!("setting-reduced-motion"),
        help: phrase!("setting-reduced-motion.help"),
        field: Switch(|settings| settings.reduced_motion.get_or_insert(false)),
    },
    Setting {
        name: phrase!("setting-high-contrast"),
        help: phrase!("setting-high-contrast.help"),
        field: Switch(|settings| &mut settings.high_contrast),
    },
];

pub const SENSITIVITY: &[Setting] = &[
    Setting {
        name: phrase!("setting-mouse"),
        help: phrase!("setting-mouse.help"),
        field: Slider(|settings| &mut settings.mouse_sensitivity),
    },
    Setting {
        name: phrase!("setting-stick"),
        help: phrase!("setting-stick.help"),
        field: Slider(|settings| &mut settings.stick_sensitivity),
    },
    Setting {
        name: phrase!("setting-keyboard"),
        help: phrase!("setting-keyboard.help"),
        field: Slider(|settings| &mut settings.key_speed),
    },
];

pub const ASSISTS: &[Setting] = &[
    Setting {
        name: phrase!("setting-game-speed"),
        help: phrase!("setting-game-speed.help"),
        field: Slider(|settings| &mut settings.game_speed),
    },
    Setting {
        name: phrase!("setting-wide-paddle"),
        help: phrase!("setting-wide-paddle.help"),
        field: Switch(|settings| &mut settings.wide_paddle),
    },
    Setting {
        name: phrase!("setting-guide-line"),
        help: phrase!("setting-guide-line.help"),
        field: Switch(|settings| &mut settings.guide_line),
    },
    Setting {
        name: phrase!("setting-no-bad-capsules"),
        help: phrase!("setting-no-bad-capsules.help"),
        field: Switch(|settings| &mut settings.no_bad_capsules),
    },
    Setting {
        name: phrase!("setting-rewind"),
        help: phrase!("setting-rewind.help"),
        field: Switch(|settings| &mut settings.rewind),
    },
];
