//! Fingers. One that slides is a drag, and one that lifts where it landed is a tap.

use std::collections::BTreeMap;

use bevy::{input::touch::TouchPhase, prelude::*};

use super::{Action, Actions, Device, Pointer};
use crate::layout::Layout;

/// How far a finger may slip in a tap, in logical pixels.
const TAP_SLIP: f32 = 12.0;

pub(super) struct Finger {
    start: Vec2,
    now: Vec2,
    has_slid: bool,
}

pub(super) fn read(
    mut messages: MessageReader<TouchInput>,
    mut fingers: Local<BTreeMap<u64, Finger>>,
    layout: Res<Layout>,
    actions: Res<Actions>,
    mut pointer: ResMut<Pointer>,
    mut device: ResMut<Device>,
) {
    for &TouchInput { id, phase, position, .. } in messages.read() {
        device.set_if_neq(Device::Touch);
        if phase == TouchPhase::Started {
            fingers.insert(id, Finger { start: position, now: position, has_slid: false });
        }
        let Some(finger) = fingers.get_mut(&id) else { continue };
        match phase {
            TouchPhase::Started => {}
            TouchPhase::Moved => {
                pointer.drag += layout.to_canvas(position).x - layout.to_canvas(finger.now).x;
                finger.now = position;
                finger.has_slid |= position.distance(finger.start) > TAP_SLIP;
            }
            TouchPhase::Ended | TouchPhase::Canceled => {
                if phase == TouchPhase::Ended && !finger.has_slid {
                    pointer.click = Some(layout.to_canvas(finger.start));
                }
                fingers.remove(&id);
            }
        }
    }
    if actions.has(Action::Interrupt) {
        fingers.clear();
    }
    pointer.held.extend(fingers.values().map(|finger| layout.to_canvas(finger.now)));
}
