//! A picture of a level, at the size of whatever node holds it.

use std::convert::identity;

use bevy::prelude::*;

use super::children_from;
use crate::{
    app::{Palette, SpriteId, layout::Layout},
    levels::{BrickKind, COLUMNS, Cell, Level, ROWS},
    rules::court::Court,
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

/// A node and a picture for each brick. `version` picks the sprite that suits the cells' shape.
fn bricks(level: &Level, version: fn(SpriteId) -> SpriteId) -> Vec<(Node, ImageNode)> {
    let brick = |(&cell, kind): (&Cell, &BrickKind)| {
        (cell_node(cell), picture(version(kind.sprite(kind.starting_hits()))))
    };
    level.bricks.iter().map(brick).collect()
}

/// The children that show a level's bricks and capsules at full size, and each extra in its first
/// cell. On an upright canvas the cells are square.
pub fn full_preview(level: &Level, layout: &Layout) -> impl Bundle + use<> {
    let (version, cell_size): (fn(SpriteId) -> SpriteId, Vec2) = if layout.is_upright() {
        (SpriteId::square, SpriteId::BrickRedSquare.size())
    } else {
        (identity, SpriteId::BrickRed.size())
    };
    let mut pictures = bricks(level, version);
    for (&cell, kind) in &level.capsules {
        let sprite = kind.info().sprite;
        // A capsule stands at the foot of its cell, where it hides the least of a square brick.
        let room = (cell_size - sprite.size()) / Vec2::new(2.0, 1.0);
        let node = Node {
            width: px(sprite.size().x),
            height: px(sprite.size().y),
            margin: UiRect { left: px(room.x), top: px(room.y.max(0.0)), ..default() },
            ..cell_node(cell)
        };
        pictures.push((node, picture(sprite)));
    }
    for extra in &level.extras {
        let sprite = extra.kind.info().sprite;
        let size = sprite.size() * (cell_size / sprite.size()).min_element().min(1.0);
        let node = Node { width: px(size.x), height: px(size.y), ..cell_node(extra.from) };
        pictures.push((node, picture(sprite)));
    }
    children_from(pictures)
}

/// A level's bricks in a frame. A scale of 1 is their size on the wide court.
pub fn preview(level: &Level, scale: f32) -> impl Bundle + use<> {
    let size = Court::WIDE.cell_size.as_vec2() * Vec2::new(COLUMNS as f32, ROWS as f32) * scale;
    let node = Node { width: px(size.x), height: px(size.y), flex_shrink: 0.0, ..default() };
    let frame = Outline::new(px(1), px(1), Palette::Slate.into());
    (node, frame, BackgroundColor(Palette::Black.into()), children_from(bricks(level, identity)))
}
