//! The roots of screens.

use bevy::{input_focus::tab_navigation::TabGroup, prelude::*};

use super::{Announced, Responsive, column, row};
use crate::{
    app::{Palette, layout::Layout},
    rules::powers::Upgrades,
    view,
};

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, set_page_backgrounds);
}

/// Marks the root node of a screen. The focus and a screen reader keep to the front one.
#[derive(Component)]
#[require(TabGroup, GlobalZIndex)]
pub struct Page;

/// A page with no panel of its own.
#[derive(Component)]
struct BarePage;

/// A centred column that lasts as long as the state. If it would be too high, its lists scroll.
pub fn page(state: impl States) -> impl Bundle {
    let node = Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        max_height: percent(100),
        padding: UiRect::all(px(2)),
        align_self: AlignSelf::Center,
        ..column(6.0)
    };
    (Name::new(format!("{state:?} page")), Page, BarePage, node, DespawnOnExit(state))
}

/// On an upright canvas the text overlaps the scenery, so a bare page gets a black background.
fn set_page_backgrounds(
    layout: Res<Layout>,
    mut pages: Query<&mut BackgroundColor, With<BarePage>>,
) {
    let opacity = if layout.is_upright() { 1.0 } else { 0.0 };
    for mut background in &mut pages {
        background.set_if_neq(BackgroundColor(Palette::Black.faded(opacity)));
    }
}

/// A node that covers the canvas, and centres what it holds.
pub fn full_canvas() -> Node {
    Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: percent(100),
        justify_content: JustifyContent::Center,
        ..column(0.0)
    }
}

/// A page that holds one framed panel over the dimmed court. No click goes through it.
pub fn dialog(state: impl States, content: impl Bundle) -> impl Bundle {
    (
        Name::new(format!("{state:?} dialog")),
        Page,
        full_canvas(),
        Pickable::default(),
        GlobalZIndex(1),
        BackgroundColor(Palette::Black.faded(0.6)),
        DespawnOnExit(state),
        children![(panel(), content)],
    )
}

/// A column with a dark background and a border.
pub fn panel() -> impl Bundle {
    let node = Node {
        min_width: px(240),
        min_height: px(0),
        padding: UiRect::all(px(8)),
        border: UiRect::all(px(2)),
        ..column(6.0)
    };
    (node, BackgroundColor(Palette::Night.into()), BorderColor::all(Palette::Slate.color()))
}

/// A line under the paddle, which says what the controls do now. It leaves room for the icons of
/// these upgrades.
pub fn prompt_line<B: Bundle>(upgrades: &Upgrades, content: B) -> impl Bundle + use<B> {
    let line = Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        min_height: px(20),
        padding: UiRect::horizontal(px(4)),
        ..default()
    };
    let place = Responsive(|node, fit| {
        node.top = if fit.upright { fit.below_court(66.0) } else { Val::Auto };
        node.bottom = if fit.upright { Val::Auto } else { px(0) };
    });
    let room = Node { width: px(view::width_of_icons(upgrades)), flex_shrink: 0.0, ..default() };
    let words = Node { flex_grow: 1.0, column_gap: px(16), ..row(0.0) };
    (line, place, children![(room, Responsive::WIDE_ONLY), (words, Announced::default(), content)])
}
