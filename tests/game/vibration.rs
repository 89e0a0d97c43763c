//! What a phone or a pad feels.

use bevy::{input::gamepad::GamepadRumbleRequest, prelude::*};
use breakout::input::Vibration;

use crate::support::*;

/// How long the vibration lasts that this ball causes in its next tick, in milliseconds.
fn felt(game: &mut Game, ball: [f64; 4]) -> Vec<u128> {
    stage(&[FAR_CORNER], &[ball]).spawn(game);
    game.frames(1);
    let mut vibrations = game.resource_mut::<Messages<Vibration>>();
    vibrations.drain().map(|vibration| vibration.duration.as_millis()).collect()
}

#[test]
fn a_phone_ticks_at_a_catch_and_thuds_at_a_lost_life_until_that_is_switched_off() {
    let mut game = Game::started_on_phone(844.0, 390.0);
    assert_eq!(felt(&mut game, LANDING), [15]);
    assert_eq!(felt(&mut game, DRIFTER), []);
    assert_eq!(felt(&mut game, FALLING_OUT), [120]);

    game.tap(KeyCode::KeyP);
    for label in ["SETTINGS", "SOUND", "VIBRATION", "BACK", "BACK", "RESUME"] {
        game.touch(label);
    }
    assert_eq!(felt(&mut game, FALLING_OUT), []);
}

#[test]
fn a_pad_rumbles_only_while_it_is_the_device_in_use() {
    let mut game = Game::started();
    game.plug_in();
    let rumbles = |game: &mut Game| {
        felt(game, LANDING);
        game.resource_mut::<Messages<GamepadRumbleRequest>>().drain().count()
    };
    assert_eq!(rumbles(&mut game), 0);
    game.push(&[GamepadButton::South]);
    assert_eq!(rumbles(&mut game), 1);
    game.set(|settings| settings.vibration = Some(false));
    assert_eq!(rumbles(&mut game), 0);
}
