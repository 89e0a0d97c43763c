//! Rows, columns, and small helpers for building and changing nodes.

use bevy::prelude::*;

use super::{left_text, text};
use crate::app::{Palette, Phrase};

/// A column whose children are centred.
pub fn column(gap: f32) -> Node {
    Node {
        flex_direction: FlexDirection::Column,
        align_items: AlignItems::Center,
        row_gap: px(gap),
        max_width: percent(100),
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
        max_width: percent(100),
        row_gap: px(gap),
        ..default()
    }
}

/// A label on the left and its value on the right.
pub fn labelled_value(label: Phrase, value: Phrase, color: Palette) -> impl Bundle {
    let node = Node {
        min_width: px(190),
        column_gap: px(8),
        justify_content: JustifyContent::SpaceBetween,
        ..default()
    };
    (node, children![left_text(label, Palette::Grey), text(value, color)])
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

/// A command that gives an entity a marker such as `Checked`, or takes it away.
pub fn set_present<Marker: Component + Default>(is_wanted: bool) -> impl EntityCommand {
    move |mut entity: EntityWorldMut| {
        if is_wanted && !entity.contains::<Marker>() {
            entity.insert(Marker::default());
        } else if !is_wanted && entity.contains::<Marker>() {
            entity.remove::<Marker>();
        }
    }
}

/// Moves an index by `step` in a list of `count` items, wrapping around at both ends.
pub fn wrap_index(index: usize, step: i32, count: usize) -> usize {
    (index as i32 + step).rem_euclid(count as i32) as usize
}
