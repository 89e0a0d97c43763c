//! The mouse.

use std::time::Duration;

use bevy::{
    ecs::system::SystemParam, input::mouse::MouseMotion, prelude::*, window::WindowFocused,
};

use super::{Action, Actions, Device, Pointer};
use crate::layout::{COURT, Layout};

/// A click this soon after the window got the focus only gave it the focus.
const FOCUS_CLICK_TIME: Duration = Duration::from_millis(150);

/// A window that opens under a resting pointer reports it within this time.
const OPENING_TIME: Duration = Duration::from_secs(1);

/// Whether the platform has pinned the pointer, and reports only its motion.
#[derive(Resource, Default, PartialEq)]
pub struct PointerLock(pub bool);

#[derive(Resource, Default)]
pub struct Mouse {
    /// In canvas pixels.
    pub position: Vec2,
    refocused_at: Option<Duration>,
    was_unfocused: bool,
}

#[derive(SystemParam)]
pub(super) struct Movement<'w, 's> {
    layout: Res<'w, Layout>,
    lock: Res<'w, PointerLock>,
    moves: MessageReader<'w, 's, CursorMoved>,
    motions: MessageReader<'w, 's, MouseMotion>,
    exits: MessageReader<'w, 's, CursorLeft>,
}

impl Movement<'_, '_> {
    fn applied_to(&mut self, position: Vec2) -> Vec2 {
        let motion: Vec2 = self.motions.read().map(|message| message.delta).sum();
        let moved = self.moves.read().last().map(|message| self.layout.to_canvas(message.position));
        let left_window = self.exits.read().count() > 0;
        if self.lock.0 {
            // The unseen pointer stays below the buttons at the top.
            let x = position.x + motion.x * self.layout.motion_scale().x;
            return Vec2::new(x.clamp(0.0, COURT.x), position.y.max(COURT.y / 2.0));
        }
        let position = moved.unwrap_or(position);
        // A quick pointer is last seen well inside the edge that it leaves by.
        let outward = (position / self.layout.canvas.as_vec2() - 0.5) * 2.0;
        if left_window && outward.x.abs() > outward.y.abs() {
            return position.with_x(if outward.x < 0.0 { 0.0 } else { COURT.x });
        }
        position
    }
}

pub(super) fn read(
    time: Res<Time<Real>>,
    mut focus: MessageReader<WindowFocused>,
    mut buttons: ResMut<ButtonInput<MouseButton>>,
    (mut movement, mut reports): (Movement, MessageReader<CursorMoved>),
    mut mouse: ResMut<Mouse>,
    (mut actions, mut pointer, mut device): (ResMut<Actions>, ResMut<Pointer>, ResMut<Device>),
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

    let position = movement.applied_to(mouse.position);
    let is_first_sighting = reports.read().last().is_some_and(|report| report.delta.is_none());
    let only_found = is_first_sighting && time.elapsed() < OPENING_TIME;
    pointer.moved_to = (position != mouse.position && !only_found).then_some(position);
    mouse.position = position;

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
    if pointer.moved_to.is_some() || pointer.click.is_some() {
        device.set_if_neq(Device::Mouse);
    }
}
