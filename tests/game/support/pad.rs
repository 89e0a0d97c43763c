//! Gamepad input, sent as the same messages that a driver sends.

use bevy::{
    input::gamepad::{
        GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent,
        RawGamepadButtonChangedEvent, RawGamepadEvent,
    },
    prelude::*,
};

use super::Game;

impl Game {
    /// Connects a gamepad.
    pub fn plug_in(&mut self) {
        let pad = self.spawn_empty().id();
        let name = "Pad".to_owned();
        let connection = GamepadConnection::Connected { name, vendor_id: None, product_id: None };
        self.write_message(GamepadConnectionEvent::new(pad, connection));
        self.frames(1);
    }

    fn pad(&mut self) -> Entity {
        self.query_filtered::<Entity, With<Gamepad>>().single(self).unwrap()
    }

    pub fn unplug(&mut self) {
        let pad = self.pad();
        self.write_message(GamepadConnectionEvent::new(pad, GamepadConnection::Disconnected));
        self.frames(1);
    }

    /// Puts a button down or lets it up, and runs a frame.
    pub fn hold_button(&mut self, button: GamepadButton, is_down: bool) {
        let change = RawGamepadButtonChangedEvent::new(self.pad(), button, is_down.into());
        self.write_message(RawGamepadEvent::Button(change));
        self.frames(1);
    }

    /// Presses and releases each of these buttons in turn.
    pub fn push(&mut self, buttons: &[GamepadButton]) {
        for &button in buttons {
            self.look();
            self.hold_button(button, true);
            self.hold_button(button, false);
        }
    }

    /// Moves the left stick. Each axis goes from -1 to 1.
    pub fn lean(&mut self, x: f32, y: f32) {
        for (axis, value) in [(GamepadAxis::LeftStickX, x), (GamepadAxis::LeftStickY, y)] {
            let change = RawGamepadAxisChangedEvent::new(self.pad(), axis, value);
            self.write_message(RawGamepadEvent::Axis(change));
        }
        self.frames(1);
    }
}
