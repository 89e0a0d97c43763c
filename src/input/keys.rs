//! The keyboard.

use bevy::{
    input::keyboard::{self, KeyboardInput},
    prelude::*,
};

use super::{Action, Actions, Device, LastPress, double_press, meaning::ActionMap};
use crate::app::settings::Key;

/// These always work in menus, and in play unless they are bound to something else.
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
const MENU_LETTERS: [(KeyCode, Action); 4] = [
    (KeyCode::KeyW, Action::Up),
    (KeyCode::KeyS, Action::Down),
    (KeyCode::KeyA, Action::Left),
    (KeyCode::KeyD, Action::Right),
];
/// A key that is pressed with one of these is meant for the system or the browser.
const SHORTCUT_MODIFIERS: [KeyCode; 4] =
    [KeyCode::ControlLeft, KeyCode::ControlRight, KeyCode::SuperLeft, KeyCode::SuperRight];
const UNBINDABLE: [KeyCode; 2] = [KeyCode::Escape, KeyCode::F11];

/// While an entity has this, letters are only letters, and Space is only a space.
#[derive(Component)]
pub struct Typing;

pub(super) struct Press {
    code: KeyCode,
    key: Key,
    letter: Option<char>,
}

pub(super) fn read(
    mut messages: MessageReader<KeyboardInput>,
    mut keys: ResMut<ButtonInput<KeyCode>>,
    action_map: ActionMap,
    mut last_press: ResMut<LastPress>,
    mut held: Local<Vec<Press>>,
    mut actions: ResMut<Actions>,
    mut device: ResMut<Device>,
) {
    let action_of = |press: &Press| {
        let fixed = |table: &[(KeyCode, Action)]| {
            table.iter().find(|&&(code, _)| code == press.code).map(|&(_, action)| action)
        };
        if press.code == KeyCode::Space && action_map.is_typing() {
            return None;
        }
        let bound = action_map.settings.keys.control_of(&press.key);
        action_map.choose(fixed(&NAMED_KEYS), fixed(&MENU_LETTERS), bound)
    };
    if actions.has(Action::Interrupt) {
        keys.release_all();
    }
    for message in messages.read().filter(|message| message.state.is_pressed()) {
        let press = Press::of(message);
        let button = double_press::Press::Key(press.code);
        if action_of(&press).is_some_and(Action::is_movement) {
            last_press.note(button);
        } else if !message.repeat && !last_press.admits(button) {
            continue;
        }
        // On macOS, Cmd+Q ends the game with no further frame, so the pause saves the run first.
        if action_map.play.is_running()
            && matches!(press.code, KeyCode::SuperLeft | KeyCode::SuperRight)
        {
            actions.pressed.push(Action::Interrupt);
        }
        // Windows reports AltGr, which types characters, as Ctrl and Alt.
        if keys.any_pressed(SHORTCUT_MODIFIERS) && !keys.pressed(KeyCode::AltRight) {
            actions.pressed.extend(press.letter.map(Action::Command));
            continue;
        }
        match &message.logical_key {
            keyboard::Key::Character(text) => actions.text.push_str(text),
            keyboard::Key::Space => actions.text.push(' '),
            _ => {}
        }
        // Rewind is only ever held, which leaves its letter free for screens that cannot rewind.
        let action = (action_of(&press).filter(|&action| action != Action::Rewind))
            .or(press.letter.map(Action::Letter));
        if let Some(action) = action
            .filter(|action| action.is_direction() || *action == Action::Erase || !message.repeat)
        {
            let place = actions.pressed.len();
            actions.letters.extend(press.letter.map(|letter| (place, letter)));
            actions.pressed.push(action);
            device.set_if_neq(Device::Keyboard);
        }
        if !message.repeat && !UNBINDABLE.contains(&press.code) {
            actions.key = Some(press.key.clone());
        }
        held.retain(|other| other.code != press.code);
        held.push(press);
    }
    held.retain(|press| keys.pressed(press.code));
    actions.held.extend(held.iter().filter_map(action_of));
}

impl Press {
    fn of(message: &KeyboardInput) -> Self {
        let place = format!("{:?}", message.key_code);
        // The font has the characters of Latin-1. Other keys are named for their place.
        let printed = match &message.logical_key {
            keyboard::Key::Character(text) => text.to_uppercase().parse::<char>().ok(),
            _ => None,
        };
        // On a layout in another script, a letter's key stands for the Latin letter of its place.
        let by_place = printed.filter(|&c| c > 'ÿ').and(place.strip_prefix("Key"));
        let by_place = by_place.and_then(|letter| letter.parse().ok());
        let printed = printed.filter(|&c| c <= 'ÿ' && !c.is_whitespace());
        let name = place.trim_start_matches("Key").trim_start_matches("Arrow");
        let label = printed.map_or(name.to_uppercase(), String::from);
        let letter = printed.or(by_place).filter(|c| c.is_ascii_digit() || c.is_alphabetic());
        Self { code: message.key_code, key: Key { place, label }, letter }
    }
}
