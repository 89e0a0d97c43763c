//! Painting by mouse, finger, keys or pad, and the tools under the level.

use bevy::prelude::*;

use super::{Editing, brushes, try_out};
use crate::{
    Frame,
    input::{Action, Actions, Device, Pointer},
    levels::{
        COLUMNS, Cell, ROWS,
        draft::{Brush, Pen, is_in_grid},
    },
    news::News,
    rules::court,
    runs::FixedSeed,
    screens::widgets::*,
    state::EditorPage,
    view::art::Ink,
};

const BRUSH: Tool = Tool::new("BRUSH", "B", GamepadButton::North);
const FILL: Tool = Tool::new("FILL", "F", GamepadButton::LeftThumb);
const MIRROR: Tool = Tool::new("MIRROR", "X", GamepadButton::RightThumb);
const UNDO: Tool = Tool::new("UNDO", "Z", GamepadButton::LeftTrigger2);
const REDO: Tool = Tool::new("REDO", "Y", GamepadButton::RightTrigger2);
const EARLIER: Tool = Tool::new("◀", "Q", GamepadButton::LeftTrigger);
const LATER: Tool = Tool::new("▶", "E", GamepadButton::RightTrigger);
const PLAY: Tool = Tool::new("PLAY", "T", GamepadButton::West);
const MENU: Tool = Tool::of("MENU", "{BACK}", Action::Back);
/// A drag is followed in steps of this many canvas pixels, so that a quick one leaves no gaps.
const DRAG_STEP: f32 = 4.0;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(EditorPage::Painting), spawn)
        .add_systems(OnExit(EditorPage::Painting), |mut editing: ResMut<Editing>| {
            editing.is_mid_stroke = false
        })
        .add_systems(
            PreUpdate,
            (paint, use_tools)
                .chain()
                .in_set(Frame::AnswerActions)
                .run_if(in_state(EditorPage::Painting)),
        )
        .add_systems(
            Update,
            light_switches.in_set(Frame::Draw).run_if(in_state(EditorPage::Painting)),
        );
}

/// The press that opened this page may still be down, and must not paint.
#[derive(Component, Default)]
struct Stroke {
    is_armed: bool,
    last_point: Option<Vec2>,
}

fn spawn(mut commands: Commands) {
    let node = Node { position_type: PositionType::Absolute, width: percent(100), ..column(4.0) };
    let place = Responsive(|node, fit| node.top = px(if fit.upright { 166 } else { 248 }));
    let hints = [
        "ARROWS MOVE · SPACE PAINT · BACKSPACE ERASE",
        "DRAG TO PAINT · RIGHT-DRAG TO ERASE",
        "DRAG TO PAINT",
        "STICK MOVE · A PAINT",
    ];
    commands.spawn((
        Stroke::default(),
        node,
        place,
        DespawnOnExit(EditorPage::Painting),
        children![
            brushes::strip(),
            toolbar(&[BRUSH, FILL, MIRROR, UNDO, REDO, EARLIER, LATER, PLAY, MENU]),
            worded(hints, Ink::Grey),
        ],
    ));
}

fn paint(
    (actions, pointer, device): (Res<Actions>, Res<Pointer>, Res<Device>),
    mut stroke: Single<&mut Stroke>,
    mut editing: ResMut<Editing>,
) {
    let cell_at = |point: Vec2| Some(court::cell_at(point.as_dvec2())).filter(|&it| is_in_grid(it));
    let by_keys = matches!(*device, Device::Keyboard | Device::Gamepad);
    let is_down = |action| by_keys && (actions.has(action) || actions.held.contains(&action));
    let point = pointer.held_right.or(pointer.held.first().copied()).or(pointer.click);
    let key_is_down = is_down(Action::Confirm) || is_down(Action::Erase);
    stroke.is_armed |= point.is_none() && !key_is_down;

    let moved = editing.cursor.offset(actions.sideways(), actions.downward());
    let moved = Cell::new(moved.column.rem_euclid(COLUMNS), moved.row.rem_euclid(ROWS));
    let cursor = point.or(pointer.moved_to).and_then(cell_at).unwrap_or(moved);
    editing.reborrow().map_unchanged(|it| &mut it.cursor).set_if_neq(cursor);

    let mut cells: Vec<Cell> = key_is_down.then_some(cursor).into_iter().collect();
    if let Some(to) = point {
        let from = stroke.last_point.unwrap_or(to);
        let steps = (from.distance(to) / DRAG_STEP).ceil().max(1.0);
        cells.extend(
            (1..=steps as u32).filter_map(|step| cell_at(from.lerp(to, step as f32 / steps))),
        );
    }
    stroke.last_point = point;
    cells.retain(|_| stroke.is_armed);
    // A fill acts once, where the stroke begins.
    cells.truncate(if editing.pen.fills {
        usize::from(!editing.is_mid_stroke)
    } else {
        usize::MAX
    });

    let goes_on = editing.is_mid_stroke && (point.is_some() || key_is_down);
    editing
        .reborrow()
        .map_unchanged(|it| &mut it.is_mid_stroke)
        .set_if_neq(goes_on || !cells.is_empty());
    let erases = pointer.held_right.is_some() || is_down(Action::Erase);
    let pen = if erases { Pen { brush: Brush::ERASER, ..editing.pen } } else { editing.pen };
    cells.into_iter().for_each(|cell| editing.draft.paint(pen, cell));
}

fn use_tools(
    mut commands: Commands,
    (actions, pointer): (Res<Actions>, Res<Pointer>),
    (mut editing, mut news, seed): (ResMut<Editing>, ResMut<News>, Res<FixedSeed>),
    mut page: ResMut<NextState<EditorPage>>,
) {
    for &action in &actions.pressed {
        let action = if let Action::Command(letter @ ('Z' | 'Y')) = action {
            Action::Letter(letter)
        } else {
            action
        };
        let current = editing.draft.current();
        match action {
            it if it == BRUSH.action => page.set(EditorPage::Brushes),
            it if it == FILL.action => editing.pen.fills ^= true,
            it if it == MIRROR.action => editing.pen.mirrors ^= true,
            it if it == UNDO.action => editing.draft.undo(),
            it if it == REDO.action => editing.draft.redo(),
            it if it == EARLIER.action => editing.draft.go_to(current.saturating_sub(1)),
            it if it == LATER.action => editing.draft.go_to(current + 1),
            it if it == PLAY.action => try_out(&editing, &seed, &mut commands, &mut news),
            // Here the right button erases.
            it if it == MENU.action && pointer.held_right.is_none() => page.set(EditorPage::Menu),
            _ => continue,
        }
        editing.is_mid_stroke = false;
    }
}

fn light_switches(
    mut commands: Commands,
    editing: Res<Editing>,
    tools: Query<(Entity, &Tool, Has<Lit>)>,
) {
    let Pen { fills, mirrors, .. } = editing.pen;
    for (entity, tool, is_lit) in &tools {
        let is_on = tool.action == FILL.action && fills || tool.action == MIRROR.action && mirrors;
        if is_on && !is_lit {
            commands.entity(entity).insert(Lit);
        } else if is_lit && !is_on {
            commands.entity(entity).remove::<Lit>();
        }
    }
}
