//! Moves the focus with the arrows and Tab.

use bevy::{
    ecs::system::SystemParam,
    input_focus::{
        FocusCause,
        directional_navigation::AutoNavigationConfig,
        tab_navigation::{NavAction, TabNavigation},
    },
    math::CompassOctant,
    prelude::*,
    ui::auto_directional_navigation::AutoDirectionalNavigator,
};

use crate::{
    audio::{Sound, SoundEffect},
    input::Action,
};

pub fn plugin(app: &mut App) {
    // An arrow goes only to a control that is in line with the focused one.
    app.insert_resource(AutoNavigationConfig { min_alignment_factor: 0.2, ..default() });
}

/// Marks a node whose controls lie in rows and columns. There an arrow goes to the nearest control
/// in its direction. Elsewhere the arrows go through the controls in reading order, as Tab does.
#[derive(Component)]
pub struct ControlGrid;

/// A system parameter that tells how a control and its neighbours are laid out.
#[derive(SystemParam)]
pub(super) struct Arrangement<'w, 's> {
    parents: Query<'w, 's, &'static ChildOf>,
    nodes: Query<'w, 's, (&'static Node, Has<ControlGrid>)>,
}

impl Arrangement<'_, '_> {
    fn is_in_grid(&self, control: Entity) -> bool {
        self.nodes
            .iter_many(self.parents.iter_ancestors(control))
            .matched()
            .any(|(_, is_grid)| is_grid)
    }

    fn is_in_row(&self, control: Entity) -> bool {
        let parent = self.nodes.iter_many(self.parents.iter_ancestors(control)).matched().next();
        parent.is_some_and(|(node, _)| {
            node.display == Display::Flex && node.flex_direction == FlexDirection::Row
        })
    }
}

/// Returns whether the action is one that moves the focus from here.
pub(super) fn move_focus(
    In(action): In<Action>,
    arrangement: Arrangement,
    tab_order: TabNavigation,
    mut navigator: AutoDirectionalNavigator,
    mut sounds: MessageWriter<Sound>,
) -> bool {
    let Some(control) = navigator.input_focus() else { return false };
    let (direction, step) = match action {
        Action::Up => (Some(CompassOctant::North), NavAction::Previous),
        Action::Down => (Some(CompassOctant::South), NavAction::Next),
        Action::Left if arrangement.is_in_row(control) => {
            (Some(CompassOctant::West), NavAction::Previous)
        }
        Action::Right if arrangement.is_in_row(control) => {
            (Some(CompassOctant::East), NavAction::Next)
        }
        Action::Previous => (None, NavAction::Previous),
        Action::Next => (None, NavAction::Next),
        _ => return false,
    };
    let has_moved = arrangement.is_in_grid(control)
        && direction.is_some_and(|direction| navigator.navigate(direction).is_ok());
    let focus = &mut navigator.manual_directional_navigation.focus;
    if !has_moved && let Ok(next) = tab_order.navigate(focus, step) {
        focus.set(next, FocusCause::Navigated);
    }
    if focus.get() != Some(control) {
        sounds.write(SoundEffect::Paddle.into());
    }
    true
}
