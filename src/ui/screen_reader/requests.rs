//! Lets a screen reader on the desktop focus a control, press it, or move a slider.

use accesskit::{Action, ActionData};
use bevy::{
    a11y::ActionRequest,
    input_focus::{FocusCause, InputFocus, tab_navigation::TabIndex},
    prelude::*,
    ui::InteractionDisabled,
    ui_widgets::{Activate, Button, SetSliderValue, SliderValueChange, ToggleChecked},
    window::RequestRedraw,
};

use crate::app::AppSystems;

pub fn plugin(app: &mut App) {
    app.add_message::<ActionRequest>()
        .add_systems(PreUpdate, carry_out_requests.in_set(AppSystems::Pick));
}

fn carry_out_requests(
    mut commands: Commands,
    mut requests: MessageReader<ActionRequest>,
    reachable: Query<(Has<Button>, Has<InteractionDisabled>), With<TabIndex>>,
    mut focus: ResMut<InputFocus>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for request in requests.read() {
        // Bevy makes a node's id from its entity.
        let Some(entity) = Entity::try_from_bits(request.target_node.0) else { continue };
        let Ok((is_button, is_disabled)) = reachable.get(entity) else { continue };
        focus.set(entity, FocusCause::Navigated);
        redraw.write(RequestRedraw);
        let slide = |change: SliderValueChange| SetSliderValue { entity, change };
        match (request.action, &request.data) {
            _ if is_disabled => {}
            (Action::Click, _) if is_button => commands.trigger(Activate { entity }),
            (Action::Click, _) => commands.trigger(ToggleChecked { entity }),
            (Action::Increment, _) => commands.trigger(slide(SliderValueChange::RelativeStep(1.0))),
            (Action::Decrement, _) => {
                commands.trigger(slide(SliderValueChange::RelativeStep(-1.0)))
            }
            (Action::SetValue, Some(ActionData::NumericValue(value))) => {
                commands.trigger(slide(SliderValueChange::Absolute(*value as f32)));
            }
            _ => {}
        }
    }
}
