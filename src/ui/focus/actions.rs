//! Offers each action to the focused control, before the screen sees it.
//!
//! Bevy's widgets listen to the keyboard directly. They would miss pads and rebound keys, and would
//! act on the second half of a double press. So they are worked by actions instead.

use bevy::{
    input_focus::{InputFocus, tab_navigation::TabIndex},
    prelude::*,
};

use super::navigation::move_focus;
use crate::{
    app::AppSystems,
    input::{Action, Actions},
};

pub fn plugin(app: &mut App) {
    let has_controls = any_with_component::<TabIndex>;
    app.add_systems(PreUpdate, offer_actions.in_set(AppSystems::UseFocus).run_if(has_controls));
}

/// An action, which goes to the focused control and then to each node around it. If no observer
/// uses it, it may move the focus. Failing that, it stays in [`Actions`] for the screen.
#[derive(EntityEvent)]
#[entity_event(propagate, auto_propagate)]
pub struct FocusedAction {
    pub entity: Entity,
    pub action: Action,
    is_used: bool,
}

impl FocusedAction {
    /// Uses the action up, and returns `true`, if it is one of these and is still unused.
    pub fn take(&mut self, wanted: &[Action]) -> bool {
        let is_wanted = !self.is_used && wanted.contains(&self.action);
        self.is_used |= is_wanted;
        is_wanted
    }
}

/// While the focus is on or inside this node, these actions go straight to the screen.
#[derive(Component, PartialEq)]
pub struct PassesToScreen(pub Vec<Action>);

/// It takes the actions one at a time, because each may move the focus for the next.
fn offer_actions(world: &mut World) {
    let mut unused = Vec::new();
    // An interruption is no control's to use, and stays where their observers can see it.
    let mut actions = world.resource_mut::<Actions>();
    let pressed: Vec<Action> =
        actions.pressed.extract_if(.., |action| *action != Action::Interrupt).collect();
    for action in pressed {
        if !offer(action, world) {
            unused.push(action);
        } else if action == Action::Confirm {
            // The pressed control may close the page, so the other actions are not for it.
            unused.retain(|&action| action != Action::Back);
            break;
        }
    }
    // A pressed button may have added an action of its own.
    world.resource_mut::<Actions>().pressed.extend(unused);
}

/// Returns whether the action was used.
fn offer(action: Action, world: &mut World) -> bool {
    let Some(entity) = world.resource::<InputFocus>().get() else { return false };
    if is_passed_on(action, entity, world) {
        return false;
    }
    let mut event = FocusedAction { entity, action, is_used: false };
    world.trigger_ref(&mut event);
    world.flush();
    event.is_used || world.run_system_cached_with(move_focus, action).unwrap_or(false)
}

fn is_passed_on(action: Action, entity: Entity, world: &World) -> bool {
    world.get::<PassesToScreen>(entity).is_some_and(|passed| passed.0.contains(&action))
        || world
            .get::<ChildOf>(entity)
            .is_some_and(|child| is_passed_on(action, child.parent(), world))
}
