//! Shakes the phone or the pad in the player's hand, at a catch, a chip or a lost life.

use std::time::Duration;

use bevy::{
    input::gamepad::{GamepadRumbleIntensity, GamepadRumbleRequest},
    prelude::*,
};

use super::Device;
use crate::{
    app::{AppSystems, settings::Settings},
    rules::RuleEvent,
};

const TICK: Vibration = Vibration { duration: Duration::from_millis(15), strength: 0.35 };
const THUD: Vibration = Vibration { duration: Duration::from_millis(120), strength: 0.7 };
/// A pad's motor takes this much longer than a phone's to be felt.
const MOTOR_START: Duration = Duration::from_millis(45);

pub fn plugin(app: &mut App) {
    app.add_message::<Vibration>().add_systems(Update, vibrate.in_set(AppSystems::Sound));
    // In a browser, the page passes a vibration on to the phone or the pad.
    if cfg!(not(target_family = "wasm")) {
        app.add_systems(Update, rumble.after(vibrate).run_if(resource_equals(Device::Gamepad)));
    }
}

/// A shake of the device that the player is using.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct Vibration {
    pub duration: Duration,
    /// From 0 to 1. A phone has only one strength.
    pub strength: f32,
}

/// Sends the longest of the vibrations that this frame's events call for.
fn vibrate(
    settings: Res<Settings>,
    device: Res<Device>,
    mut events: MessageReader<RuleEvent>,
    mut vibrations: MessageWriter<Vibration>,
) {
    let wanted = events.read().filter_map(|event| match event {
        RuleEvent::PaddleHit { .. } | RuleEvent::CapsuleCaught { .. } => Some(TICK),
        RuleEvent::LifeLost | RuleEvent::PaddleChipped { .. } => Some(THUD),
        _ => None,
    });
    let Some(mut vibration) = wanted.max_by_key(|vibration| vibration.duration) else { return };
    if *device == Device::Gamepad {
        vibration.duration += MOTOR_START;
    }
    if settings.vibrates() && matches!(*device, Device::Touch | Device::Gamepad) {
        vibrations.write(vibration);
    }
}

fn rumble(
    pads: Query<Entity, With<Gamepad>>,
    mut vibrations: MessageReader<Vibration>,
    mut requests: MessageWriter<GamepadRumbleRequest>,
) {
    for &Vibration { duration, strength } in vibrations.read() {
        let intensity = GamepadRumbleIntensity { strong_motor: strength, weak_motor: strength };
        for gamepad in &pads {
            requests.write(GamepadRumbleRequest::Add { gamepad, duration, intensity });
        }
    }
}
