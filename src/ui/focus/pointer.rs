//! Moves the focus with the mouse or a finger.

use bevy::{
    input_focus::{FocusCause, InputFocus, tab_navigation::TabIndex},
    prelude::*,
    ui::Pressed,
};

use crate::audio::{Sound, SoundEffect};

pub fn plugin(app: &mut App) {
    app.add_observer(follow_mouse).add_observer(
        |press: On<PointerPress>, mut commands: Commands| {
            commands.run_system_cached_with(focus_on, press.entity);
        },
    );
}

/// Marks a menu's item or a card. Hovering over it or touching it focuses it, or the control in it.
/// A toolbar's buttons do not have this, so that Enter still does what it did before a click on one.
#[derive(Component, Default)]
#[require(Pickable)]
pub struct FocusOnHover;

/// A mouse that is dragging a slider may drift over other items, and leaves the focus alone.
fn follow_mouse(
    hover: On<PointerMove>,
    mut commands: Commands,
    held_down: Query<(), With<Pressed>>,
) {
    if hover.pointer.id.is_mouse() && held_down.is_empty() {
        commands.run_system_cached_with(focus_on, hover.entity);
    }
}

fn focus_on(
    In(entity): In<Entity>,
    nodes: Query<Option<&Children>, With<FocusOnHover>>,
    reachable: Query<(), With<TabIndex>>,
    mut focus: ResMut<InputFocus>,
    mut sounds: MessageWriter<Sound>,
) {
    let Ok(children) = nodes.get(entity) else { return };
    let mut candidates = std::iter::once(entity).chain(children.into_iter().flatten().copied());
    if let Some(control) = candidates.find(|&candidate| reachable.contains(candidate))
        && focus.get() != Some(control)
    {
        focus.set(control, FocusCause::Pressed);
        sounds.write(SoundEffect::Paddle.into());
    }
}
