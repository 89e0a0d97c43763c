//! Feeds Bevy's picking, which finds the widget under the mouse or a finger.
//!
//! Bevy's own `PointerInputPlugin` points at the window, but the interface is drawn on the canvas.
//! It would also pass on the second half of a double click.

use std::collections::VecDeque;

use bevy::{
    camera::NormalizedRenderTarget,
    picking::{
        PickingSettings, PickingSystems,
        pointer::{Location, PointerAction, PointerId, PointerInput, PointerPressState},
    },
    prelude::*,
    ui::Pressed,
};

use super::Pointing;
use crate::app::{AppSystems, layout::Layout};

pub fn plugin(app: &mut App) {
    use PickingSystems::*;

    app.world_mut().spawn((Name::new("Mouse"), PointerId::Mouse));
    // Only nodes with `Pickable` are hit, so a button's text does not hide the button.
    app.insert_resource(UiPickingSettings { require_markers: true })
        .insert_resource(PickingSettings { is_window_picking_enabled: false, ..default() })
        .configure_sets(PreUpdate, (ProcessInput, Backend, Hover).in_set(AppSystems::Pick))
        .add_systems(
            PreUpdate,
            (send_steps.before(ProcessInput), release_widgets.after(Hover))
                .in_set(AppSystems::Pick),
        )
        .add_systems(bevy::app::Last, despawn_lifted_fingers);
}

/// One thing that the mouse or a finger did, at a point of the canvas.
pub(super) struct PointerStep {
    pointer: PointerId,
    position: Vec2,
    action: PointerAction,
}

impl Pointing {
    pub(super) fn report(&mut self, pointer: PointerId, position: Vec2, action: PointerAction) {
        self.steps.push(PointerStep { pointer, position, action });
    }

    pub(super) fn report_move(&mut self, pointer: PointerId, from: Vec2, to: Vec2) {
        self.report(pointer, to, PointerAction::Move { delta: to - from });
    }

    /// Bevy learns where a pointer is only from a move, so one comes first.
    pub(super) fn report_press(&mut self, pointer: PointerId, position: Vec2) {
        self.report_move(pointer, position, position);
        self.report(pointer, position, PointerAction::Press(PointerButton::Primary));
    }

    pub(super) fn report_release(&mut self, pointer: PointerId, position: Vec2) {
        self.report(pointer, position, PointerAction::Release(PointerButton::Primary));
    }

    /// Ends a press so that it clicks nothing.
    pub(super) fn report_cancel(&mut self, pointer: PointerId, position: Vec2) {
        self.report(pointer, position, PointerAction::Cancel);
        self.report_release(pointer, position);
    }
}

/// Sends the steps to Bevy. It looks under each pointer once a frame, and would lose a click that
/// fits in one frame. So whatever follows a press waits for the next.
fn send_steps(
    mut commands: Commands,
    layout: Res<Layout>,
    pointers: Query<&PointerId>,
    mut pointing: ResMut<Pointing>,
    mut waiting: Local<VecDeque<PointerStep>>,
    mut inputs: MessageWriter<PointerInput>,
) {
    waiting.extend(pointing.steps.drain(..));
    let target = NormalizedRenderTarget::None { width: layout.canvas.x, height: layout.canvas.y };
    while let Some(PointerStep { pointer, position, action }) = waiting.pop_front() {
        let location = Location { target: target.clone(), position };
        inputs.write(PointerInput::new(pointer, location, action));
        if matches!(action, PointerAction::Press(_)) {
            if !pointers.iter().any(|&known| known == pointer) {
                commands.spawn(pointer);
            }
            return;
        }
    }
}

/// Bevy leaves a widget `Pressed` if the press is cancelled after sliding off it.
fn release_widgets(
    mut commands: Commands,
    pointers: Query<&PointerPressState>,
    widgets: Query<Entity, With<Pressed>>,
) {
    if !pointers.iter().any(PointerPressState::is_primary_pressed) {
        for widget in &widgets {
            commands.entity(widget).remove::<Pressed>();
        }
    }
}

fn despawn_lifted_fingers(
    mut commands: Commands,
    pointers: Query<(Entity, &PointerId, &PointerPressState)>,
) {
    for (entity, pointer, press) in &pointers {
        if pointer.is_touch() && !press.is_primary_pressed() {
            commands.entity(entity).despawn();
        }
    }
}
