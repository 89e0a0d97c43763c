//! Lets a screen reader on the desktop focus a control, press it, or move a slider.

use accesskit::ActionData;
use bevy::{
    a11y::ActionRequest,
    input_focus::{FocusCause, InputFocus, tab_navigation::TabIndex},
    prelude::*,
    ui_widgets::{SetSliderValue, SliderValueChange},
    window::RequestRedraw,
};

use crate::{
    app::AppSystems,
    input::{Action, Actions},
};

pub fn plugin(app: &mut App) {
    app.add_message::<ActionRequest>()
        .add_systems(PreUpdate, carry_out_requests.in_set(AppSystems::Intercept));
}

fn carry_out_requests(
    mut commands: Commands,
    mut requests: MessageReader<ActionRequest>,
    reachable: Query<(), With<TabIndex>>,
    mut focus: ResMut<InputFocus>,
    mut actions: ResMut<Actions>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for request in requests.read() {
        // Bevy makes a node's id from its entity.
        let Some(entity) = Entity::try_from_bits(request.target_node.0) else { continue };
        if !reachable.contains(entity) {
            continue;
        }
        focus.set(entity, FocusCause::Navigated);
        redraw.write(RequestRedraw);
        match (request.action, &request.data) {
            (accesskit::Action::Click, _) => actions.pressed.push(Action::Confirm),
            (accesskit::Action::Increment, _) => actions.pressed.push(Action::Right),
            (accesskit::Action::Decrement, _) => actions.pressed.push(Action::Left),
            (_, Some(ActionData::NumericValue(value))) => {
                commands.trigger(SetSliderValue {
                    entity,
                    change: SliderValueChange::Absolute(*value as f32),
                });
            }
            _ => {}
        }
    }
}
