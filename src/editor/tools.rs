//! The row of tools under the level.

use bevy::prelude::*;

use super::{EditorPage, draft::Pen, session::EditorSession, trial};
use crate::{
    app::{AppSystems, Notice},
    input::{Action, Actions, Pointer},
    ui::widgets::*,
};

const BRUSH: Tool = Tool::for_letter("BRUSH", "B", GamepadButton::North);
const FILL: Tool = Tool::for_letter("FILL", "F", GamepadButton::LeftThumb);
const MIRROR: Tool = Tool::for_letter("MIRROR", "X", GamepadButton::RightThumb);
const UNDO: Tool = Tool::for_letter("UNDO", "Z", GamepadButton::LeftTrigger2);
const REDO: Tool = Tool::for_letter("REDO", "Y", GamepadButton::RightTrigger2);
const EARLIER: Tool = Tool::for_letter("◀", "Q", GamepadButton::LeftTrigger);
const LATER: Tool = Tool::for_letter("▶", "E", GamepadButton::RightTrigger);
const PLAY: Tool = Tool::for_letter("PLAY", "T", GamepadButton::West);
const MENU: Tool = Tool::for_action("MENU", "{BACK}", Action::Back);

pub const ALL: [Tool; 9] = [BRUSH, FILL, MIRROR, UNDO, REDO, EARLIER, LATER, PLAY, MENU];

pub fn plugin(app: &mut App) {
    let is_painting = || in_state(EditorPage::Painting);
    app.add_systems(PreUpdate, handle_input.in_set(AppSystems::HandleInput).run_if(is_painting()))
        .add_systems(Update, light_switches.in_set(AppSystems::Draw).run_if(is_painting()));
}

pub(super) fn handle_input(
    mut commands: Commands,
    actions: Res<Actions>,
    pointer: Res<Pointer>,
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

/// Lights FILL and MIRROR while they are on.
fn light_switches(
    mut commands: Commands,
    session: Res<EditorSession>,
    tools: Query<(Entity, &Tool, Has<Lit>)>,
) {
    let Pen { fills, mirrors, .. } = session.pen;
    for (entity, tool, is_lit) in &tools {
        let is_on = tool.action == FILL.action && fills || tool.action == MIRROR.action && mirrors;
        if is_on && !is_lit {
            commands.entity(entity).insert(Lit);
        } else if is_lit && !is_on {
            commands.entity(entity).remove::<Lit>();
        }
    }
}
