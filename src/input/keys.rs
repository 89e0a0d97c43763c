//! The keyboard.

use bevy::{
    input::keyboard::{self, KeyboardInput},
    prelude::*,
};

use super::{
    Action, Actions, Device, LastPress, TypedKey,
    action_map::{ActionMap, look_up},
    double_press::Press,
};
use crate::app::settings::Key;

/// These always work in menus, and in play unless they are bound to something else.
const NAMED_KEYS: [(KeyCode, Action); 15] = [
    (KeyCode::ArrowUp, Action::Up),
    (KeyCode::ArrowDown, Action::Down),
    (KeyCode::ArrowLeft, Action::Left),
    (KeyCode::ArrowRight, Action::Right),
    (KeyCode::Tab, Action::Next),
    (KeyCode::PageUp, Action::PageUp),
    (KeyCode::PageDown, Action::PageDown),
    (KeyCode::Home, Action::First),
    (KeyCode::End, Action::Last),
    (KeyCode::Enter, Action::Confirm),
    (KeyCode::NumpadEnter, Action::Confirm),
    (KeyCode::Space, Action::Confirm),
    (KeyCode::Escape, Action::Back),
    (KeyCode::Backspace, Action::Erase),
    (KeyCode::F11, Action::FullScreen),
];
/// These work in menus too.
const MENU_LETTERS: [(KeyCode, Action); 4] = [
    (KeyCode::KeyW, Action::Up),
    (KeyCode::KeyS, Action::Down),
    (KeyCode::KeyA, Action::Left),
    (KeyCode::KeyD, Action::Right),
];
/// A key that is pressed with one of these is meant for the system or the browser.
const SHORTCUT_MODIFIERS: [KeyCode; 4] =
    [KeyCode::ControlLeft, KeyCode::ControlRight, KeyCode::SuperLeft, KeyCode::SuperRight];
const SHIFTS: [KeyCode; 2] = [KeyCode::ShiftLeft, KeyCode::ShiftRight];
/// These cannot be bound to a control.
const UNBINDABLE: [KeyCode; 2] = [KeyCode::Escape, KeyCode::F11];

/// While an entity has this, letters and Space type text and work no controls.
#[derive(Component)]
pub struct Typing;

/// A key that went down.
pub(super) struct KeyPress {
    code: KeyCode,
    key: Key,
    /// The letter or digit that it stands for, in upper case.
    letter: Option<char>,
}

/// Which keys are down. Bevy's `ButtonInput` only tells that for the end of the frame, and a slow
/// frame can hold all of a Ctrl+V.
#[derive(Default)]
pub(super) struct KeysDown {
    codes: ButtonInput<KeyCode>,
    /// Those whose press was accepted.
    presses: Vec<KeyPress>,
}

/// Turns this frame's key presses into actions. It takes the messages, so that Bevy's widgets hear
/// only those that `ui/widgets/text_field.rs` passes on.
pub(super) fn read(
    mut messages: ResMut<Messages<KeyboardInput>>,
    mut keys: ResMut<ButtonInput<KeyCode>>,
    action_map: ActionMap,
    mut last_press: ResMut<LastPress>,
    mut down: Local<KeysDown>,
    mut actions: ResMut<Actions>,
    mut device: ResMut<Device>,
) {
    if actions.has(Action::Interrupt) {
        keys.release_all();
    }
    let KeysDown { codes, presses: held } = &mut *down;
    for message in messages.drain() {
        if !message.state.is_pressed() {
            codes.release(message.key_code);
            continue;
        }
        codes.press(message.key_code);
        // A key that is held as the screen changes does not repeat on the new one.
        if message.repeat && last_press.has_screen_changed {
            continue;
        }
        let press = KeyPress::new(&message);
        let mut key_action = press.action(&action_map);
        if key_action == Some(Action::Next) && codes.any_pressed(SHIFTS) {
            key_action = Some(Action::Previous);
        }
        if key_action.is_some_and(Action::is_movement) {
            last_press.record(Press::Key(press.code));
        } else if !message.repeat && !last_press.try_accept(Press::Key(press.code)) {
            continue;
        }
        // On macOS, Cmd+Q ends the game with no further frame, so the pause saves the run first.
        if action_map.play.is_running()
            && matches!(press.code, KeyCode::SuperLeft | KeyCode::SuperRight)
        {
            actions.pressed.push(Action::Interrupt);
        }
        // Windows reports AltGr, which types characters, as Ctrl and Alt.
        let is_shortcut =
            codes.any_pressed(SHORTCUT_MODIFIERS) && !codes.pressed(KeyCode::AltRight);
        if is_shortcut {
            actions.typed.push(TypedKey::shortcut(&message, press.letter, codes));
            actions.pressed.extend(press.letter.map(Action::Command));
            continue;
        }
        actions.typed.push(TypedKey::plain(&message, codes));
        // Rewind is held and never pressed, so a press of its key counts as its letter.
        let action = match key_action {
            Some(Action::Rewind) | None => press.letter.map(Action::Letter),
            Some(action) => Some(action),
        };
        if let Some(action) = action
            && (!message.repeat || repeats_while_held(action))
        {
            if let Some(letter) = press.letter {
                let index = actions.pressed.len();
                actions.letters.push((index, letter));
            }
            actions.pressed.push(action);
            device.set_if_neq(Device::Keyboard);
        }
        if !message.repeat && !UNBINDABLE.contains(&press.code) {
            actions.key = Some(press.key.clone());
        }
        held.retain(|other| other.code != press.code);
        held.push(press);
    }
    *codes = keys.clone();
    held.retain(|press| keys.pressed(press.code));
    actions.held.extend(held.iter().filter_map(|press| press.action(&action_map)));
}

fn repeats_while_held(action: Action) -> bool {
    action.moves_focus() || action == Action::Erase
}

impl KeyPress {
    fn new(message: &KeyboardInput) -> Self {
        let place = format!("{:?}", message.key_code);
        let printed = match &message.logical_key {
            keyboard::Key::Character(text) => text.to_uppercase().parse::<char>().ok(),
            _ => None,
        };
        // The font has only Latin-1. Any other key is labelled with its place on the keyboard.
        let label = match printed {
            Some(character) if is_latin_1(character) && !character.is_whitespace() => {
                character.to_string()
            }
            _ => place.trim_start_matches("Key").trim_start_matches("Arrow").to_uppercase(),
        };
        let character = match printed {
            // On a layout in another script, a key stands for the Latin letter at its place.
            Some(character) if !is_latin_1(character) => {
                place.strip_prefix("Key").and_then(|letter| letter.parse().ok())
            }
            _ => printed,
        };
        let letter =
            character.filter(|character| character.is_ascii_digit() || character.is_alphabetic());
        Self { code: message.key_code, key: Key { place, label }, letter }
    }

    /// What this key does on the current screen.
    fn action(&self, action_map: &ActionMap) -> Option<Action> {
        if self.code == KeyCode::Space && action_map.is_typing() {
            return None;
        }
        let fixed = look_up(&NAMED_KEYS, self.code);
        let fallback = look_up(&MENU_LETTERS, self.code);
        let bound = action_map.settings.keys.control_of(&self.key);
        action_map.choose(fixed, fallback, bound)
    }
}

fn is_latin_1(character: char) -> bool {
    character <= 'ÿ'
}
