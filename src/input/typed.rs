//! Key presses in the form that Bevy's text field understands.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};

const MODIFIERS: [([KeyCode; 2], Key); 4] = [
    ([KeyCode::ShiftLeft, KeyCode::ShiftRight], Key::Shift),
    ([KeyCode::ControlLeft, KeyCode::ControlRight], Key::Control),
    ([KeyCode::AltLeft, KeyCode::AltRight], Key::Alt),
    ([KeyCode::SuperLeft, KeyCode::SuperRight], Key::Super),
];

/// A key press, and the modifiers that were down at that moment.
#[derive(Clone)]
pub struct TypedKey {
    pub input: KeyboardInput,
    pub modifiers: ButtonInput<Key>,
}

impl TypedKey {
    /// A key that was pressed with Ctrl or the system key. It stands for its Latin letter, so that
    /// Ctrl+V pastes in any script.
    pub(super) fn shortcut(
        input: &KeyboardInput,
        letter: Option<char>,
        down: &ButtonInput<KeyCode>,
    ) -> Self {
        let mut typed = Self::new(input, down);
        if let Some(letter) = letter {
            typed.input.logical_key = Key::Character(letter.to_string().into());
        }
        typed
    }

    /// Any other key. Bevy would ignore Shift+Space, Shift+Backspace and a character that is typed
    /// with a Mac's Option key, so those lose their modifiers.
    pub(super) fn plain(input: &KeyboardInput, down: &ButtonInput<KeyCode>) -> Self {
        let mut typed = Self::new(input, down);
        if typed.is_character() {
            typed.modifiers.release_all();
        } else if typed.is_backspace() {
            typed.modifiers.release(Key::Shift);
        }
        typed
    }

    fn new(input: &KeyboardInput, down: &ButtonInput<KeyCode>) -> Self {
        let mut modifiers = ButtonInput::default();
        for (codes, key) in MODIFIERS {
            if down.any_pressed(codes) {
                modifiers.press(key);
            }
        }
        Self { input: input.clone(), modifiers }
    }

    pub fn is_character(&self) -> bool {
        matches!(self.input.logical_key, Key::Character(_) | Key::Space)
    }

    pub fn is_backspace(&self) -> bool {
        self.input.logical_key == Key::Backspace
    }
}
