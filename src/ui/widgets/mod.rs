//! The parts from which screens are built. Each is a function that returns a bundle.

mod buttons;
mod confirmation;
mod dial;
mod fit;
mod menu;
mod preview;
mod upgrade_list;
mod words;

use bevy::prelude::*;

pub use buttons::{
    Chosen, ClickAnywhere, Clickable, Cooldown, Held, Lit, Shortcut, Tool, button, sized_button,
    toolbar,
};
pub use confirmation::confirmation;
pub use dial::{Turned, dial};
pub use fit::{FINGER_SIZE, Fit, Responsive};
pub use menu::{Flow, Menu, MenuItem, grid_item, menu, wide_item, wide_menu};
pub use preview::{cell_node, preview, small_preview};
pub use upgrade_list::{upgrade_explanations, upgrade_label, upgrade_names};
pub use words::{
    DeviceWording, big_text, clock_time, credit, device_text, heading, hint, shorten, text,
    thousands,
};

use crate::{
    app::{Palette, layout::Layout},
    input::Action,
};

pub fn plugin(app: &mut App) {
    app.add_plugins((buttons::plugin, menu::plugin, fit::plugin, words::plugin))
        .add_systems(PostUpdate, set_page_backgrounds);
}

/// Marks the root node of a screen. In a browser, its text is passed to screen readers.
#[derive(Component)]
pub struct Page;

/// A centred column that lasts as long as the state.
pub fn page(state: impl States) -> impl Bundle {
    let node = Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        align_self: AlignSelf::Center,
        ..column(8.0)
    };
    (Name::new(format!("{state:?} page")), Page, BarePage, node, DespawnOnExit(state))
}

/// A page with no panel of its own.
#[derive(Component)]
struct BarePage;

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

/// A page that holds one framed panel over the dimmed court.
pub fn dialog(state: impl States, content: impl Bundle) -> impl Bundle {
    let node = Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: percent(100),
        ..row(0.0)
    };
    let dim = (GlobalZIndex(1), BackgroundColor(Palette::Black.faded(0.6)));
    (
        Name::new(format!("{state:?} dialog")),
        Page,
        node,
        dim,
        DespawnOnExit(state),
        children![(panel(), content)],
    )
}

/// A column with a dark background and a border.
pub fn panel() -> impl Bundle {
    let node = Node {
        min_width: px(240),
        padding: UiRect::axes(px(8), px(10)),
        border: UiRect::all(px(2)),
        ..column(8.0)
    };
    (node, BackgroundColor(Palette::Night.into()), BorderColor::all(Palette::Slate.color()))
}

/// A column whose children are centred.
pub fn column(gap: f32) -> Node {
    Node {
        flex_direction: FlexDirection::Column,
        align_items: AlignItems::Center,
        row_gap: px(gap),
        ..default()
    }
}

/// A centred row, which wraps when it has to.
pub fn row(gap: f32) -> Node {
    Node {
        flex_wrap: FlexWrap::Wrap,
        align_items: AlignItems::Center,
        align_content: AlignContent::Center,
        justify_content: JustifyContent::Center,
        column_gap: px(gap),
        row_gap: px(gap),
        ..default()
    }
}

/// A label on the left and its value on the right.
pub fn labelled_value(label: &str, value: String, color: Palette) -> impl Bundle + use<> {
    let node = Node { width: px(190), justify_content: JustifyContent::SpaceBetween, ..default() };
    (node, children![text(label.to_owned(), Palette::Grey), text(value, color)])
}

/// Like `children![]`, but for the bundles of an iterator.
pub fn children_from<B: Bundle, I: IntoIterator<Item = B>>(items: I) -> impl Bundle + use<B, I> {
    let items: Vec<B> = items.into_iter().collect();
    Children::spawn(SpawnIter(items.into_iter()))
}

pub fn display_if(shown: bool) -> Display {
    if shown { Display::Flex } else { Display::None }
}

/// Shows or hides a node, and leaves the layout alone if that changes nothing.
pub fn set_shown(mut node: Mut<Node>, shown: bool) {
    let display = display_if(shown);
    if node.display != display {
        node.display = display;
    }
}

/// A BACK button, with arrows to turn the page if there are several. `number` counts from 0.
pub fn pager(number: usize, count: usize) -> impl Bundle {
    let arrows = children![
        (button("◀"), Shortcut(Action::Left)),
        text(format!("{} / {count}", number + 1), Palette::Silver),
        (button("▶"), Shortcut(Action::Right)),
    ];
    let arrows = (Node { display: display_if(count > 1), ..row(8.0) }, arrows);
    (row(8.0), children![arrows, (button("BACK"), Shortcut(Action::Back))])
}

/// Moves an index by `step` in a list of `count` items, wrapping around at both ends.
pub fn wrap_index(index: usize, step: i32, count: usize) -> usize {
    (index as i32 + step).rem_euclid(count as i32) as usize
}
