//! Buttons that also have a key and a pad button of their own.

use accesskit::Role;
use bevy::{input_focus::InputFocus, prelude::*, ui::Checkable, ui_widgets::Button};

use super::{Localized, Shortcut, children_from, label, role, row, sized_button, switch::slot};
use crate::{
    app::{
        AppSystems, Phrase,
        settings::{Binding, PadButton},
    },
    input::{Action, Actions, Device},
    phrase,
    ui::WidgetSystems,
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        (press_by_letter.in_set(AppSystems::Intercept), press_by_pad.in_set(AppSystems::Pick)),
    )
    .add_systems(PostUpdate, write_labels.in_set(WidgetSystems::Show));
}

/// A button in a [`toolbar`]. The screen handles its action, however it was pressed.
#[derive(Component, Clone)]
pub struct Tool {
    pub name: Phrase,
    pub action: Action,
    /// The name of its key. A letter's is that letter.
    pub key: Option<Phrase>,
    /// Its pad button, if the action has none of its own.
    pub pad: Option<GamepadButton>,
}

impl Tool {
    pub const BACK: Self =
        Self::for_action(phrase!("back"), phrase!("shortcut-back"), Action::Back);

    /// A tool that is pressed by a letter key.
    pub const fn for_letter(name: Phrase, letter: char, pad: GamepadButton) -> Self {
        Self { name, action: Action::Letter(letter), key: None, pad: Some(pad) }
    }

    /// A tool for an action that every device already has.
    pub const fn for_action(name: Phrase, key: Phrase, action: Action) -> Self {
        Self { name, action, key: Some(key), pad: None }
    }

    /// The name of what presses it on this device, if anything does.
    fn shortcut(&self, device: Device) -> Option<Phrase> {
        match (device, self.pad.and_then(PadButton::new), self.action) {
            (Device::Touch, ..) => None,
            (Device::Gamepad, Some(button), _) => Some(button.name()),
            (.., Action::Letter(letter)) => Some(Phrase::verbatim(letter)),
            _ => self.key.clone(),
        }
    }
}

/// The text of a tool.
#[derive(Component)]
struct ToolLabel;

/// A row of tools.
pub fn toolbar(tools: Vec<Tool>) -> impl Bundle {
    (row(2.0), children_from(tools.into_iter().map(tool_button)))
}

pub fn tool_button(tool: Tool) -> impl Bundle {
    let content = children![(ToolLabel, label(Phrase::EMPTY))];
    (Shortcut(tool.action), tool, sized_button(content, Val::Auto))
}

/// A tool that is on or off. The screen gives it `Checked` while it is on. It is a button, because
/// Bevy's `Checkbox` takes the focus when it is clicked.
pub fn tool_switch(tool: Tool) -> impl Bundle {
    let content = children![slot(8.0), (ToolLabel, label(Phrase::EMPTY))];
    (Shortcut(tool.action), tool, role(Role::Switch), Checkable, sized_button(content, Val::Auto))
}

/// If a key has a tool's letter on it, it presses that tool instead of doing its usual action.
fn press_by_letter(tools: Query<&Tool>, mut actions: ResMut<Actions>) {
    for (index, letter) in std::mem::take(&mut actions.letters) {
        if tools.iter().any(|tool| tool.action == Action::Letter(letter)) {
            actions.pressed[index] = Action::Letter(letter);
        }
    }
}

/// Presses each tool whose pad button went down.
fn press_by_pad(tools: Query<&Tool>, mut actions: ResMut<Actions>) {
    let Some(button) = actions.button else { return };
    for tool in &tools {
        if tool.pad.and_then(PadButton::new) == Some(button) {
            actions.pressed.push(tool.action);
        }
    }
}

/// Each label names the tool's shortcut on the device in use.
fn write_labels(
    device: Res<Device>,
    focus: Res<InputFocus>,
    tools: Query<&Tool>,
    buttons: Query<(), With<Button>>,
    mut labels: Query<(&ChildOf, &mut Localized), With<ToolLabel>>,
) {
    let focused_button = focus.get().filter(|&focused| buttons.contains(focused));
    for (child_of, mut text) in &mut labels {
        let Ok(tool) = tools.get(child_of.parent()) else { continue };
        let shortcut = tool.shortcut(*device);
        // While another button has the focus, Enter presses that one.
        let is_key_taken = tool.action == Action::Confirm
            && shortcut == tool.key
            && focused_button.is_some_and(|button| button != child_of.parent());
        text.set_if_neq(Localized(match shortcut {
            Some(key) if !is_key_taken => {
                phrase!("tool-with-key", name = tool.name.clone(), key = key)
            }
            _ => tool.name.clone(),
        }));
    }
}
