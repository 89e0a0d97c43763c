//! A list of choices with one highlighted.

use bevy::prelude::*;

use super::{
    Clickable, FINGER_SIZE, NARROW, Responsive,
    buttons::{self, Clickables, Pressed},
    column, each, text,
};
use crate::{
    Frame,
    audio::{Effect, Sound},
    input::{Action, Actions, Device, Pointer},
    view::art::{self, Ink},
};

const ITEM_WIDTH: f32 = 170.0;
const ITEM_HEIGHT: f32 = 18.0;

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, navigate.after(buttons::cool_down).in_set(Frame::PressWidgets))
        .add_systems(Update, highlight.in_set(Frame::Draw));
}

/// Its children are its items.
#[derive(Component, Default)]
pub struct Menu {
    pub highlighted: usize,
    /// Left and right move the highlight, instead of up and down.
    pub sideways: bool,
}

#[derive(Component)]
#[require(Clickable)]
pub struct MenuItem;

/// The arrow beside the highlighted item.
#[derive(Component)]
struct Marker;

/// Each item carries its choice as a component, for [`super::Chosen`].
pub fn menu<Choice: Component>(items: Vec<(&'static str, Choice)>) -> impl Bundle {
    // Finger-sized items need two columns to fit a phone that is held sideways.
    let arrangement = Responsive(|node, fit| {
        let paired = fit.touch && !fit.upright;
        *node = if paired {
            Node { max_width: px(NARROW + 50.0), ..super::row(4.0) }
        } else {
            column(if fit.touch { 4.0 } else { 0.0 })
        };
    });
    (
        Menu::default(),
        Node::default(),
        arrangement,
        each(items.into_iter().map(|(label, choice)| (menu_item(label), choice))),
    )
}

fn menu_item(label: &'static str) -> impl Bundle {
    let node = Node {
        width: px(ITEM_WIDTH),
        border: UiRect::all(px(1)),
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..default()
    };
    let size =
        Responsive(|node, fit| node.height = px(if fit.touch { FINGER_SIZE } else { ITEM_HEIGHT }));
    let beside = Node { position_type: PositionType::Absolute, left: px(8), ..default() };
    (
        MenuItem,
        node,
        size,
        children![text(label, Ink::Silver), (Marker, art::image("pointer"), beside)],
    )
}

fn navigate(
    (actions, pointer): (Res<Actions>, Res<Pointer>),
    clickables: Clickables,
    menu: Single<(&mut Menu, &Children)>,
    mut pressed: ResMut<Pressed>,
    mut sounds: MessageWriter<Sound>,
) {
    let (mut menu, items) = menu.into_inner();
    let pointed = pressed.0.or(pointer.moved_to.and_then(|point| clickables.at(point)));
    let mut place = items.iter().position(|item| Some(item) == pointed).unwrap_or(menu.highlighted);
    for &action in &actions.pressed {
        if action == Action::Confirm {
            pressed.0 = Some(items[place]);
            break;
        }
        let step = if menu.sideways { action.sideways() } else { action.downward() };
        place = (place as i32 + step).rem_euclid(items.len() as i32) as usize;
    }
    if pressed.0 == Some(items[place]) {
        sounds.write(Effect::Confirm.into());
    } else if place != menu.highlighted {
        sounds.write(Effect::Paddle.into());
    }
    if place != menu.highlighted {
        menu.highlighted = place;
    }
}

fn highlight(
    device: Res<Device>,
    menu: Single<(&Menu, &Children)>,
    mut items: Query<(&Children, &mut BackgroundColor, &mut BorderColor), With<MenuItem>>,
    mut markers: Query<&mut Visibility, With<Marker>>,
    mut labels: Query<&mut TextColor>,
) {
    let (menu, entities) = *menu;
    // Under a finger every item has to look like a button.
    let at_rest = if *device == Device::Touch || menu.sideways { 1.0 } else { 0.0 };
    for (place, entity) in entities.iter().enumerate() {
        let Ok((parts, mut background, mut border)) = items.get_mut(entity) else { continue };
        let (fill, edge, ink, marker) = if place == menu.highlighted {
            (Ink::Indigo.color(), Ink::Gold.color(), Ink::White, Visibility::Inherited)
        } else {
            (Ink::Night.faded(at_rest), Ink::Slate.faded(at_rest), Ink::Grey, Visibility::Hidden)
        };
        background.set_if_neq(BackgroundColor(fill));
        border.set_if_neq(BorderColor::all(edge));
        for part in parts.iter() {
            if let Ok(mut visibility) = markers.get_mut(part) {
                visibility.set_if_neq(marker);
            } else if let Ok(mut color) = labels.get_mut(part) {
                color.set_if_neq(TextColor(ink.into()));
            }
        }
    }
}
