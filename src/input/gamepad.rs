//! Gamepads. All that are plugged in act as one.

use std::time::Duration;

use bevy::{input::gamepad::GamepadConnectionEvent, prelude::*};

use super::{
    Action, Actions, Device, LastPress,
    action_map::{ActionMap, look_up},
    double_press::Press,
};
use crate::app::{
    settings::PadButton,
    state::{PlayState, ScreenChanged},
};

/// These always work in menus, and in play unless they are bound to something else.
const MENU_BUTTONS: [(GamepadButton, Action); 6] = [
    (GamepadButton::DPadUp, Action::Up),
    (GamepadButton::DPadDown, Action::Down),
    (GamepadButton::DPadLeft, Action::Left),
    (GamepadButton::DPadRight, Action::Right),
    (GamepadButton::South, Action::Confirm),
    (GamepadButton::East, Action::Back),
];
/// A stick that leans less than this counts as centred.
const DEAD_ZONE: f32 = 0.2;
/// In a menu, a stick that leans this far is a press of the direction pad.
const MENU_LEAN: f32 = 0.6;
/// A stick must move this far to count as used, because a worn one jitters.
const DELIBERATE_MOVE: f32 = 0.15;
/// In a menu, a held direction repeats after this delay, and then at this interval.
const REPEAT_DELAY: Duration = Duration::from_millis(400);
const REPEAT_INTERVAL: Duration = Duration::from_millis(110);

/// The direction that is held on a pad's buttons. In a menu it takes priority over the stick.
#[derive(Resource, Default)]
pub(super) struct ButtonDirection(Option<Action>);

/// What [`read_stick`] remembers from one frame to the next.
#[derive(Resource, Default)]
pub(super) struct StickMemory {
    /// Where the stick was when it last moved on purpose.
    position: Vec2,
    /// The direction that is held, and when it next repeats.
    direction: Option<Action>,
    repeat_at: Duration,
}

/// A run condition. A pad reports to every program at once, and not only to the one in front.
pub(super) fn window_has_focus(windows: Query<&Window>) -> bool {
    windows.single().is_ok_and(|window| window.focused)
}

/// Sends [`Action::Interrupt`] when a pad is unplugged.
pub(super) fn detect_unplugging(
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

/// Turns buttons into actions. `ignored` is the second half of a double press, while it stays down.
pub(super) fn read_buttons(
    pads: Query<&Gamepad>,
    action_map: ActionMap,
    mut ignored: Local<Option<GamepadButton>>,
    mut last_press: ResMut<LastPress>,
    mut button_direction: ResMut<ButtonDirection>,
    mut actions: ResMut<Actions>,
    mut device: ResMut<Device>,
) {
    if let Some(button) = *ignored
        && !pads.iter().any(|pad| pad.pressed(button))
    {
        *ignored = None;
    }
    for &button in pads.iter().flat_map(Gamepad::get_just_pressed) {
        device.set_if_neq(Device::Gamepad);
        let action = action_of(button, &action_map);
        if action.is_some_and(Action::is_movement) {
            last_press.record(Press::Pad(button));
        } else if !last_press.try_accept(Press::Pad(button)) {
            *ignored = Some(button);
            continue;
        }
        if let Some(action) = action {
            actions.pressed.push(action);
        }
        actions.button = PadButton::new(button);
    }

    let held: Vec<Action> = pads
        .iter()
        .flat_map(Gamepad::get_pressed)
        .filter(|&&button| Some(button) != *ignored)
        .filter_map(|&button| action_of(button, &action_map))
        .collect();
    button_direction.0 = held.iter().copied().find(|action| action.is_direction());
    actions.held.extend(held);
}

fn action_of(button: GamepadButton, action_map: &ActionMap) -> Option<Action> {
    let fixed = look_up(&MENU_BUTTONS, button);
    let bindings = &action_map.settings.buttons;
    let bound = PadButton::new(button).and_then(|button| bindings.control_of(&button));
    action_map.choose(fixed, None, bound)
}

/// A direction that is held as the screen changes does not repeat on the new one.
pub(super) fn stop_repeating(
    mut changes: MessageReader<ScreenChanged>,
    mut memory: ResMut<StickMemory>,
) {
    if changes.read().count() > 0 {
        memory.repeat_at = Duration::MAX;
    }
}

/// Reads how far the stick leans. In menus, it also turns a held direction into repeated presses.
pub(super) fn read_stick(
    pads: Query<&Gamepad>,
    time: Res<Time<Real>>,
    play: PlayState,
    button_direction: Res<ButtonDirection>,
    mut memory: ResMut<StickMemory>,
    mut actions: ResMut<Actions>,
    mut device: ResMut<Device>,
) {
    let stick: Vec2 =
        pads.iter().map(Gamepad::left_stick).filter(|stick| stick.length() > DEAD_ZONE).sum();
    if stick.distance(memory.position) > DELIBERATE_MOVE {
        memory.position = stick;
        if stick != Vec2::ZERO {
            device.set_if_neq(Device::Gamepad);
        }
    }
    if *device != Device::Gamepad {
        return;
    }
    let past_dead_zone = ((stick.x.abs() - DEAD_ZONE) / (1.0 - DEAD_ZONE)).clamp(0.0, 1.0);
    actions.lean = past_dead_zone.copysign(stick.x).into();

    let direction = button_direction.0.or(direction_of(stick));
    let is_new = direction != memory.direction;
    if is_new || time.elapsed() >= memory.repeat_at {
        memory.direction = direction;
        memory.repeat_at = time.elapsed() + if is_new { REPEAT_DELAY } else { REPEAT_INTERVAL };
        // `read_buttons` has already reported a button's first press.
        let is_reported = is_new && button_direction.0.is_some();
        if let Some(direction) = direction
            && !is_reported
            && !play.is_any_clock_running()
        {
            actions.pressed.push(direction);
        }
    }
}

/// The menu direction in which a stick leans, if it leans far enough.
fn direction_of(stick: Vec2) -> Option<Action> {
    if stick.x.abs().max(stick.y.abs()) < MENU_LEAN {
        None
    } else if stick.x.abs() > stick.y.abs() {
        Some(if stick.x < 0.0 { Action::Left } else { Action::Right })
    } else {
        Some(if stick.y < 0.0 { Action::Down } else { Action::Up })
    }
}
