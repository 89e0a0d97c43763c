//! A picture of a level, at the size of whatever node holds it.

use bevy::prelude::*;

use super::children_from;
use crate::{
    app::{Palette, SpriteId},
    levels::{COLUMNS, Cell, Level, ROWS},
    rules::{court::Court, powers::capsules},
    view::art,
};

/// A node that covers one cell of its parent.
pub fn cell_node(cell: Cell) -> Node {
    let width = 100.0 / COLUMNS as f32;
    let height = 100.0 / ROWS as f32;
    Node {
        position_type: PositionType::Absolute,
        left: percent(width * cell.column as f32),
        top: percent(height * cell.row as f32),
        width: percent(width),
        height: percent(height),
        ..default()
    }
}

fn picture(sprite: SpriteId) -> ImageNode {
    art::image(sprite).with_mode(NodeImageMode::Stretch)
}

/// The children that show a level's bricks, and optionally its capsules.
pub fn preview(level: &Level, with_capsules: bool) -> impl Bundle + use<> {
    let mut pictures = Vec::new();
    for (&cell, kind) in &level.bricks {
        pictures.push((cell_node(cell), picture(kind.sprite(kind.starting_hits()))));
    }
    if with_capsules {
        for (&cell, kind) in &level.capsules {
            pictures.push((capsule_node(cell), picture(kind.info().sprite)));
        }
    }
    children_from(pictures)
}

/// A node of a capsule's size, centred across a cell.
fn capsule_node(cell: Cell) -> Node {
    let scale = (capsules::SIZE / Court::WIDE.cell_size).as_vec2();
    let node = cell_node(cell);
    Node {
        width: node.width * scale.x,
        height: node.height * scale.y,
        margin: UiRect::left(node.width * ((1.0 - scale.x) / 2.0)),
        ..node
    }
}

/// A level's bricks at half size, in a frame.
pub fn small_preview(level: &Level) -> impl Bundle + use<> {
    let size = Court::WIDE.cell_size.as_vec2() * Vec2::new(COLUMNS as f32, ROWS as f32) / 2.0;
    let node = Node { width: px(size.x), height: px(size.y), flex_shrink: 0.0, ..default() };
    let frame = Outline::new(px(1), px(1), Palette::Slate.into());
    (node, frame, BackgroundColor(Palette::Black.into()), preview(level, false))
}
