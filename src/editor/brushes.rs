//! The brushes: as a strip under the level, and as a page of their own for fingers and keys.

use bevy::{prelude::*, ui::Checked};

use super::{EditorPage, draft::Brush, session::EditorSession};
use crate::{
    app::{AppSystems, Palette, Phrase, SpriteId, state::Screen},
    input::{Action, Actions},
    levels::Toughness,
    phrase,
    ui::widgets::*,
    view::art,
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(EditorPage::Brushes), spawn_page)
        .add_systems(
            PreUpdate,
            handle_input.in_set(AppSystems::HandleInput).run_if(in_state(EditorPage::Brushes)),
        )
        .add_systems(
            Update,
            mark_current_brush.in_set(AppSystems::Draw).run_if(in_state(Screen::Editor)),
        );
}

/// A picture of a brush. Pressing it selects that brush.
#[derive(Component, Clone, Copy)]
struct Swatch(Brush);

pub fn name_of(brush: Brush) -> Phrase {
    match brush {
        Brush::Brick(Some(kind)) => match kind.info().toughness {
            Toughness::Hits(hits) => {
                phrase!("stacked-name", name = kind.name(), stacks = u32::from(hits))
            }
            _ => kind.name(),
        },
        Brush::Brick(None) => phrase!("brush-eraser"),
        Brush::Capsule(Some(kind)) => phrase!("brush-capsule", name = kind.name()),
        Brush::Capsule(None) => phrase!("brush-capsule-eraser"),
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
    let cross = children![text(Phrase::verbatim(if is_eraser { "×" } else { "" }), Palette::White)];
    let size = sprite.size();
    (Node { width: px(size.x), height: px(size.y), ..row(0.0) }, image, cross)
}

/// What any button for a brush has.
fn swatch(brush: Brush) -> impl Bundle {
    (Swatch(brush), SpokenName(name_of(brush)), observe(pick_brush), children![picture_of(brush)])
}

/// The row of small swatches under the level. They are too small for a finger, and an upright
/// canvas has no room for them.
pub fn strip() -> impl Bundle {
    let small_swatch = |brush: Brush| {
        let frame = Node { border: UiRect::all(px(1)), height: px(16), ..row(0.0) };
        (swatch(brush), pressable(), Look::Item, frame)
    };
    let if_usable = Responsive(|node, fit| node.display = display_if(!fit.touch && !fit.upright));
    (
        Node { max_width: px(620), ..row(1.0) },
        if_usable,
        children_from(Brush::all().into_iter().map(small_swatch)),
    )
}

fn spawn_page(mut commands: Commands, session: Res<EditorSession>) {
    const WIDTH: f32 = FINGER_SIZE + 2.0;
    let width =
        Responsive(|node, fit| node.width = px(WIDTH * if fit.upright { 7.0 } else { 13.0 }));
    let large_swatch = |brush: Brush| {
        let height =
            Responsive(|node, fit| node.height = px(if fit.touch { FINGER_SIZE } else { 24.0 }));
        let frame = card(Node { width: px(WIDTH), ..row(0.0) });
        (swatch(brush), frame, height, FocusFirst(brush == session.pen.brush))
    };
    let swatches: Vec<_> = Brush::all().into_iter().map(large_swatch).collect();
    let grid = (row(0.0), ControlGrid, width, children_from(swatches));
    commands.spawn(dialog(
        EditorPage::Brushes,
        children![heading(phrase!("editor-brush")), grid, back_button()],
    ));
}

fn pick_brush(
    activate: On<Activate>,
    swatches: Query<&Swatch>,
    page: Res<State<EditorPage>>,
    mut session: ResMut<EditorSession>,
    mut next: ResMut<NextState<EditorPage>>,
) {
    let Ok(&Swatch(brush)) = swatches.get(activate.entity) else { return };
    session.pen.brush = brush;
    if *page == EditorPage::Brushes {
        next.set(EditorPage::Painting);
    }
}

fn handle_input(actions: Res<Actions>, mut next: ResMut<NextState<EditorPage>>) {
    if actions.has(Action::Back) {
        next.set(EditorPage::Painting);
    }
}

fn mark_current_brush(
    mut commands: Commands,
    session: Res<EditorSession>,
    swatches: Query<(Entity, &Swatch, Has<Checked>)>,
) {
    for (entity, &Swatch(brush), is_marked) in &swatches {
        let is_current = brush == session.pen.brush;
        if is_marked != is_current {
            commands.entity(entity).queue(set_present::<Checked>(is_current));
        }
    }
}
