//! Draws the level that is being edited, with its sealed bricks and the cursor.

use bevy::prelude::*;

use super::{Editing, brushes};
use crate::{
    Frame,
    layout::UPRIGHT_UI_SCALE,
    levels::{COLUMNS, Cell, Level, ROWS},
    rules::court::{CELL_SIZE, GRID_CORNER},
    screens::widgets::*,
    state::Screen,
    view::art::Ink,
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Editor), spawn).add_systems(
        Update,
        (draw_level, draw_cursors, write_status)
            .in_set(Frame::Draw)
            .run_if(in_state(Screen::Editor)),
    );
}

/// The level that it shows.
#[derive(Component)]
struct Drawn(Option<Level>);

#[derive(Component)]
struct Cursor {
    is_mirror: bool,
}

#[derive(Component)]
enum Status {
    Level,
    Brush,
    Sealed,
}

fn spawn(mut commands: Commands) {
    // Exactly where the bricks are in play.
    let place = Responsive(|node, fit| {
        let scale = f64::from(if fit.upright { UPRIGHT_UI_SCALE } else { 1.0 });
        (node.left, node.top) = (px(GRID_CORNER.x / scale), px(GRID_CORNER.y / scale));
        node.width = px(CELL_SIZE.x * f64::from(COLUMNS) / scale);
        node.height = px(CELL_SIZE.y * f64::from(ROWS) / scale);
    });
    let cells = (0..ROWS).flat_map(|row| (0..COLUMNS).map(move |column| Cell::new(column, row)));
    let chequers = (cells.filter(|cell| (cell.row + cell.column) % 2 == 0))
        .map(|cell| (cell_node(cell), BackgroundColor(Ink::Navy.faded(0.7))));
    let layer = || Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: percent(100),
        ..default()
    };
    let cursor = |is_mirror: bool, ink: Ink| {
        (
            Cursor { is_mirror },
            Node::default(),
            BorderColor::all(Ink::Black.color()),
            Outline::new(px(2), px(0), ink.into()),
        )
    };
    commands.spawn((
        Node { position_type: PositionType::Absolute, ..default() },
        place,
        BackgroundColor(Ink::Black.into()),
        Outline::new(px(1), px(1), Ink::Slate.into()),
        DespawnOnExit(Screen::Editor),
        children![
            (layer(), each(chequers)),
            (layer(), Drawn(None)),
            cursor(true, Ink::Grey),
            cursor(false, Ink::White)
        ],
    ));

    let line = Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        column_gap: px(16),
        ..row(0.0)
    };
    let place = Responsive(|node, fit| node.top = if fit.upright { px(124) } else { px(5) });
    let parts =
        [(Status::Level, Ink::White), (Status::Brush, Ink::Cyan), (Status::Sealed, Ink::Coral)];
    commands.spawn((
        Page,
        line,
        place,
        DespawnOnExit(Screen::Editor),
        each(parts.map(|(part, ink)| (part, text("", ink)))),
    ));
}

fn draw_level(mut commands: Commands, editing: Res<Editing>, drawn: Single<(Entity, &mut Drawn)>) {
    let ((entity, mut drawn), level) = (drawn.into_inner(), editing.draft.level());
    if drawn.0.as_ref() == Some(level) {
        return;
    }
    drawn.0 = Some(level.clone());
    commands.entity(entity).despawn_children().insert(preview(level, true));
    for cell in level.sealed() {
        let frame = Node { border: UiRect::all(px(2)), ..cell_node(cell) };
        let shade = (BorderColor::all(Ink::Coral.color()), BackgroundColor(Ink::Black.faded(0.6)));
        commands.spawn((frame, shade, ChildOf(entity)));
    }
}

fn draw_cursors(editing: Res<Editing>, mut cursors: Query<(&Cursor, &mut Node)>) {
    for (cursor, mut node) in &mut cursors {
        let cell = if cursor.is_mirror { editing.cursor.mirrored() } else { editing.cursor };
        node.set_if_neq(Node {
            border: UiRect::all(px(1)),
            display: display_if(!cursor.is_mirror || editing.pen.mirrors),
            ..cell_node(cell)
        });
    }
}

fn write_status(editing: Res<Editing>, mut parts: Query<(Ref<Status>, &mut Text)>) {
    let draft = &editing.draft;
    for (part, mut text) in
        parts.iter_mut().filter(|(part, _)| part.is_added() || editing.is_changed())
    {
        text.set_if_neq(Text(match *part {
            Status::Level => format!(
                "{}/{} {}",
                draft.current() + 1,
                draft.levels().len(),
                clip(&draft.level().name, 24)
            ),
            Status::Brush => brushes::name_of(editing.pen.brush),
            Status::Sealed => match draft.level().sealed().len() {
                0 => String::new(),
                count => format!("{count} SEALED IN"),
            },
        }));
    }
}
