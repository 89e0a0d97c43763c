//! Gamepads. All that are plugged in act as one.

use std::time::Duration;

use bevy::{input::gamepad::GamepadConnectionEvent, prelude::*};

use super::{Action, Actions, Device, LastPress, double_press::Press, meaning::ActionMap};
use crate::app::settings::PadButton;

/// These always work in menus, and in play unless they are bound to something else.
const MENU_BUTTONS: [(GamepadButton, Action); 6] = [
    (GamepadButton::DPadUp, Action::Up),
    (GamepadButton::DPadDown, Action::Down),
    (GamepadButton::DPadLeft, Action::Left),
    (GamepadButton::DPadRight, Action::Right),
    (GamepadButton::South, Action::Confirm),
    (GamepadButton::East, Action::Back),
];
const DEAD_ZONE: f32 = 0.2;
/// In a menu, a stick that leans this far is a press of the direction pad.
const MENU_LEAN: f32 = 0.6;
/// A stick that moves this far is in use. A worn one that trembles is not.
const DELIBERATE_MOVE: f32 = 0.15;
const FIRST_REPEAT: Duration = Duration::from_millis(400);
const LATER_REPEATS: Duration = Duration::from_millis(110);

#[derive(Default)]
pub(super) struct Memory {
    /// Where the stick was when it last moved on purpose.
    stick: Vec2,
    direction: Option<Action>,
    repeat_at: Duration,
    /// The second half of a double press, while it is down.
    ignored: Option<GamepadButton>,
}

pub(super) fn notice_unplugging(
    mut connections: MessageReader<GamepadConnectionEvent>,
    mut actions: ResMut<Actions>,
    mut device: ResMut<Device>,
) {
    if connections.read().filter(|message| message.disconnected()).count() > 0 {
        actions.pressed.push(Action::Interrupt);
        if *device == Device::Gamepad {
            *device = Device::Keyboard;
        }
    }
}

pub(super) fn read(
    pads: Query<&Gamepad>,
    window: Single<&Window>,
    action_map: ActionMap,
    mut last_press: ResMut<LastPress>,
    time: Res<Time<Real>>,
    mut memory: Local<Memory>,
    mut actions: ResMut<Actions>,
    mut device: ResMut<Device>,
) {
    // A pad reports to every program at once, and not only to the one in front.
    if !window.focused {
        return;
    }
    let action_of = |&button: &GamepadButton| {
        let fixed = MENU_BUTTONS.iter().find(|it| it.0 == button).map(|&(_, action)| action);
        let bound =
            PadButton::new(button).and_then(|it| action_map.settings.buttons.control_of(&it));
        action_map.choose(fixed, None, bound)
    };
    memory.ignored.take_if(|&mut button| !pads.iter().any(|pad| pad.pressed(button)));
    for &button in pads.iter().flat_map(Gamepad::get_just_pressed) {
        device.set_if_neq(Device::Gamepad);
        if action_of(&button).is_some_and(Action::is_movement) {
            last_press.note(Press::Pad(button));
        } else if !last_press.admits(Press::Pad(button)) {
            memory.ignored = Some(button);
            continue;
        }
        actions.pressed.extend(action_of(&button));
        actions.button = PadButton::new(button);
    }
    let down = pads.iter().flat_map(Gamepad::get_pressed).filter(|&&it| Some(it) != memory.ignored);
    let held: Vec<Action> = down.filter_map(action_of).collect();
    actions.held.extend(&held);

    let stick: Vec2 =
        pads.iter().map(Gamepad::left_stick).filter(|it| it.length() > DEAD_ZONE).sum();
    if stick.distance(memory.stick) > DELIBERATE_MOVE {
        memory.stick = stick;
        if stick != Vec2::ZERO {
            device.set_if_neq(Device::Gamepad);
        }
    }
    if *device != Device::Gamepad {
        return;
    }
    let past_dead_zone = ((stick.x.abs() - DEAD_ZONE) / (1.0 - DEAD_ZONE)).clamp(0.0, 1.0);
    actions.lean = past_dead_zone.copysign(stick.x).into();

    let on_the_pad = held.into_iter().find(|action| action.is_direction());
    let direction = on_the_pad.or(direction_of(stick));
    let is_new = direction != memory.direction;
    if is_new || time.elapsed() >= memory.repeat_at {
        memory.direction = direction;
        memory.repeat_at = time.elapsed() + if is_new { FIRST_REPEAT } else { LATER_REPEATS };
        let was_pressed_above = is_new && on_the_pad.is_some();
        actions.pressed.extend(
            direction.filter(|_| !was_pressed_above && !action_map.play.is_any_clock_running()),
        );
    }
}

fn direction_of(stick: Vec2) -> Option<Action> {
    let [sideways, upward] = stick.abs().to_array();
    match () {
        () if sideways.max(upward) < MENU_LEAN => None,
        () if sideways > upward => Some(if stick.x < 0.0 { Action::Left } else { Action::Right }),
        () => Some(if stick.y < 0.0 { Action::Down } else { Action::Up }),
    }
}
