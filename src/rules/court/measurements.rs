//! The court's measurements. Levels give places in cells, and the court turns them into units.

use bevy::{math::DVec2, prelude::*};
use serde::{Deserialize, Serialize};

use crate::{
    app::layout::Shape,
    levels::{Area, COLUMNS, Cell, ROWS},
    rules::{
        physics::Block,
        pieces::{paddle, shot},
    },
};

/// The shape of the court in play. It is part of the snapshot, and the rules, the autopilot, the
/// view and the input all read it.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Court {
    /// The whole area, with the walls. A ball is lost when it falls out of it.
    pub size: DVec2,
    /// The inner faces of the walls. The grid of bricks starts at `left` and `ceiling`.
    pub left: f64,
    pub right: f64,
    pub ceiling: f64,
    pub cell_size: DVec2,
    /// The y of the paddles' top.
    pub paddle_top: f64,
    /// The y at which the floor effect turns a ball.
    pub floor: f64,
    pub ball_radius: f64,
    /// Multiplies the speed of balls, shots and capsules, which have further to go on a tall court.
    pub pace: f64,
    /// Taken off the width of every paddle, which has less ground to guard on a narrow court.
    pub paddle_trim: f64,
    /// The paddle's speed as a key goes down, in units a second. It is low, so that a tap is a
    /// nudge.
    pub tap_speed: f64,
    /// The paddle's speed once the key has been held for a moment.
    pub hold_speed: f64,
    /// How far below the paddle's top a ball can still be saved by sliding the paddle into it.
    pub scoop_depth: f64,
    /// Whether the paddle aims a ball and speeds it up. If not, the ball bounces off as from a
    /// wall.
    pub paddle_steers: bool,
}

impl Default for Court {
    fn default() -> Self {
        Self::WIDE
    }
}

impl Court {
    /// The court of a window that is wider than it is tall.
    pub const WIDE: Self = Self {
        size: DVec2::new(640.0, 360.0),
        left: 40.0,
        right: 600.0,
        ceiling: 24.0,
        cell_size: DVec2::new(40.0, 12.0),
        paddle_top: 330.0,
        floor: 352.0,
        ball_radius: 4.0,
        pace: 1.0,
        paddle_trim: 0.0,
        tap_speed: 180.0,
        hold_speed: 560.0,
        scoop_depth: paddle::HEIGHT,
        paddle_steers: true,
    };

    /// The court of an upright window. The room under its paddle is for the player's thumb.
    pub const TALL: Self = Self {
        size: DVec2::new(360.0, 640.0),
        left: 12.0,
        right: 348.0,
        ceiling: 44.0,
        cell_size: DVec2::new(24.0, 14.0),
        paddle_top: 548.0,
        floor: 570.0,
        ball_radius: 5.0,
        pace: 1.3,
        paddle_trim: 10.0,
        tap_speed: 160.0,
        hold_speed: 460.0,
        ..Self::WIDE
    };

    pub const fn of(shape: Shape) -> Self {
        match shape {
            Shape::Wide => Self::WIDE,
            Shape::Tall => Self::TALL,
        }
    }

    pub fn shape(&self) -> Shape {
        Shape::of(self.size.as_vec2())
    }

    /// The distance between the side walls.
    pub fn inner_width(&self) -> f64 {
        self.right - self.left
    }

    /// The x that is halfway between the side walls.
    pub fn middle(&self) -> f64 {
        self.left.midpoint(self.right)
    }

    /// The x nearest to this one at which something of this width fits between the walls.
    pub fn keep_inside(&self, x: f64, width: f64) -> f64 {
        x.max(self.left + width / 2.0).min(self.right - width / 2.0)
    }

    /// The y of a ball's centre as it touches a paddle.
    pub fn catch_height(&self) -> f64 {
        self.paddle_top - self.ball_radius
    }

    /// The rectangle that a cell covers.
    pub fn block_of(&self, cell: Cell) -> Block {
        let min =
            self.grid_corner() + DVec2::new(cell.column.into(), cell.row.into()) * self.cell_size;
        Block { min, max: min + self.cell_size }
    }

    pub fn centre_of(&self, cell: Cell) -> DVec2 {
        self.block_of(cell).centre()
    }

    /// The rectangle that an area covers.
    pub fn block_over(&self, area: Area) -> Block {
        Block { min: self.block_of(area.first).min, max: self.block_of(area.last).max }
    }

    /// Converts a place that is measured in cells to court units.
    pub fn in_units(&self, place: DVec2) -> DVec2 {
        self.grid_corner() + place * self.cell_size
    }

    /// Converts a point in court units to a place that is measured in cells.
    pub fn in_cells(&self, point: DVec2) -> DVec2 {
        (point - self.grid_corner()) / self.cell_size
    }

    /// The cell that a point is in. For a point outside the grid, the cell is outside it too.
    pub fn cell_at(&self, point: DVec2) -> Cell {
        let place = self.in_cells(point).floor().as_ivec2();
        Cell::new(place.x, place.y)
    }

    fn grid_corner(&self) -> DVec2 {
        DVec2::new(self.left, self.ceiling)
    }

    /// Whether a level can be played here. A court that was read from storage may hold anything.
    pub fn is_playable(&self) -> bool {
        const LARGEST_SIDE: f64 = 1440.0;
        // Bricks can grow in the row below the grid.
        let grid_end = self.block_of(Cell::new(COLUMNS - 1, ROWS)).max;
        let across = [0.0, self.left, grid_end.x, self.right, self.size.x, LARGEST_SIDE];
        let down =
            [0.0, self.ceiling, grid_end.y, self.paddle_top, self.floor, self.size.y, LARGEST_SIDE];
        across.is_sorted()
            && down.is_sorted()
            && self.inner_width() > paddle::WIDEST
            && (0.0..*paddle::WIDTHS.start()).contains(&self.paddle_trim)
            && self.pace >= 1.0
            && self.cell_size.y > shot::LONGEST_STEP * self.pace
            && (1.0..self.cell_size.min_element() / 2.0).contains(&self.ball_radius)
            && [1.0, self.tap_speed, self.hold_speed].is_sorted()
    }
}
