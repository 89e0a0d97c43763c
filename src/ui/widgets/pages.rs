//! The roots of screens.

use bevy::{input_focus::tab_navigation::TabGroup, prelude::*};

use super::{Announced, LARGEST_FINGER_SIZE, Responsive, column, row};
use crate::{
    app::{Palette, layout::Layout},
    rules::powers::Upgrades,
    ui::WidgetSystems,
    view,
};

/// The skyline at the foot of an upright canvas is this high, and too bright to lie behind text.
const SKYLINE_HEIGHT: f32 = 50.0;

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, keep_above_skyline.in_set(WidgetSystems::Fit));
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

fn keep_above_skyline(layout: Res<Layout>, mut pages: Query<&mut Node, With<BarePage>>) {
    let room = px(if layout.is_upright() { SKYLINE_HEIGHT } else { 2.0 });
    for page in &mut pages {
        page.map_unchanged(|node| &mut node.padding.bottom).set_if_neq(room);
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
        ..default()
    };
    let place = Responsive(|node, fit| {
        // On the tall court it keeps clear of the rewind button.
        node.padding = UiRect::horizontal(px(if fit.upright { LARGEST_FINGER_SIZE } else { 4.0 }));
        node.top = if fit.upright { fit.above_bottom(37.0) } else { Val::Auto };
        node.bottom = if fit.upright { Val::Auto } else { px(0) };
    });
    let room = Node { width: px(view::width_of_icons(upgrades)), flex_shrink: 0.0, ..default() };
    let words = Node { flex_grow: 1.0, column_gap: px(16), ..row(0.0) };
    (line, place, children![(room, Responsive::WIDE_ONLY), (words, Announced::default(), content)])
}
