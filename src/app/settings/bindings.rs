//! Which key and which pad button works each control. Menus have fixed ones as well, so no choice
//! here can lock a player out of them.

use bevy::prelude::GamepadButton;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Left,
    Right,
    Serve,
    Pause,
    Rewind,
    Mute,
}

impl Control {
    pub const ALL: [Self; 6] =
        [Self::Left, Self::Right, Self::Serve, Self::Pause, Self::Rewind, Self::Mute];

    pub fn name(self) -> String {
        format!("{self:?}").to_uppercase()
    }
}

/// A key or a pad button.
pub trait Binding: Clone {
    fn default_for(control: Control) -> Self;
    /// Whether a press of `pressed` works a control that is bound to this.
    fn answers_to(&self, pressed: &Self, control: Control) -> bool;
    fn label(&self) -> &str;
    /// The left and right arrow. They move the paddle too, unless they are bound to something else.
    fn arrows() -> [Self; 2];
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, bound(deserialize = "T: Binding + Deserialize<'de>"))]
pub struct Bindings<T> {
    left: T,
    right: T,
    serve: T,
    pause: T,
    rewind: T,
    mute: T,
}

impl<T: Binding> Default for Bindings<T> {
    fn default() -> Self {
        Self::from(Control::ALL.map(T::default_for))
    }
}

impl<T> From<[T; 6]> for Bindings<T> {
    fn from([left, right, serve, pause, rewind, mute]: [T; 6]) -> Self {
        Self { left, right, serve, pause, rewind, mute }
    }
}

impl<T: Binding> Bindings<T> {
    pub fn of(&self, control: Control) -> &T {
        [&self.left, &self.right, &self.serve, &self.pause, &self.rewind, &self.mute]
            [control as usize]
    }

    pub fn control_of(&self, pressed: &T) -> Option<Control> {
        Control::ALL.into_iter().find(|&control| self.of(control).answers_to(pressed, control))
    }

    pub fn do_arrows_move(&self) -> bool {
        let [left, right] = T::arrows().map(|arrow| self.control_of(&arrow));
        matches!(left, None | Some(Control::Left)) && matches!(right, None | Some(Control::Right))
    }

    /// If another control had this binding, the two change places.
    pub fn bind(&mut self, control: Control, binding: T) {
        let mut all = Control::ALL.map(|control| self.of(control).clone());
        if let Some(rival) = self.control_of(&binding) {
            all.swap(rival as usize, control as usize);
        }
        all[control as usize] = binding;
        *self = all.into();
    }
}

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
            Control::Pause => ("KeyP", "P"),
            Control::Rewind => ("KeyR", "R"),
            Control::Mute => ("KeyM", "M"),
        };
        Self { place: place.to_owned(), label: label.to_owned() }
    }

    /// Movement goes by a key's place, and all other letters by what is printed on them.
    fn answers_to(&self, pressed: &Self, control: Control) -> bool {
        let is_letter = matches!(self.label.as_bytes(), [b'A'..=b'Z']);
        if is_letter && !matches!(control, Control::Left | Control::Right) {
            self.label == pressed.label
        } else {
            self.place == pressed.place
        }
    }

    fn label(&self) -> &str {
        &self.label
    }

    fn arrows() -> [Self; 2] {
        ["Left", "Right"]
            .map(|way| Self { place: format!("Arrow{way}"), label: way.to_uppercase() })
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

/// A button that has a name, under which it is stored.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct PadButton(GamepadButton);

impl PadButton {
    pub fn new(button: GamepadButton) -> Option<Self> {
        BUTTON_NAMES.iter().any(|&(named, _)| named == button).then_some(Self(button))
    }
}

impl Binding for PadButton {
    fn default_for(control: Control) -> Self {
        Self(match control {
            Control::Left => GamepadButton::DPadLeft,
            Control::Right => GamepadButton::DPadRight,
            Control::Serve => GamepadButton::South,
            Control::Pause => GamepadButton::Start,
            Control::Rewind => GamepadButton::LeftTrigger2,
            Control::Mute => GamepadButton::Select,
        })
    }

    fn answers_to(&self, pressed: &Self, _: Control) -> bool {
        self == pressed
    }

    fn label(&self) -> &str {
        BUTTON_NAMES.iter().find(|&&(button, _)| button == self.0).map_or("", |&(_, name)| name)
    }

    fn arrows() -> [Self; 2] {
        [Self(GamepadButton::DPadLeft), Self(GamepadButton::DPadRight)]
    }
}

impl From<PadButton> for String {
    fn from(button: PadButton) -> Self {
        button.label().to_owned()
    }
}

impl TryFrom<String> for PadButton {
    type Error = &'static str;

    fn try_from(label: String) -> Result<Self, Self::Error> {
        let found = BUTTON_NAMES.iter().find(|&&(_, name)| name == label);
        found.map(|&(button, _)| Self(button)).ok_or("no button has this name")
    }
}
