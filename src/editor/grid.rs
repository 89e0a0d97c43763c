//! Where the level's grid is on the canvas.

use bevy::prelude::*;

use crate::{
    app::layout::Layout,
    levels::{COLUMNS, Cell, ROWS},
    rules::court::Court,
    ui::widgets::Responsive,
};

const CELLS: Vec2 = Vec2::new(COLUMNS as f32, ROWS as f32);
/// On an upright canvas the cells are square, so that a finger can hit one.
const UPRIGHT_CELL: f32 = 24.0;
/// The room there for the status line above the grid, and for the tools below it.
pub const STATUS_HEIGHT: f32 = 24.0;
const TOOLS_HEIGHT: f32 = 104.0;

/// Puts a node over the grid.
pub const OVER_THE_GRID: Responsive = Responsive(|node, fit| {
    let area = grid_area(&fit.layout);
    node.position_type = PositionType::Absolute;
    node.left = px(area.min.x);
    node.top = px(area.min.y);
    node.width = px(area.width());
    node.height = px(area.height());
});

/// On a wide canvas, the grid is exactly where the bricks are in play.
pub fn grid_area(layout: &Layout) -> Rect {
    if !layout.is_upright() {
        let corner = Court::WIDE.block_of(Cell::new(0, 0)).min.as_vec2();
        return Rect::from_corners(corner, corner + Court::WIDE.cell_size.as_vec2() * CELLS);
    }
    let centre = (layout.canvas.as_vec2() + Vec2::Y * (STATUS_HEIGHT - TOOLS_HEIGHT)) / 2.0;
    Rect::from_center_size(centre, CELLS * UPRIGHT_CELL)
}

/// The cell at a point of the canvas, if the point is inside the grid.
pub fn cell_at(point: Vec2, layout: &Layout) -> Option<Cell> {
    let area = grid_area(layout);
    let place = ((point - area.min) / (area.size() / CELLS)).floor().as_ivec2();
    Some(Cell::new(place.x, place.y)).filter(|&cell| cell.is_in_grid())
}
