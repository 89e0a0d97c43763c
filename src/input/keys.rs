//! The keyboard. Movement keys go by their place, and all other letters by what is printed on them.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};

use super::{Action, Actions, Device};

const NAMED_KEYS: [(KeyCode, Action); 10] = [
    (KeyCode::ArrowUp, Action::Up),
    (KeyCode::ArrowDown, Action::Down),
    (KeyCode::ArrowLeft, Action::Left),
    (KeyCode::ArrowRight, Action::Right),
    (KeyCode::Enter, Action::Confirm),
    (KeyCode::NumpadEnter, Action::Confirm),
    (KeyCode::Space, Action::Confirm),
    (KeyCode::Escape, Action::Back),
    (KeyCode::Backspace, Action::Erase),
    (KeyCode::F11, Action::FullScreen),
];
const MOVEMENT_LETTERS: [(KeyCode, Action); 4] = [
    (KeyCode::KeyW, Action::Up),
    (KeyCode::KeyS, Action::Down),
    (KeyCode::KeyA, Action::Left),
    (KeyCode::KeyD, Action::Right),
];
/// The place counts only on a keyboard that has no Latin letter there.
const COMMAND_LETTERS: [(char, KeyCode, Action); 2] =
    [('P', KeyCode::KeyP, Action::Pause), ('M', KeyCode::KeyM, Action::Mute)];
/// A key that is pressed with one of these is meant for the system or the browser.
const SHORTCUT_MODIFIERS: [KeyCode; 4] =
    [KeyCode::ControlLeft, KeyCode::ControlRight, KeyCode::SuperLeft, KeyCode::SuperRight];

/// While an entity has this, letters are only letters.
#[derive(Component)]
pub struct Typing;

pub(super) fn read(
    mut messages: MessageReader<KeyboardInput>,
    mut keys: ResMut<ButtonInput<KeyCode>>,
    typing: Query<(), With<Typing>>,
    mut actions: ResMut<Actions>,
    mut device: ResMut<Device>,
) {
    if actions.has(Action::Interrupt) {
        keys.release_all();
    }
    for message in messages.read().filter(|message| message.state.is_pressed()) {
        let Some(action) = action_of(message, !typing.is_empty()) else { continue };
        let may_repeat = action.sideways() != 0 || action.downward() != 0;
        if (may_repeat || !message.repeat) && !keys.any_pressed(SHORTCUT_MODIFIERS) {
            actions.pressed.push(action);
            device.set_if_neq(Device::Keyboard);
        }
    }
    let held = NAMED_KEYS.iter().chain(&MOVEMENT_LETTERS).filter(|&&(key, _)| keys.pressed(key));
    actions.held.extend(held.map(|&(_, action)| action));
}

fn action_of(message: &KeyboardInput, typing: bool) -> Option<Action> {
    let bound_in = |table: &[(KeyCode, Action)]| {
        table.iter().find(|&&(key, _)| key == message.key_code).map(|&(_, action)| action)
    };
    let printed = match &message.logical_key {
        Key::Character(text) => text.to_uppercase().parse::<char>().ok(),
        _ => None,
    };
    // The font has the letters of Latin-1.
    let letter = printed.filter(|&c| c.is_ascii_digit() || c.is_alphabetic() && c <= 'ÿ');
    if typing {
        return bound_in(&NAMED_KEYS).or(letter.map(Action::Letter));
    }
    let command = COMMAND_LETTERS.iter().find(|&&(name, place, _)| match printed {
        Some(c) if c.is_ascii() => c == name,
        _ => place == message.key_code,
    });
    bound_in(&NAMED_KEYS)
        .or(bound_in(&MOVEMENT_LETTERS))
        .or(command.map(|&(.., action)| action))
        .or(letter.map(Action::Letter))
}
