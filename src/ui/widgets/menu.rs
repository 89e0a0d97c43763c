//! A list of choices with one highlighted.

use bevy::prelude::*;

use super::{
    Clickable, FINGER_SIZE, Fit, Responsive,
    buttons::{self, Clickables, Pressed},
    children_from, column, text,
};
use crate::{
    app::{AppSystems, Palette, SpriteId},
    audio::{Sound, SoundEffect},
    input::{Action, Actions, Device, Pointer},
    view::art,
};

const ITEM_WIDTH: u32 = 146;
const WIDE_ITEM_WIDTH: u32 = 290;
const ITEM_HEIGHT: f32 = 18.0;

pub fn plugin(app: &mut App) {
    let navigate = navigate.after(buttons::tick_cooldown).in_set(AppSystems::PressWidgets);
    app.add_systems(PreUpdate, navigate.run_if(any_with_component::<Menu>))
        .add_systems(Update, highlight.in_set(AppSystems::Draw).run_if(any_with_component::<Menu>));
}

/// A list of choices, which are its children. Only one menu may exist at a time.
#[derive(Component, Default)]
pub struct Menu {
    /// The index of the highlighted child.
    pub highlighted: usize,
    pub flow: Flow,
}

/// Which directions move the highlight.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Flow {
    #[default]
    Column,
    Row,
    /// A grid with this many columns.
    Grid(i32),
}

/// One choice in a [`Menu`].
#[derive(Component)]
#[require(Clickable)]
pub struct MenuItem;

/// The arrow beside the highlighted item.
#[derive(Component)]
struct Marker;

/// A menu of labels. Each item carries its choice as a component, which [`super::Chosen`] reads.
pub fn menu<Choice: Component>(items: Vec<(&'static str, Choice)>) -> impl Bundle {
    menu_from(0, items)
}

/// A menu that opens with this item highlighted.
pub(super) fn menu_from<Choice: Component>(
    highlighted: usize,
    items: Vec<(&'static str, Choice)>,
) -> impl Bundle {
    let labelled_item = |(label, choice): (&'static str, Choice)| {
        let node = Node { justify_content: JustifyContent::Center, ..item_node(ITEM_WIDTH) };
        let at_left_edge = Node { position_type: PositionType::Absolute, left: px(5), ..default() };
        (item(node), choice, children![text(label, Palette::Silver), (marker(), at_left_edge)])
    };
    (
        Menu { highlighted, ..default() },
        Node::default(),
        Responsive(arrange::<ITEM_WIDTH>),
        children_from(items.into_iter().map(labelled_item)),
    )
}

/// A menu whose children are to be [`wide_item`]s.
pub fn wide_menu(highlighted: usize) -> impl Bundle {
    (Menu { highlighted, ..default() }, Node::default(), Responsive(arrange::<WIDE_ITEM_WIDTH>))
}

/// An item with its label on the left, and other things on the right.
pub fn wide_item<B: Bundle>(label: String, right: B) -> impl Bundle {
    let node =
        Node { column_gap: px(4), padding: UiRect::left(px(6)), ..item_node(WIDE_ITEM_WIDTH) };
    let label = (text(label, Palette::Silver), Node { flex_grow: 1.0, ..default() });
    let size = Responsive(|node, fit| {
        node.height = px(2.0 + if fit.touch { FINGER_SIZE } else { ITEM_HEIGHT })
    });
    (MenuItem, node, size, children![marker(), label, right])
}

/// A small item for a [`Flow::Grid`].
pub fn grid_item<B: Bundle>(content: B) -> impl Bundle {
    let node = Node { border: UiRect::all(px(1)), ..super::row(0.0) };
    let size = Responsive(|node, fit| {
        node.width = px(FINGER_SIZE + 2.0);
        node.height = px(if fit.touch { FINGER_SIZE } else { 24.0 });
    });
    (MenuItem, node, size, children![content])
}

/// Lays a menu out. For touch, the taller items go in two columns if there is room.
fn arrange<const WIDTH: u32>(node: &mut Node, fit: Fit) {
    *node = if fit.touch && (!fit.upright || WIDTH == ITEM_WIDTH) {
        Node { width: px(2 * WIDTH + 2), ..super::row(2.0) }
    } else {
        column(if fit.touch { 2.0 } else { 0.0 })
    };
}

fn item_node(width: u32) -> Node {
    Node {
        width: px(width),
        border: UiRect::all(px(1)),
        align_items: AlignItems::Center,
        ..default()
    }
}

fn item(node: Node) -> impl Bundle {
    let size =
        Responsive(|node, fit| node.height = px(if fit.touch { FINGER_SIZE } else { ITEM_HEIGHT }));
    (MenuItem, node, size)
}

fn marker() -> impl Bundle {
    (Marker, art::image(SpriteId::Pointer))
}

/// Moves the highlight with the pointer or the arrows. Confirm presses the highlighted item.
fn navigate(
    actions: Res<Actions>,
    pointer: Res<Pointer>,
    clickables: Clickables,
    parents: Query<&ChildOf>,
    menu: Single<(&mut Menu, &Children)>,
    mut pressed: ResMut<Pressed>,
    mut sounds: MessageWriter<Sound>,
) {
    let (mut menu, items) = menu.into_inner();
    let pointed = pressed.0.or(pointer.moved_to.and_then(|point| clickables.at(point)));
    let mut index = menu.highlighted;
    if let Some(pointed) = pointed {
        // The pointer may be on a button inside an item.
        let is_pointed_at = |item: Entity| {
            pointed == item || parents.iter_ancestors(pointed).any(|ancestor| ancestor == item)
        };
        index = items.iter().position(is_pointed_at).unwrap_or(index);
    }
    for &action in &actions.pressed {
        if action == Action::Confirm {
            pressed.0 = Some(items[index]);
            break;
        }
        let step = match menu.flow {
            Flow::Column => action.downward(),
            Flow::Row => action.sideways(),
            Flow::Grid(columns) => action.sideways() + columns * action.downward(),
        };
        index = super::wrap_index(index, step, items.len());
    }
    if pressed.0 == Some(items[index]) {
        sounds.write(SoundEffect::Confirm.into());
    } else if index != menu.highlighted {
        sounds.write(SoundEffect::Paddle.into());
    }
    if index != menu.highlighted {
        menu.highlighted = index;
    }
}

/// Colours each item, and shows the marker on the highlighted one.
fn highlight(
    device: Res<Device>,
    menu: Single<(&Menu, &Children)>,
    mut items: Query<(&Children, &mut BackgroundColor, &mut BorderColor), With<MenuItem>>,
    mut markers: Query<&mut Visibility, With<Marker>>,
    mut labels: Query<&mut TextColor>,
) {
    let (menu, entities) = *menu;
    // For touch, and in a row or grid, every item is drawn as a button.
    let idle_opacity =
        if *device == Device::Touch || menu.flow != Flow::Column { 1.0 } else { 0.0 };
    for (index, entity) in entities.iter().enumerate() {
        let Ok((parts, mut background, mut border)) = items.get_mut(entity) else { continue };
        let is_highlighted = index == menu.highlighted;
        let (fill, edge) = if is_highlighted {
            (Palette::Indigo.color(), Palette::Gold.color())
        } else {
            (Palette::Night.faded(idle_opacity), Palette::Slate.faded(idle_opacity))
        };
        let color = if is_highlighted { Palette::White } else { Palette::Grey };
        let marker = if is_highlighted { Visibility::Inherited } else { Visibility::Hidden };
        background.set_if_neq(BackgroundColor(fill));
        border.set_if_neq(BorderColor::all(edge));
        for part in parts.iter() {
            if let Ok(mut visibility) = markers.get_mut(part) {
                visibility.set_if_neq(marker);
            } else if let Ok(mut text_color) = labels.get_mut(part) {
                text_color.set_if_neq(TextColor(color.into()));
            }
        }
    }
}
