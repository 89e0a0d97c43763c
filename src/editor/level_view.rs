//! Draws the level that is being edited, with its sealed bricks and the cursor.

use bevy::prelude::*;

use super::{
    brushes,
    grid::{OVER_THE_GRID, STATUS_HEIGHT, grid_area},
    session::EditorSession,
};
use crate::{
    app::{AppSystems, Palette, Phrase, layout::Layout, state::Screen},
    levels::{COLUMNS, Cell, Level, ROWS},
    phrase,
    ui::widgets::*,
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Editor), spawn).add_systems(
        Update,
        (draw_level, draw_cursors, update_status)
            .in_set(AppSystems::Draw)
            .run_if(in_state(Screen::Editor)),
    );
}

/// The node that holds the bricks. It keeps a copy of the level, to redraw only after a change.
#[derive(Component)]
struct DrawnLevel(Option<Level>);

/// The outline of the cell to paint. A second one shows where mirroring will paint.
#[derive(Component)]
struct Cursor {
    is_mirror: bool,
}

/// One part of the status line.
#[derive(Component)]
enum Status {
    Level,
    Brush,
    Sealed,
}

fn spawn(mut commands: Commands) {
    let cells = (0..ROWS).flat_map(|row| (0..COLUMNS).map(move |column| Cell::new(column, row)));
    let checkerboard = cells
        .filter(|cell| (cell.row + cell.column) % 2 == 0)
        .map(|cell| (cell_node(cell), BackgroundColor(Palette::Navy.faded(0.7))));
    let cursor = |is_mirror: bool, color: Palette| {
        (
            Cursor { is_mirror },
            Node::default(),
            BorderColor::all(Palette::Black.color()),
            Outline::new(px(2), px(0), color.into()),
        )
    };
    commands.spawn((
        Name::new("Editor grid"),
        Node::default(),
        OVER_THE_GRID,
        BackgroundColor(Palette::Black.into()),
        Outline::new(px(1), px(1), Palette::Slate.into()),
        DespawnOnExit(Screen::Editor),
        children![
            (full_canvas(), children_from(checkerboard)),
            (full_canvas(), DrawnLevel(None)),
            cursor(true, Palette::Grey),
            cursor(false, Palette::White)
        ],
    ));

    let line = Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        column_gap: px(16),
        ..row(0.0)
    };
    let place = Responsive(|node, fit| {
        node.height = px(if fit.upright { STATUS_HEIGHT } else { 22.0 });
        node.top = px(if fit.upright { grid_area(&fit.layout).min.y - STATUS_HEIGHT } else { 0.0 });
    });
    let parts = [
        (Status::Level, Palette::White),
        (Status::Brush, Palette::Cyan),
        (Status::Sealed, Palette::Coral),
    ];
    commands.spawn((
        Name::new("Editor status"),
        line,
        place,
        DespawnOnExit(Screen::Editor),
        children_from(
            parts.map(|(part, color)| (part, Announced::default(), text(Phrase::EMPTY, color))),
        ),
    ));
}

fn draw_level(
    mut commands: Commands,
    session: Res<EditorSession>,
    layout: Res<Layout>,
    drawn: Single<(Entity, &mut DrawnLevel)>,
) {
    let (entity, mut drawn) = drawn.into_inner();
    let level = session.draft.level();
    if drawn.0.as_ref() == Some(level) && !layout.is_changed() {
        return;
    }
    drawn.0 = Some(level.clone());
    commands.entity(entity).despawn_children().insert(full_preview(level, &layout));
    for cell in level.sealed_targets() {
        let frame = Node { border: UiRect::all(px(2)), ..cell_node(cell) };
        let shade =
            (BorderColor::all(Palette::Coral.color()), BackgroundColor(Palette::Black.faded(0.6)));
        commands.spawn((frame, shade, ChildOf(entity)));
    }
}

fn draw_cursors(session: Res<EditorSession>, mut cursors: Query<(&Cursor, &mut Node)>) {
    for (cursor, mut node) in &mut cursors {
        let cell = if cursor.is_mirror { session.cursor.mirrored() } else { session.cursor };
        node.set_if_neq(Node {
            border: UiRect::all(px(1)),
            display: display_if(!cursor.is_mirror || session.pen.mirrors),
            ..cell_node(cell)
        });
    }
}

fn update_status(session: Res<EditorSession>, mut parts: Query<(Ref<Status>, &mut Localized)>) {
    let draft = &session.draft;
    for (part, mut text) in &mut parts {
        if !part.is_added() && !session.is_changed() {
            continue;
        }
        let words = match *part {
            Status::Level => phrase!(
                "editor-level",
                number = draft.current() + 1,
                count = draft.levels().len(),
                name = shorten(&draft.level().name, 24)
            ),
            Status::Brush => brushes::name_of(session.pen.brush),
            Status::Sealed => match draft.level().sealed_targets().len() {
                0 => Phrase::EMPTY,
                count => phrase!("editor-sealed", count = count),
            },
        };
        text.set_if_neq(Localized(words));
    }
}
