//! Painting cells, with a mouse, a finger, keys or a gamepad.

use accesskit::Role;
use bevy::{input_focus::InputFocus, prelude::*};

use super::{
    EditorPage, brushes,
    draft::Brush,
    grid::{OVER_THE_GRID, cell_at, grid_area},
    session::EditorSession,
    tools,
};
use crate::{
    app::{AppSystems, Palette, Phrase, layout::Layout},
    input::{Action, Actions, Device, Pointing},
    levels::{COLUMNS, Cell, ROWS},
    phrase,
    ui::widgets::*,
};

/// A drag is followed in steps of this many canvas pixels, so that a quick one leaves no gaps.
const DRAG_STEP: f32 = 4.0;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(EditorPage::Painting), spawn)
        .add_systems(
            Update,
            (choose_arrows, describe_cursor)
                .in_set(AppSystems::Draw)
                .run_if(in_state(EditorPage::Painting)),
        )
        .add_systems(OnExit(EditorPage::Painting), end_stroke)
        .add_systems(
            PreUpdate,
            (move_cursor, paint)
                .chain()
                .in_set(AppSystems::HandleInput)
                .before(tools::handle_input)
                .run_if(in_state(EditorPage::Painting)),
        );
}

/// Marks the control that stands for the level's grid, and holds what painting remembers from one
/// frame to the next.
#[derive(Component, Default)]
struct Stroke {
    /// The press that opened this page may still be down. Nothing is painted until it is let go.
    has_been_released: bool,
    /// Where the mouse or finger was down in the last frame.
    last_point: Option<Vec2>,
}

fn spawn(mut commands: Commands) {
    let node = Node { position_type: PositionType::Absolute, width: percent(100), ..column(4.0) };
    let place = Responsive(|node, fit| {
        node.top = px(grid_area(&fit.layout).max.y + if fit.upright { 4.0 } else { 8.0 })
    });
    let grid = (
        Stroke::default(),
        (
            Focusable,
            FocusOnHover,
            PassesToScreen(vec![Action::Up, Action::Left, Action::Right]),
            Explanation(phrase!("editor-paint-hint")),
        ),
        (role(Role::Canvas), SpokenName(phrase!("editor-grid")), SpokenValue(Phrase::EMPTY)),
        (Node::default(), OVER_THE_GRID),
    );
    let hint = explanation_line(phrase!("editor-tools-hint"), Palette::Grey);
    commands.spawn((
        Name::new("Painting page"),
        Page,
        ControlGrid,
        full_canvas(),
        DespawnOnExit(EditorPage::Painting),
        children![grid, (node, place, children![brushes::strip(), tools::tool_row(), hint])],
    ));
}

/// The arrows move the cursor, except that a new press of down on the last row goes on to the tools.
fn choose_arrows(
    actions: Res<Actions>,
    session: Res<EditorSession>,
    mut passed: Single<&mut PassesToScreen, With<Stroke>>,
) {
    passed.0.retain(|&action| action != Action::Down);
    if session.cursor.row < ROWS - 1 || !actions.held.is_empty() {
        passed.0.push(Action::Down);
    }
}

/// Tells a screen reader where the cursor is, and what is there.
fn describe_cursor(session: Res<EditorSession>, mut value: Single<&mut SpokenValue, With<Stroke>>) {
    let Cell { column, row } = session.cursor;
    let (column, row) = (column as u32 + 1, row as u32 + 1);
    value.set_if_neq(SpokenValue(match session.draft.level().bricks.get(&session.cursor) {
        Some(kind) => phrase!("editor-cell", column = column, row = row, brick = kind.name()),
        None => phrase!("editor-empty-cell", column = column, row = row),
    }));
}

fn end_stroke(mut session: ResMut<EditorSession>) {
    session.is_mid_stroke = false;
}

/// The cursor goes to the cell under the pointer, or else follows the arrows around the grid.
fn move_cursor(
    actions: Res<Actions>,
    pointer: Res<Pointing>,
    layout: Res<Layout>,
    mut session: ResMut<EditorSession>,
) {
    let pointed_at =
        pressed_point(&pointer).or(pointer.moved_to).and_then(|point| cell_at(point, &layout));
    let cursor = pointed_at.unwrap_or_else(|| {
        let moved = session.cursor.offset(actions.sideways(), actions.downward());
        Cell::new(moved.column.rem_euclid(COLUMNS), moved.row.rem_euclid(ROWS))
    });
    // Any change to the session makes it save, so it is touched only when something is new.
    if session.cursor != cursor {
        session.cursor = cursor;
    }
}

fn paint(
    actions: Res<Actions>,
    pointer: Res<Pointing>,
    device: Res<Device>,
    layout: Res<Layout>,
    focus: Res<InputFocus>,
    grid: Single<(Entity, &mut Stroke)>,
    mut session: ResMut<EditorSession>,
) {
    let (grid, mut stroke) = grid.into_inner();
    let uses_keys =
        matches!(*device, Device::Keyboard | Device::Gamepad) && focus.get() == Some(grid);
    let is_down = |action| uses_keys && (actions.has(action) || actions.held.contains(&action));
    let is_key_down = is_down(Action::Confirm) || is_down(Action::Erase);
    let point = pressed_point(&pointer);
    let last_point = std::mem::replace(&mut stroke.last_point, point);

    if point.is_none() && !is_key_down {
        stroke.has_been_released = true;
        if session.is_mid_stroke {
            session.is_mid_stroke = false;
        }
        return;
    }
    if pointer.click.is_some() || actions.has(Action::Confirm) || actions.has(Action::Erase) {
        stroke.has_been_released = true;
    }
    // A fill acts only once, on the first cell of a stroke.
    let has_filled = session.pen.fills && session.is_mid_stroke;
    if !stroke.has_been_released || has_filled {
        return;
    }

    let mut cells = Vec::new();
    if is_key_down {
        cells.push(session.cursor);
    }
    if let Some(point) = point {
        cells.extend(cells_along(last_point.unwrap_or(point), point, &layout));
    }
    if session.pen.fills {
        cells.truncate(1);
    }

    let mut pen = session.pen;
    if pointer.held_right.is_some() || is_down(Action::Erase) {
        pen.brush = Brush::ERASER;
    }
    for cell in cells {
        session.draft.paint(pen, cell);
        session.is_mid_stroke = true;
    }
}

/// Where a mouse button or a finger is down, on the canvas.
fn pressed_point(pointer: &Pointing) -> Option<Vec2> {
    pointer.held_right.or(pointer.held.first().copied()).or(pointer.click)
}

/// The cells that a straight drag passes over. A cell may come more than once.
fn cells_along(from: Vec2, to: Vec2, layout: &Layout) -> impl Iterator<Item = Cell> {
    let steps = (from.distance(to) / DRAG_STEP).ceil().max(1.0);
    (1..=steps as u32).filter_map(move |step| cell_at(from.lerp(to, step as f32 / steps), layout))
}
