//! Lets Tab leave the game at the ends of its controls, and come back in. The page's side of this
//! is in `web/focus.js`.

use std::cell::Cell;

use bevy::{
    input_focus::{
        FocusCause, InputFocus,
        tab_navigation::{NavAction, TabNavigation, TabNavigationError},
    },
    prelude::*,
};
use wasm_bindgen::prelude::wasm_bindgen;

use super::wake;
use crate::{app::AppSystems, input::Device};

#[wasm_bindgen(js_namespace = breakoutFocus)]
extern "C" {
    #[wasm_bindgen(js_name = setNeighbours)]
    fn set_neighbours(has_previous: bool, has_next: bool);
}

thread_local! {
    /// The end at which the player has come in since the last frame.
    static ENTERED_AT: Cell<Option<NavAction>> = const { Cell::new(None) };
}

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, focus_entered_end.before(AppSystems::ReadDevices))
        .add_systems(Last, report_neighbours);
}

/// The page calls this when Tab, or Shift+Tab from the end, brings the focus into the game.
#[wasm_bindgen(js_name = enterControls)]
pub fn enter_controls(is_from_end: bool) {
    ENTERED_AT.set(Some(if is_from_end { NavAction::Last } else { NavAction::First }));
    wake::wake();
}

fn focus_entered_end(
    navigation: TabNavigation,
    mut focus: ResMut<InputFocus>,
    mut device: ResMut<Device>,
) {
    if let Some(end) = ENTERED_AT.take()
        && let Some(control) = control_at(end, &navigation, &focus)
    {
        focus.set(control, FocusCause::Navigated);
        device.set_if_neq(Device::Keyboard);
    }
}

/// Tells the page whether there are controls before and after the focused one.
fn report_neighbours(navigation: TabNavigation, focus: Res<InputFocus>) {
    let has_more_towards = |end: NavAction| {
        control_at(end, &navigation, &focus).is_some_and(|control| focus.get() != Some(control))
    };
    set_neighbours(has_more_towards(NavAction::First), has_more_towards(NavAction::Last));
}

/// The first or the last control, if there are any.
fn control_at(end: NavAction, navigation: &TabNavigation, focus: &InputFocus) -> Option<Entity> {
    match navigation.navigate(focus, end) {
        Ok(control) => Some(control),
        // The focus is on something that is not a control, such as the window.
        Err(TabNavigationError::NoTabGroupForCurrentFocus { new_focus, .. }) => Some(new_focus),
        Err(_) => None,
    }
}
