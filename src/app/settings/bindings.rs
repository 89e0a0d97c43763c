//! Which key and which pad button works each control. Menus have fixed ones as well, so no choice
//! here can lock a player out of them.

use bevy::prelude::GamepadButton;
use serde::{Deserialize, Serialize};

use crate::{app::Phrase, phrase};

/// Something that the player can bind to a key and to a pad button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Left,
    Right,
    Serve,
    Pause,
    Rewind,
    Mute,
    Skill,
}

impl Control {
    pub const ALL: [Self; 7] =
        [Self::Left, Self::Right, Self::Serve, Self::Pause, Self::Rewind, Self::Mute, Self::Skill];

    pub fn name(self) -> Phrase {
        match self {
            Self::Left => phrase!("control-left"),
            Self::Right => phrase!("control-right"),
            Self::Serve => phrase!("control-serve"),
            Self::Skill => phrase!("control-skill"),
            Self::Pause => phrase!("control-pause"),
            Self::Rewind => phrase!("control-rewind"),
            Self::Mute => phrase!("control-mute"),
        }
    }
}

/// A key or a pad button.
pub trait Binding: Clone {
    fn default_for(control: Control) -> Self;
    /// Whether a press of `pressed` works a control that is bound to this.
    fn is_triggered_by(&self, pressed: &Self, control: Control) -> bool;
    /// What to call it on screen.
    fn name(&self) -> Phrase;
    /// The left and right arrow. They move the paddle too, unless they are bound to something else.
    fn arrows() -> [Self; 2];
}

/// One key, or one pad button, for each control.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, bound(deserialize = "T: Binding + Deserialize<'de>"))]
pub struct Bindings<T> {
    left: T,
    right: T,
    serve: T,
    skill: T,
    pause: T,
    rewind: T,
    mute: T,
}

impl<T: Binding> Default for Bindings<T> {
    fn default() -> Self {
        Self::from(Control::ALL.map(T::default_for))
    }
}

impl<T> From<[T; 7]> for Bindings<T> {
    fn from([left, right, serve, pause, rewind, mute, skill]: [T; 7]) -> Self {
        Self { left, right, serve, pause, rewind, mute, skill }
    }
}

impl<T: Binding> Bindings<T> {
    /// What this control is bound to.
    pub fn of(&self, control: Control) -> &T {
        match control {
            Control::Left => &self.left,
            Control::Right => &self.right,
            Control::Serve => &self.serve,
            Control::Skill => &self.skill,
            Control::Pause => &self.pause,
            Control::Rewind => &self.rewind,
            Control::Mute => &self.mute,
        }
    }

    /// The control that this key or button works, if any.
    pub fn control_of(&self, pressed: &T) -> Option<Control> {
        Control::ALL.into_iter().find(|&control| self.of(control).is_triggered_by(pressed, control))
    }

    /// Whether the left and right arrows still move the paddle.
    pub fn do_arrows_move(&self) -> bool {
        let [left, right] = T::arrows().map(|arrow| self.control_of(&arrow));
        matches!(left, None | Some(Control::Left)) && matches!(right, None | Some(Control::Right))
    }

    /// Binds a control. If another control had this binding, the two swap.
    pub fn bind(&mut self, control: Control, binding: T) {
        let mut all = Control::ALL.map(|control| self.of(control).clone());
        if let Some(other) = self.control_of(&binding) {
            all.swap(other as usize, control as usize);
        }
        all[control as usize] = binding;
        *self = all.into();
    }
}

/// A key of the keyboard, as it is stored in the settings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Key {
    /// The name of its `KeyCode`.
    pub place: String,
    /// What is printed on it.
    pub label: String,
}

impl Binding for Key {
    fn default_for(control: Control) -> Self {
        let (place, label) = match control {
            Control::Left => ("KeyA", "A"),
            Control::Right => ("KeyD", "D"),
            Control::Serve => ("Space", "SPACE"),
            Control::Skill => ("KeyW", "W"),
            Control::Pause => ("KeyP", "P"),
            Control::Rewind => ("KeyR", "R"),
            Control::Mute => ("KeyM", "M"),
        };
        Self { place: place.to_owned(), label: label.to_owned() }
    }

    /// Letters match by what is printed on them, so P pauses on any layout. Movement keys and all
    /// other keys match by their place.
    fn is_triggered_by(&self, pressed: &Self, control: Control) -> bool {
        let is_letter = matches!(self.label.as_bytes(), [b'A'..=b'Z']);
        if is_letter && !matches!(control, Control::Left | Control::Right) {
            self.label == pressed.label
        } else {
            self.place == pressed.place
        }
    }

    fn name(&self) -> Phrase {
        match self.place.as_str() {
            "Space" => phrase!("key-space"),
            "Enter" => phrase!("key-ok"),
            "NumpadEnter" => phrase!("key-numpad-enter"),
            "Tab" => phrase!("key-tab"),
            "Backspace" => phrase!("key-backspace"),
            "CapsLock" => phrase!("key-caps-lock"),
            "ShiftLeft" => phrase!("key-left-shift"),
            "ShiftRight" => phrase!("key-right-shift"),
            "AltLeft" => phrase!("key-left-alt"),
            "AltRight" => phrase!("key-right-alt"),
            "ArrowLeft" => phrase!("key-left"),
            "ArrowRight" => phrase!("key-right"),
            "ArrowUp" => phrase!("key-up"),
            "ArrowDown" => phrase!("key-down"),
            "Insert" => phrase!("key-insert"),
            "Delete" => phrase!("key-delete"),
            "Home" => phrase!("key-home"),
            "End" => phrase!("key-end"),
            "PageUp" => phrase!("key-page-up"),
            "PageDown" => phrase!("key-page-down"),
            _ => Phrase::verbatim(&self.label),
        }
    }

    fn arrows() -> [Self; 2] {
        ["Left", "Right"].map(|direction| Self {
            place: format!("Arrow{direction}"),
            label: direction.to_uppercase(),
        })
    }
}

const BUTTON_NAMES: [(GamepadButton, &str); 16] = [
    (GamepadButton::South, "A"),
    (GamepadButton::East, "B"),
    (GamepadButton::West, "X"),
    (GamepadButton::North, "Y"),
    (GamepadButton::LeftTrigger, "LB"),
    (GamepadButton::RightTrigger, "RB"),
    (GamepadButton::LeftTrigger2, "LT"),
    (GamepadButton::RightTrigger2, "RT"),
    (GamepadButton::LeftThumb, "LS"),
    (GamepadButton::RightThumb, "RS"),
    (GamepadButton::Select, "SELECT"),
    (GamepadButton::Start, "START"),
    (GamepadButton::DPadUp, "↑"),
    (GamepadButton::DPadDown, "↓"),
    (GamepadButton::DPadLeft, "←"),
    (GamepadButton::DPadRight, "→"),
];

/// A pad button that is listed in `BUTTON_NAMES`. It is stored by that name.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct PadButton(GamepadButton);

impl PadButton {
    pub fn new(button: GamepadButton) -> Option<Self> {
        let has_name = BUTTON_NAMES.iter().any(|&(named, _)| named == button);
        if has_name { Some(Self(button)) } else { None }
    }
}

impl Binding for PadButton {
    fn default_for(control: Control) -> Self {
        Self(match control {
            Control::Left => GamepadButton::DPadLeft,
            Control::Right => GamepadButton::DPadRight,
            Control::Serve => GamepadButton::South,
            Control::Skill => GamepadButton::West,
            Control::Pause => GamepadButton::Start,
            Control::Rewind => GamepadButton::LeftTrigger2,
            Control::Mute => GamepadButton::Select,
        })
    }

    fn is_triggered_by(&self, pressed: &Self, _: Control) -> bool {
        self == pressed
    }

    /// A pad has the same marks on it in every country.
    fn name(&self) -> Phrase {
        Phrase::Verbatim(String::from(*self))
    }

    fn arrows() -> [Self; 2] {
        [Self(GamepadButton::DPadLeft), Self(GamepadButton::DPadRight)]
    }
}

impl From<PadButton> for String {
    fn from(button: PadButton) -> Self {
        let found = BUTTON_NAMES.iter().find(|&&(named, _)| named == button.0);
        found.map_or("", |&(_, name)| name).to_owned()
    }
}

impl TryFrom<String> for PadButton {
    type Error = &'static str;

    fn try_from(label: String) -> Result<Self, Self::Error> {
        let found = BUTTON_NAMES.iter().find(|&&(_, name)| name == label);
        found.map(|&(button, _)| Self(button)).ok_or("no button has this name")
    }
}
