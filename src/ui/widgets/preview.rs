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
    let (width, height) = (100.0 / COLUMNS as f32, 100.0 / ROWS as f32);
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

/// The children that show a level's bricks, and its capsules if they are wanted.
pub fn preview(level: &Level, with_capsules: bool) -> impl Bundle + use<> {
    let bricks = level
        .bricks
        .iter()
        .map(|(&cell, kind)| (cell_node(cell), picture(kind.sprite(kind.starting_hits()))));
    let share = (capsules::SIZE / Court::WIDE.cell_size).as_vec2();
    let capsules = level.capsules.iter().filter(|_| with_capsules).map(|(&cell, kind)| {
        let node = cell_node(cell);
        let margin = UiRect::left(node.width * ((1.0 - share.x) / 2.0));
        let (width, height) = (node.width * share.x, node.height * share.y);
        (Node { width, height, margin, ..node }, picture(kind.info().sprite))
    });
    children_from(bricks.chain(capsules).collect::<Vec<(Node, ImageNode)>>())
}

/// At half size, in a frame.
pub fn small_preview(level: &Level) -> impl Bundle + use<> {
    let size = Court::WIDE.cell_size.as_vec2() * Vec2::new(COLUMNS as f32, ROWS as f32) / 2.0;
    let node = Node { width: px(size.x), height: px(size.y), flex_shrink: 0.0, ..default() };
    let frame = Outline::new(px(1), px(1), Palette::Slate.into());
    (node, frame, BackgroundColor(Palette::Black.into()), preview(level, false))
}
