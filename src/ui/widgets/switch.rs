//! Switches. Bevy's `Checkbox` sends `ValueChange<bool>` when it is pressed. The screen then gives
//! it `Checked`, or takes that away.

use accesskit::Role;
use bevy::{
    prelude::*,
    ui::Checked,
    ui_widgets::{Checkbox, ToggleChecked},
};

use super::{
    Focusable, Localized, Look, SpokenName,
    looks::marker,
    menu::{wide_item, wide_label},
    role, text,
};
use crate::{
    app::{Palette, Phrase},
    input::Action,
    phrase,
    ui::{WidgetSystems, focus::FocusedAction},
};

pub fn plugin(app: &mut App) {
    app.add_observer(flip_by_keys)
        .add_systems(PostUpdate, (move_knobs, write_values).in_set(WidgetSystems::Show));
}

/// The slot in which a switch's knob slides.
#[derive(Component)]
struct Slot;

/// The word beside a switch.
#[derive(Component)]
struct ValueText;

/// A menu item that is a switch.
pub fn switch_item(name: Phrase) -> impl Bundle {
    let value =
        (ValueText, text(Phrase::EMPTY, Palette::Cyan), Node { min_width: px(44), ..default() });
    let parts = children![marker(), wide_label(name.clone()), slot(12.0), value];
    (
        Checkbox,
        Focusable,
        role(Role::Switch),
        SpokenName(name),
        Look::SwitchItem,
        wide_item(),
        parts,
    )
}

/// The picture of a switch. Its knob is at the right while its parent is on.
pub(super) fn slot(height: f32) -> impl Bundle {
    let node = Node {
        width: px(2.0 * height - 2.0),
        height: px(height),
        flex_shrink: 0.0,
        padding: UiRect::all(px(1)),
        border: UiRect::all(px(1)),
        ..default()
    };
    let knob =
        (Node { width: px(height - 4.0), ..default() }, BackgroundColor(Palette::White.into()));
    (Slot, node, BorderColor::all(Palette::Steel.color()), children![knob])
}

/// Left and right flip a switch too.
fn flip_by_keys(
    mut event: On<FocusedAction>,
    mut commands: Commands,
    switches: Query<(), With<Checkbox>>,
) {
    if switches.contains(event.entity)
        && event.take(&[Action::Confirm, Action::Left, Action::Right])
    {
        commands.trigger(ToggleChecked { entity: event.entity });
    }
}

fn move_knobs(
    switched_on: Query<(), With<Checked>>,
    mut slots: Query<(&ChildOf, &mut Node, &mut BackgroundColor), With<Slot>>,
) {
    for (child_of, mut node, mut background) in &mut slots {
        let (side, color) = if switched_on.contains(child_of.parent()) {
            (JustifyContent::End, Palette::Teal)
        } else {
            (JustifyContent::Start, Palette::Black)
        };
        if background.set_if_neq(BackgroundColor(color.into())) {
            node.justify_content = side;
        }
    }
}

fn write_values(
    switched_on: Query<(), With<Checked>>,
    mut texts: Query<(&ChildOf, &mut Localized), With<ValueText>>,
) {
    for (child_of, mut text) in &mut texts {
        let is_on = switched_on.contains(child_of.parent());
        text.set_if_neq(Localized(if is_on {
            phrase!("switch-on")
        } else {
            phrase!("switch-off")
        }));
    }
}
