//! The row of tools under the level.

use bevy::{
    prelude::*,
    ui::{Checkable, Checked},
};

use super::{EditorPage, draft::Pen, session::EditorSession, trial};
use crate::{
    app::{AppSystems, Notice},
    input::{Action, Actions, Pointing},
    phrase,
    ui::widgets::*,
};

const BRUSH: Tool = Tool::for_letter(phrase!("editor-brush"), 'B', GamepadButton::North);
const FILL: Tool = Tool::for_letter(phrase!("editor-fill"), 'F', GamepadButton::LeftThumb);
const MIRROR: Tool = Tool::for_letter(phrase!("editor-mirror"), 'X', GamepadButton::RightThumb);
const UNDO: Tool = Tool::for_letter(phrase!("editor-undo"), 'Z', GamepadButton::LeftTrigger2);
const REDO: Tool = Tool::for_letter(phrase!("editor-redo"), 'Y', GamepadButton::RightTrigger2);
const EARLIER: Tool = Tool::for_letter(phrase!("editor-earlier"), 'Q', GamepadButton::LeftTrigger);
const LATER: Tool = Tool::for_letter(phrase!("editor-later"), 'E', GamepadButton::RightTrigger);
const PLAY: Tool = Tool::for_letter(phrase!("editor-play"), 'T', GamepadButton::West);
const MENU: Tool = Tool::for_action(phrase!("editor-menu"), phrase!("shortcut-back"), Action::Back);

pub fn plugin(app: &mut App) {
    let is_painting = || in_state(EditorPage::Painting);
    app.add_systems(PreUpdate, handle_input.in_set(AppSystems::HandleInput).run_if(is_painting()))
        .add_systems(Update, show_switches.in_set(AppSystems::Draw).run_if(is_painting()));
}

pub fn tool_row() -> impl Bundle {
    let painting = children![
        tool_button(BRUSH),
        tool_switch(FILL),
        tool_switch(MIRROR),
        tool_button(UNDO),
        tool_button(REDO),
    ];
    let others = children![
        (tool_button(EARLIER), SpokenName(phrase!("editor-earlier.spoken"))),
        (tool_button(LATER), SpokenName(phrase!("editor-later.spoken"))),
        tool_button(PLAY),
        tool_button(MENU),
    ];
    // Where they do not fit on one line, each group has its own.
    (Node { width: percent(100), ..row(2.0) }, children![(row(2.0), painting), (row(2.0), others)])
}

pub(super) fn handle_input(
    mut commands: Commands,
    actions: Res<Actions>,
    pointer: Res<Pointing>,
    mut session: ResMut<EditorSession>,
    mut notice: ResMut<Notice>,
    mut page: ResMut<NextState<EditorPage>>,
) {
    for &action in &actions.pressed {
        let current = session.draft.current();
        if action == BRUSH.action {
            page.set(EditorPage::Brushes);
        } else if action == FILL.action {
            session.pen.fills = !session.pen.fills;
        } else if action == MIRROR.action {
            session.pen.mirrors = !session.pen.mirrors;
        } else if action == UNDO.action || action == Action::Command('Z') {
            session.draft.undo();
        } else if action == REDO.action || action == Action::Command('Y') {
            session.draft.redo();
        } else if action == EARLIER.action {
            session.draft.go_to(current.saturating_sub(1));
        } else if action == LATER.action {
            session.draft.go_to(current + 1);
        } else if action == PLAY.action {
            trial::start(&session, &mut commands, &mut notice);
            session.is_mid_stroke = false;
            // The trial reads the level later in this frame, so no further key may change it.
            return;
        } else if action == MENU.action && pointer.held_right.is_none() {
            // A right click is Back too, but here it erases.
            page.set(EditorPage::Menu);
        } else {
            continue;
        }
        session.is_mid_stroke = false;
    }
}

fn show_switches(
    mut commands: Commands,
    session: Res<EditorSession>,
    tools: Query<(Entity, &Tool), With<Checkable>>,
) {
    let Pen { fills, mirrors, .. } = session.pen;
    for (entity, tool) in &tools {
        let is_on = tool.action == FILL.action && fills || tool.action == MIRROR.action && mirrors;
        commands.entity(entity).queue(set_present::<Checked>(is_on));
    }
}
