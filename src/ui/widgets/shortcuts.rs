//! Turns presses on the screen into the actions that keys send.

use std::time::Duration;

use bevy::{
    input_focus::InputFocus,
    picking::pointer::{PointerId, PointerInteraction, PointerPressState},
    prelude::*,
    ui_widgets::Activate,
};

use super::Focusable;
use crate::{
    app::AppSystems,
    input::{Action, Actions, Pointing},
};

pub fn plugin(app: &mut App) {
    app.add_observer(send_shortcut).add_systems(
        PreUpdate,
        (
            confirm_on_any_click.run_if(any_with_component::<ClickAnywhere>),
            hold_actions,
            tick_cooldown.run_if(any_with_component::<Cooldown>),
        )
            .chain()
            .in_set(AppSystems::PressWidgets),
    );
}

/// Pressing this button sends an action to the screen, as a key would.
#[derive(Component)]
pub struct Shortcut(pub Action);

/// While this button is held down, it counts as a held key.
#[derive(Component)]
pub struct Held(pub Action);

/// Marks a screen with no choice to make. There, a click on nothing confirms.
#[derive(Component)]
pub struct ClickAnywhere;

/// Blocks [`Action::Confirm`] and [`Action::Back`] for a moment, so that a player who is still
/// pressing as a level ends does not skip the screen that follows. An observer of `Activate` must
/// ask [`Self::is_over`] itself.
#[derive(Component)]
pub struct Cooldown(Timer);

impl Cooldown {
    pub fn is_over(&self) -> bool {
        self.0.is_finished()
    }
}

impl Default for Cooldown {
    fn default() -> Self {
        Self(Timer::new(Duration::from_millis(500), TimerMode::Once))
    }
}

fn send_shortcut(
    activate: On<Activate>,
    shortcuts: Query<&Shortcut>,
    mut actions: ResMut<Actions>,
) {
    if let Ok(&Shortcut(action)) = shortcuts.get(activate.entity) {
        actions.pressed.push(action);
    }
}

/// The mouse confirms as its button goes down, so that a serve is not late.
fn confirm_on_any_click(
    pointing: Res<Pointing>,
    pointers: Query<(&PointerId, &PointerInteraction)>,
    controls: Query<(), With<Focusable>>,
    mut actions: ResMut<Actions>,
) {
    let is_on_control = pointers.iter().any(|(&pointer, hits)| {
        pointer == pointing.clicked_by && hits.iter().any(|&(node, _)| controls.contains(node))
    });
    if pointing.click.is_some() && !is_on_control {
        actions.pressed.push(Action::Confirm);
    }
}

/// Holds the action of each [`Held`] button that a pointer is down on, or that has the focus while
/// Confirm is down.
fn hold_actions(
    pointers: Query<(&PointerPressState, &PointerInteraction)>,
    focus: Res<InputFocus>,
    buttons: Query<&Held>,
    mut actions: ResMut<Actions>,
) {
    let mut held_down = Vec::new();
    for (press, hits) in &pointers {
        if press.is_primary_pressed() {
            held_down.extend(hits.iter().map(|&(node, _)| node));
        }
    }
    if actions.held.contains(&Action::Confirm) {
        held_down.extend(focus.get());
    }
    actions.held.extend(buttons.iter_many(held_down).matched().map(|&Held(action)| action));
}

fn tick_cooldown(
    time: Res<Time>,
    mut cooldown: Single<&mut Cooldown>,
    mut actions: ResMut<Actions>,
) {
    cooldown.0.tick(time.delta());
    if !cooldown.is_over() {
        actions.pressed.retain(|action| !matches!(action, Action::Confirm | Action::Back));
    }
}
