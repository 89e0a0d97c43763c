//! The keys that the page reads for the game: Tab, and those that leave the text field.

use std::cell::RefCell;

use bevy::prelude::*;
use wasm_bindgen::prelude::wasm_bindgen;

use super::wake;
use crate::{
    app::AppSystems,
    input::{Action, Actions, Device},
};

thread_local! {
    /// What the page has handed over since the last frame.
    static PRESSED: RefCell<Vec<Action>> = const { RefCell::new(Vec::new()) };
}

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, take_actions.before(AppSystems::ReadDevices));
}

/// The page calls this with the name of an [`Action`].
#[wasm_bindgen(js_name = pressAction)]
pub fn press_action(name: &str) {
    let action = match name {
        "Confirm" => Action::Confirm,
        "Back" => Action::Back,
        "Next" => Action::Next,
        "Previous" => Action::Previous,
        "Up" => Action::Up,
        "Down" => Action::Down,
        _ => return,
    };
    PRESSED.with_borrow_mut(|pressed| pressed.push(action));
    wake::wake();
}

fn take_actions(mut actions: ResMut<Actions>, mut device: ResMut<Device>) {
    for action in PRESSED.take() {
        actions.pressed.push(action);
        // A phone's own keyboard has an Enter key too, and its player still needs the touch layout.
        if action != Action::Confirm || *device != Device::Touch {
            device.set_if_neq(Device::Keyboard);
        }
    }
}
