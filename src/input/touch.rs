//! Fingers. One that slides is a drag, and one that lifts where it landed is a tap.

use std::collections::BTreeMap;

use bevy::{input::touch::TouchPhase, picking::pointer::PointerId, prelude::*};

use super::{Action, Actions, Device, LastPress, Pointing, double_press::Press};
use crate::app::{layout::Layout, state::ScreenChanged};

/// How far a finger may move in a tap, in logical pixels.
const TAP_TOLERANCE: f32 = 12.0;

/// The fingers that are down, by their touch id.
#[derive(Resource, Default, Deref, DerefMut)]
pub(super) struct Fingers(BTreeMap<u64, Finger>);

/// Positions are in logical pixels.
pub(super) struct Finger {
    start: Vec2,
    position: Vec2,
    has_slid: bool,
    /// The second half of a double tap may not press anything. It can still drag.
    may_press: bool,
}

/// Follows each finger, and reports drags and taps.
pub(super) fn read_events(
    mut messages: MessageReader<TouchInput>,
    mut fingers: ResMut<Fingers>,
    layout: Res<Layout>,
    mut last_press: ResMut<LastPress>,
    mut pointer: ResMut<Pointing>,
    mut device: ResMut<Device>,
    mut changes: MessageWriter<ScreenChanged>,
) {
    for &TouchInput { id, phase, position, .. } in messages.read() {
        // Switching to touch moves the buttons, so it waits until the finger slides or lifts.
        let is_tapping = match phase {
            TouchPhase::Started => true,
            TouchPhase::Moved => fingers.get(&id).is_some_and(|finger| !finger.has_slid),
            TouchPhase::Ended | TouchPhase::Canceled => false,
        };
        if !is_tapping && device.set_if_neq(Device::Touch) {
            changes.write(ScreenChanged);
        }
        if phase == TouchPhase::Started {
            let may_press = last_press.try_accept(Press::Finger(position));
            fingers.insert(id, Finger { start: position, position, has_slid: false, may_press });
        }
        let Some(finger) = fingers.get_mut(&id) else { continue };
        let touch = PointerId::Touch(id);
        let before = layout.to_canvas(finger.position);
        let point = layout.to_canvas(position);
        match phase {
            TouchPhase::Started if finger.may_press => pointer.report_press(touch, point),
            TouchPhase::Started => {}
            TouchPhase::Moved => {
                pointer.finger_drag += point.x - before.x;
                finger.position = position;
                if position.distance(finger.start) > TAP_TOLERANCE {
                    finger.has_slid = true;
                }
                // A tap wobbles, and must stay on what it landed on.
                if finger.has_slid {
                    pointer.report_move(touch, before, point);
                }
            }
            TouchPhase::Ended | TouchPhase::Canceled => {
                let is_tap = phase == TouchPhase::Ended && !finger.has_slid;
                // What the finger landed on may be gone by the time that it lifts.
                if is_tap && finger.may_press && !last_press.has_screen_changed {
                    last_press.record(Press::Finger(finger.start));
                    pointer.click = Some(layout.to_canvas(finger.start));
                    pointer.clicked_by = touch;
                    pointer.report_release(touch, point);
                } else {
                    pointer.report_cancel(touch, point);
                }
                fingers.remove(&id);
            }
        }
    }
}

/// Reports where fingers are down. An interruption releases them all.
pub(super) fn report_held_fingers(
    layout: Res<Layout>,
    actions: Res<Actions>,
    mut fingers: ResMut<Fingers>,
    mut pointer: ResMut<Pointing>,
) {
    if actions.has(Action::Interrupt) {
        for (id, finger) in std::mem::take(&mut fingers.0) {
            pointer.report_cancel(PointerId::Touch(id), layout.to_canvas(finger.position));
        }
    }
    let pressing = fingers.values().filter(|finger| finger.may_press);
    pointer.held.extend(pressing.map(|finger| layout.to_canvas(finger.position)));
}
