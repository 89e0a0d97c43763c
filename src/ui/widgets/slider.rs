//! A menu item with a slider. Bevy's `Slider` sends `ValueChange<f32>` when it is dragged. The
//! screen then gives it its new `SliderValue`, and that value in words as a `SpokenValue`.

use bevy::{
    prelude::*,
    ui_widgets::{
        SetSliderValue, Slider, SliderRange, SliderThumb, SliderValue, SliderValueChange,
        TrackClick,
    },
};

use super::{
    FocusOnHover, Focusable, Localized, Look, Responsive, SpokenName, SpokenValue,
    looks::marker,
    menu::{wide_item, wide_label},
    text,
};
use crate::{
    app::{Palette, Phrase},
    input::Action,
    ui::{WidgetSystems, focus::FocusedAction},
};

const WIDTH: f32 = 96.0;
const THUMB_WIDTH: f32 = 6.0;

pub fn plugin(app: &mut App) {
    app.add_observer(step_by_keys)
        .add_systems(PostUpdate, (place_thumbs, write_values).in_set(WidgetSystems::Show));
}

/// The lit part of the track, from its left end to the thumb.
#[derive(Component)]
struct Fill;

/// The text beside a slider.
#[derive(Component)]
struct ValueText;

/// `extra` goes on the slider itself: its range, its step and its observer.
pub fn slider_item(name: Phrase, extra: impl Bundle) -> impl Bundle {
    let bar = |color: Palette| {
        let node = Node {
            position_type: PositionType::Absolute,
            width: px(WIDTH),
            height: px(4),
            ..default()
        };
        (node, BackgroundColor(color.into()))
    };
    let thumb = Node {
        position_type: PositionType::Absolute,
        width: px(THUMB_WIDTH),
        height: px(12),
        ..default()
    };
    let slider = (
        Slider { track_click: TrackClick::Snap, ..default() },
        Focusable,
        FocusOnHover,
        SpokenName(name.clone()),
        SpokenValue(Phrase::EMPTY),
        Node { width: px(WIDTH), flex_shrink: 0.0, align_items: AlignItems::Center, ..default() },
        Responsive(|node, fit| node.height = fit.control_size()),
        extra,
        children![
            bar(Palette::Black),
            (Fill, bar(Palette::Teal)),
            (SliderThumb, thumb, BackgroundColor(Palette::White.into())),
        ],
    );
    let value =
        (ValueText, text(Phrase::EMPTY, Palette::Cyan), Node { min_width: px(44), ..default() });
    (Look::Item, wide_item(), children![marker(), wide_label(name), slider, value])
}

fn step_by_keys(
    mut event: On<FocusedAction>,
    mut commands: Commands,
    sliders: Query<&SliderRange>,
) {
    let Ok(range) = sliders.get(event.entity) else { return };
    let action = event.action;
    let change = match action {
        Action::Left => SliderValueChange::RelativeStep(-1.0),
        Action::Right => SliderValueChange::RelativeStep(1.0),
        Action::First => SliderValueChange::Absolute(range.start()),
        Action::Last => SliderValueChange::Absolute(range.end()),
        _ => return,
    };
    if event.take(&[action]) {
        commands.trigger(SetSliderValue { entity: event.entity, change });
    }
}

fn place_thumbs(
    sliders: Query<(&SliderValue, &SliderRange), Changed<SliderValue>>,
    mut parts: Query<(&ChildOf, &mut Node, Has<Fill>), Or<(With<Fill>, With<SliderThumb>)>>,
) {
    for (child_of, mut node, is_fill) in &mut parts {
        let Ok((value, range)) = sliders.get(child_of.parent()) else { continue };
        let offset = px((range.thumb_position(value.0) * (WIDTH - THUMB_WIDTH)).round());
        if is_fill {
            node.width = offset;
        } else {
            node.left = offset;
        }
    }
}

fn write_values(
    items: Query<&Children>,
    sliders: Query<&SpokenValue>,
    mut texts: Query<(&ChildOf, &mut Localized), With<ValueText>>,
) {
    for (child_of, mut text) in &mut texts {
        for SpokenValue(value) in
            sliders.iter_many(items.iter_descendants(child_of.parent())).matched()
        {
            text.set_if_neq(Localized(value.clone()));
        }
    }
}
