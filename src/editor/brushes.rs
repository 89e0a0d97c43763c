//! The brushes: as a strip under the level, and as a page of their own for fingers and keys.

use bevy::prelude::*;

use super::{EditorPage, draft::Brush, session::EditorSession};
use crate::{
    app::{AppSystems, Palette, SpriteId, state::Screen},
    input::{Action, Actions},
    levels::Toughness,
    ui::widgets::{
        Chosen, Clickable, FINGER_SIZE, Flow, Menu, MenuItem, Responsive, Shortcut, button,
        children_from, dialog, display_if, grid_item, heading, row, text,
    },
    view::art,
};

const BRUSHES_PER_ROW: i32 = 13;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(EditorPage::Brushes), spawn_page)
        .add_systems(
            PreUpdate,
            handle_input.in_set(AppSystems::HandleInput).run_if(in_state(Screen::Editor)),
        )
        .add_systems(
            Update,
            outline_current_brush.in_set(AppSystems::Draw).run_if(in_state(Screen::Editor)),
        );
}

/// A picture of a brush. Pressing it selects that brush.
#[derive(Component, Clone, Copy)]
struct Swatch(Brush);

pub fn name_of(brush: Brush) -> String {
    match brush {
        Brush::Brick(Some(kind)) => match kind.info().toughness {
            Toughness::Hits(hits @ 2..) => format!("{} × {hits}", kind.info().name),
            _ => kind.info().name.to_owned(),
        },
        Brush::Brick(None) => "ERASER".to_owned(),
        Brush::Capsule(Some(kind)) => format!("CAPSULE: {}", kind.info().name),
        Brush::Capsule(None) => "CAPSULE ERASER".to_owned(),
    }
}

fn picture_of(brush: Brush) -> impl Bundle {
    let sprite = match brush {
        Brush::Brick(Some(kind)) => kind.sprite(kind.starting_hits()),
        Brush::Capsule(Some(kind)) => kind.info().sprite,
        Brush::Brick(None) => SpriteId::BrickRed,
        Brush::Capsule(None) => SpriteId::CapsuleWide,
    };
    // An eraser is a dimmed brick or capsule with a cross on it.
    let is_eraser = matches!(brush, Brush::Brick(None) | Brush::Capsule(None));
    let tint = if is_eraser { Palette::Indigo } else { Palette::White };
    let image = art::image(sprite).with_color(tint.into());
    let cross = children![text(if is_eraser { "×" } else { "" }, Palette::White)];
    let size = sprite.size();
    (Node { width: px(size.x), height: px(size.y), ..row(0.0) }, image, cross)
}

/// The row of small swatches under the level. They are too small for a finger.
pub fn strip() -> impl Bundle {
    let swatch = |brush: Brush| {
        let frame = Node { border: UiRect::all(px(1)), height: px(16), ..row(0.0) };
        (Swatch(brush), Clickable, frame, children![picture_of(brush)])
    };
    let hide_for_touch = Responsive(|node, fit| node.display = display_if(!fit.touch));
    (
        Node { max_width: px(620), ..row(1.0) },
        hide_for_touch,
        children_from(Brush::all().into_iter().map(swatch)),
    )
}

fn spawn_page(mut commands: Commands, session: Res<EditorSession>) {
    let highlighted =
        Brush::all().iter().position(|&brush| brush == session.pen.brush).unwrap_or(0);
    let width = Responsive(|node, fit| {
        let columns = if fit.upright { 7 } else { BRUSHES_PER_ROW };
        node.width = px((FINGER_SIZE + 2.0) * columns as f32);
    });
    let items = children_from(
        Brush::all().into_iter().map(|brush| (Swatch(brush), grid_item(picture_of(brush)))),
    );
    let grid = (Menu { highlighted, flow: Flow::Grid(BRUSHES_PER_ROW) }, row(0.0), width, items);
    commands.spawn(dialog(
        EditorPage::Brushes,
        children![heading("BRUSH"), grid, (button("BACK"), Shortcut(Action::Back))],
    ));
}

fn handle_input(
    actions: Res<Actions>,
    chosen: Chosen<Swatch>,
    page: Res<State<EditorPage>>,
    mut session: ResMut<EditorSession>,
    mut next: ResMut<NextState<EditorPage>>,
) {
    if let Some(Swatch(brush)) = chosen.get() {
        session.pen.brush = brush;
    }
    if *page == EditorPage::Brushes && (chosen.get().is_some() || actions.has(Action::Back)) {
        next.set(EditorPage::Painting);
    }
}

fn outline_current_brush(
    session: Res<EditorSession>,
    mut swatches: Query<(&Swatch, &mut BorderColor), Without<MenuItem>>,
) {
    for (&Swatch(brush), mut border) in &mut swatches {
        let opacity = if brush == session.pen.brush { 1.0 } else { 0.0 };
        border.set_if_neq(BorderColor::all(Palette::Gold.faded(opacity)));
    }
}
