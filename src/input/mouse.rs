//! The mouse.

use std::time::Duration;

use bevy::{
    input::mouse::{MouseScrollUnit, MouseWheel},
    picking::pointer::{PointerAction, PointerId},
    prelude::*,
    window::WindowFocused,
};

use super::{Action, Actions, Device, LastPress, Pointing, double_press::Press};
use crate::app::{layout::Layout, state::PlayState};

/// A click this soon after the window got the focus is ignored: it only focused the window.
const FOCUS_CLICK_TIME: Duration = Duration::from_millis(150);

/// A window that opens under a resting pointer reports its position within this time. That report
/// is not a movement.
const OPENING_TIME: Duration = Duration::from_secs(1);

/// A pointer this near to a side of the canvas can go no further, in canvas pixels.
const EDGE: f32 = 1.5;

/// How far one notch of the wheel scrolls a list, in the interface's pixels.
const NOTCH: f32 = 40.0;

/// Set by the platform while it pins the pointer in place and reports only its motion.
#[derive(Resource, Default)]
pub struct PointerLock {
    pub is_locked: bool,
    /// How far it went to the right in this frame, in logical pixels.
    pub motion: f32,
}

/// What is remembered about the mouse from one frame to the next.
#[derive(Resource, Default)]
pub struct Mouse {
    /// In canvas pixels.
    pub position: Vec2,
    /// In logical pixels.
    in_window: Vec2,
    /// Whether `position` is up to date, so that the next report can be measured from it.
    is_tracked: bool,
    /// When the window last got the focus back.
    refocused_at: Option<Duration>,
    was_unfocused: bool,
    /// Set while the button that is down drags a list, so that letting go of it clicks nothing.
    pub is_dragging: bool,
}

impl Mouse {
    /// -1 at or past the left side, 1 at or past the right, and otherwise 0.
    pub(super) fn edge(&self, layout: &Layout) -> f32 {
        if !self.is_tracked {
            0.0
        } else if self.position.x <= EDGE {
            -1.0
        } else if self.position.x >= layout.court.x - EDGE {
            1.0
        } else {
            0.0
        }
    }
}

/// Works out where the mouse is on the canvas, and how far it has moved.
pub(super) fn read_motion(
    time: Res<Time<Real>>,
    layout: Res<Layout>,
    lock: Res<PointerLock>,
    mut reports: MessageReader<CursorMoved>,
    mut exits: MessageReader<CursorLeft>,
    mut mouse: ResMut<Mouse>,
    mut pointer: ResMut<Pointing>,
) {
    if layout.is_changed() || lock.is_locked {
        mouse.is_tracked = false;
    }
    if lock.is_locked {
        reports.clear();
        exits.clear();
        pointer.mouse_travel = lock.motion * layout.canvas_per_logical();
        // Keep the hidden pointer in the middle, where a click hits no button.
        mouse.position = layout.court / 2.0;
        return;
    }
    let before = mouse.position;
    let mut is_first_report = false;
    for report in reports.read() {
        let position = layout.to_canvas(report.position);
        if mouse.is_tracked && report.delta.is_some() {
            pointer.mouse_travel += position.x - mouse.position.x;
        } else {
            is_first_report = time.elapsed() < OPENING_TIME;
        }
        mouse.position = position;
        mouse.in_window = report.position;
        mouse.is_tracked = true;
    }
    // A fast pointer that leaves by a side is last reported well inside it. Move it to that side.
    let outward = (mouse.position / layout.canvas.as_vec2() - 0.5) * 2.0;
    if exits.read().count() > 0 && mouse.is_tracked && outward.x.abs() > outward.y.abs() {
        let side = if outward.x < 0.0 { 0.0 } else { layout.court.x };
        pointer.mouse_travel += side - mouse.position.x.clamp(0.0, layout.court.x);
        mouse.position.x = side;
    }
    if is_first_report {
        pointer.mouse_travel = 0.0;
    } else if mouse.position != before {
        pointer.moved_to = Some(mouse.position);
        pointer.report_move(PointerId::Mouse, before, mouse.position);
    }
}

/// Records when the window gets the focus back, so that the click that did it can be ignored.
pub(super) fn track_focus(
    time: Res<Time<Real>>,
    mut focus: MessageReader<WindowFocused>,
    mut mouse: ResMut<Mouse>,
) {
    for message in focus.read() {
        if message.focused && mouse.was_unfocused {
            mouse.refocused_at = Some(time.elapsed());
        }
        mouse.was_unfocused = !message.focused;
    }
}

/// The left button clicks, the right one goes back, and the middle one rewinds.
pub(super) fn read_buttons(
    time: Res<Time<Real>>,
    mut mouse: ResMut<Mouse>,
    mut buttons: ResMut<ButtonInput<MouseButton>>,
    mut last_press: ResMut<LastPress>,
    mut actions: ResMut<Actions>,
    mut pointer: ResMut<Pointing>,
    mut device: ResMut<Device>,
) {
    // Bevy releases keys when the window loses the focus, but not mouse buttons.
    if actions.has(Action::Interrupt) {
        buttons.reset_all();
        mouse.is_dragging = false;
        pointer.report_cancel(PointerId::Mouse, mouse.position);
    }
    for button in [MouseButton::Left, MouseButton::Right] {
        if buttons.just_pressed(button)
            && !last_press.try_accept(Press::Mouse(button, mouse.in_window))
        {
            buttons.reset(button);
        }
    }

    let position = mouse.position;
    let is_focus_click =
        mouse.refocused_at.is_some_and(|then| time.elapsed() - then < FOCUS_CLICK_TIME);
    // A slow frame can hold the end of one click and the start of the next.
    let is_down = buttons.pressed(MouseButton::Left);
    let has_lifted = buttons.just_released(MouseButton::Left);
    if has_lifted && std::mem::take(&mut mouse.is_dragging) {
        pointer.report_cancel(PointerId::Mouse, position);
    }
    if has_lifted && is_down {
        pointer.report_release(PointerId::Mouse, position);
    }
    if buttons.just_pressed(MouseButton::Left) && !is_focus_click {
        pointer.click = Some(position);
        pointer.clicked_by = PointerId::Mouse;
        pointer.report_press(PointerId::Mouse, position);
    }
    if has_lifted && !is_down {
        pointer.report_release(PointerId::Mouse, position);
    }
    if is_down {
        pointer.held.push(position);
    }
    if buttons.pressed(MouseButton::Right) || buttons.just_pressed(MouseButton::Right) {
        pointer.held_right = Some(position);
    }
    if buttons.pressed(MouseButton::Middle) {
        actions.held.push(Action::Rewind);
    }
    if buttons.just_pressed(MouseButton::Right) {
        actions.pressed.push(Action::Back);
    }
    if pointer.moved_to.is_some() || pointer.mouse_travel != 0.0 || pointer.click.is_some() {
        device.set_if_neq(Device::Mouse);
    }
}

/// Passes the wheel on, measured in the interface's pixels. In play, a turn uses the skill.
pub(super) fn read_wheel(
    mut turns: MessageReader<MouseWheel>,
    layout: Res<Layout>,
    mouse: Res<Mouse>,
    mut has_turned: Local<bool>,
    play: PlayState,
    mut pointer: ResMut<Pointing>,
    mut actions: ResMut<Actions>,
) {
    if play.is_running() && turns.read().filter(|turn| turn.y != 0.0).count() > 0 {
        actions.pressed.push(Action::Skill);
    }
    // A list has moved under the mouse since the last frame, which is as if the mouse had moved.
    if std::mem::take(&mut *has_turned) {
        pointer.report_move(PointerId::Mouse, mouse.position - Vec2::Y, mouse.position);
    }
    for &MouseWheel { unit, y, phase, .. } in turns.read() {
        let scale = match unit {
            MouseScrollUnit::Line => NOTCH,
            MouseScrollUnit::Pixel => layout.canvas_per_physical().y / layout.ui_scale(),
        };
        let scroll =
            PointerAction::Scroll { unit: MouseScrollUnit::Pixel, x: 0.0, y: y * scale, phase };
        pointer.report(PointerId::Mouse, mouse.position, scroll);
        *has_turned = true;
    }
}
