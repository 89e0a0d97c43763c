//! The mouse.

use std::time::Duration;

use bevy::{prelude::*, window::WindowFocused};

use super::{Action, Actions, Device, LastPress, Pointer, double_press::Press};
use crate::app::layout::Layout;

/// A click this soon after the window got the focus only gave it the focus.
const FOCUS_CLICK_TIME: Duration = Duration::from_millis(150);

/// A window that opens under a resting pointer, and is then fitted to its monitor, reports the
/// pointer within this time.
const OPENING_TIME: Duration = Duration::from_secs(1);

/// A pointer this near to a side of the canvas can go no further, in canvas pixels.
const EDGE: f32 = 1.5;

/// The platform may pin the pointer, and then reports only its motion.
#[derive(Resource, Default)]
pub struct PointerLock {
    pub is_held: bool,
    /// How far it went to the right in this frame, in logical pixels.
    pub motion: f32,
}

#[derive(Resource, Default)]
pub struct Mouse {
    /// In canvas pixels.
    pub position: Vec2,
    /// In logical pixels.
    in_window: Vec2,
    /// Whether `position` is where the pointer really is, so that the next report shows a movement.
    is_tracked: bool,
    refocused_at: Option<Duration>,
    was_unfocused: bool,
}

impl Mouse {
    /// -1 at or past the left side, 1 at or past the right, and otherwise 0.
    pub(super) fn edge(&self, layout: &Layout) -> f32 {
        let side = f32::from(self.position.x >= layout.court.x - EDGE)
            - f32::from(self.position.x <= EDGE);
        if self.is_tracked { side } else { 0.0 }
    }
}

pub(super) fn read_motion(
    time: Res<Time<Real>>,
    layout: Res<Layout>,
    lock: Res<PointerLock>,
    mut reports: MessageReader<CursorMoved>,
    mut exits: MessageReader<CursorLeft>,
    mut mouse: ResMut<Mouse>,
    mut pointer: ResMut<Pointer>,
) {
    mouse.is_tracked &= !layout.is_changed() && !lock.is_held;
    if lock.is_held {
        reports.clear();
        exits.clear();
        pointer.travel = lock.motion * layout.canvas_per_logical();
        // The unseen pointer stays clear of the buttons.
        mouse.position = layout.court / 2.0;
        return;
    }
    let (before, mut only_found) = (mouse.position, false);
    for report in reports.read() {
        let position = layout.to_canvas(report.position);
        if mouse.is_tracked && report.delta.is_some() {
            pointer.travel += position.x - mouse.position.x;
        } else {
            only_found = time.elapsed() < OPENING_TIME;
        }
        (mouse.position, mouse.in_window, mouse.is_tracked) = (position, report.position, true);
    }
    // A quick pointer is last seen well inside the edge that it leaves by.
    let outward = (mouse.position / layout.canvas.as_vec2() - 0.5) * 2.0;
    if exits.read().count() > 0 && mouse.is_tracked && outward.x.abs() > outward.y.abs() {
        let side = if outward.x < 0.0 { 0.0 } else { layout.court.x };
        pointer.travel += side - mouse.position.x.clamp(0.0, layout.court.x);
        mouse.position.x = side;
    }
    if only_found {
        pointer.travel = 0.0;
    } else if mouse.position != before {
        pointer.moved_to = Some(mouse.position);
    }
}

pub(super) fn read_buttons(
    time: Res<Time<Real>>,
    mut focus: MessageReader<WindowFocused>,
    mut buttons: ResMut<ButtonInput<MouseButton>>,
    mut mouse: ResMut<Mouse>,
    mut last_press: ResMut<LastPress>,
    mut actions: ResMut<Actions>,
    mut pointer: ResMut<Pointer>,
    mut device: ResMut<Device>,
) {
    for message in focus.read() {
        if message.focused && mouse.was_unfocused {
            mouse.refocused_at = Some(time.elapsed());
        }
        mouse.was_unfocused = !message.focused;
    }
    // Bevy lets go of keys when the focus goes, but not of buttons.
    if actions.has(Action::Interrupt) {
        buttons.reset_all();
    }
    for button in [MouseButton::Left, MouseButton::Right] {
        if buttons.just_pressed(button) && !last_press.admits(Press::Mouse(button, mouse.in_window))
        {
            buttons.reset(button);
        }
    }

    let position = mouse.position;
    let focusing = mouse.refocused_at.is_some_and(|then| time.elapsed() - then < FOCUS_CLICK_TIME);
    pointer.click = (buttons.just_pressed(MouseButton::Left) && !focusing).then_some(position);
    if buttons.pressed(MouseButton::Left) {
        pointer.held.push(position);
    }
    let right = buttons.pressed(MouseButton::Right) || buttons.just_pressed(MouseButton::Right);
    pointer.held_right = right.then_some(position);
    if buttons.pressed(MouseButton::Middle) {
        actions.held.push(Action::Rewind);
    }
    if buttons.just_pressed(MouseButton::Right) {
        actions.pressed.push(Action::Back);
    }
    if pointer.moved_to.is_some() || pointer.travel != 0.0 || pointer.click.is_some() {
        device.set_if_neq(Device::Mouse);
    }
}
