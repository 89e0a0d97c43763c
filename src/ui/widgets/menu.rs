//! Menus: lists of buttons. Bevy's own `Menu` is a pop-up, which is another thing.

use bevy::{ecs::system::IntoObserverSystem, prelude::*};

use super::{
    Activate, Fit, FocusOnHover, Look, Responsive, children_from, label, left_text, list,
    looks::{ControlLabel, marker},
    observe, pressable,
};
use crate::{
    app::{Palette, Phrase},
    ui::WidgetSystems,
};

const LEAST_ITEM_WIDTH: f32 = 146.0;
const WIDE_ITEM_WIDTH: f32 = 290.0;
/// The room for the marker, at an item's left.
const MARKER_ROOM: f32 = 17.0;

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, fill_last_rows.in_set(WidgetSystems::Show));
}

/// Marks the grid of a menu of labels.
#[derive(Component)]
struct LabelGrid;

/// A function that observes `Activate` on each of a menu's items.
pub trait ChoiceObserver<M>: IntoObserverSystem<Activate, M> + Copy + Sync {}

impl<M, T: IntoObserverSystem<Activate, M> + Copy + Sync> ChoiceObserver<M> for T {}

/// A menu of labels. Each item carries its choice as a component, for `on_choice` to look up.
pub fn menu<Choice: Component, M: Send + Sync + 'static>(
    items: Vec<(Phrase, Choice)>,
    on_choice: impl ChoiceObserver<M>,
) -> impl Bundle {
    let item =
        move |(name, choice): (Phrase, Choice)| (menu_item(name), choice, observe(on_choice));
    menu_of(items.into_iter().map(item).collect())
}

/// A menu of [`menu_item`]s. It is as wide as its longest label.
pub fn menu_of<Item: Bundle>(items: Vec<Item>) -> impl Bundle {
    // A finger needs high items, which would not fit in one column.
    let arrangement = match items.len() {
        0..=3 => Responsive(|node, fit| arrange(node, fit, 1)),
        4..=6 => Responsive(|node, fit| arrange(node, fit, 2)),
        _ => Responsive(|node, fit| arrange(node, fit, if fit.upright { 2 } else { 3 })),
    };
    list((LabelGrid, arrangement, children_from(items)))
}

/// A menu of wide items, which `items` spawns as children.
pub fn wide_menu(items: impl Bundle) -> impl Bundle {
    list((Responsive(|node, fit| arrange(node, fit, if fit.upright { 1 } else { 2 })), items))
}

fn arrange(node: &mut Node, fit: Fit, columns_for_touch: usize) {
    node.grid_template_columns = if fit.touch {
        vec![RepeatedGridTrack::flex(1, 1.0); columns_for_touch]
    } else {
        vec![RepeatedGridTrack::auto(1)]
    };
    node.row_gap = px(if fit.touch { 2 } else { 0 });
    node.column_gap = px(2);
}

/// Stretches a menu's last item over the rest of its row.
fn fill_last_rows(
    grids: Query<(&Node, &Children), (With<LabelGrid>, Changed<Node>)>,
    mut items: Query<&mut Node, Without<LabelGrid>>,
) {
    for (grid, children) in &grids {
        let columns = grid.grid_template_columns.len();
        let last = children.len() - 1;
        if let Ok(mut item) = items.get_mut(children[last]) {
            item.grid_column = GridPlacement::span((columns - last % columns) as u16);
        }
    }
}

/// A button with a centred label.
pub fn menu_item(name: Phrase) -> impl Bundle {
    let node = Node {
        min_width: px(LEAST_ITEM_WIDTH),
        padding: UiRect::horizontal(px(MARKER_ROOM)),
        justify_content: JustifyContent::Center,
        ..default()
    };
    (pressable(), Look::Item, item(node), children![marker(), label(name)])
}

/// A button as wide as a slider's item. Its children are [`wide_button_parts`].
pub fn wide_button() -> impl Bundle {
    (pressable(), Look::Item, wide_item())
}

/// A label on the left, and a value on the right.
pub fn wide_button_parts(name: Phrase, value: impl Bundle) -> impl Bundle {
    children![marker(), wide_label(name), value]
}

/// The frame of a wide item. Its children are its marker, its [`wide_label`], and what follows.
pub(super) fn wide_item() -> impl Bundle {
    item(Node {
        width: px(WIDE_ITEM_WIDTH),
        column_gap: px(4),
        padding: UiRect::new(px(MARKER_ROOM), px(6), px(0), px(0)),
        ..default()
    })
}

pub(super) fn wide_label(name: Phrase) -> impl Bundle {
    (ControlLabel, left_text(name, Palette::Silver), Node { flex_grow: 1.0, ..default() })
}

fn item(node: Node) -> impl Bundle {
    let node = Node { border: UiRect::all(px(1)), align_items: AlignItems::Center, ..node };
    (FocusOnHover, node, Responsive(|node, fit| node.min_height = fit.control_size()))
}
