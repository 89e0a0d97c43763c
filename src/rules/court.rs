//! The court's measurements, and the settings in which the game and the practice court differ.

use bevy::{math::DVec2, prelude::*};

use super::geometry::Block;
use crate::levels::{COLUMNS, Cell};

pub const SIZE: DVec2 = DVec2::new(640.0, 360.0);
pub const CELL_SIZE: DVec2 = DVec2::new(40.0, 12.0);
/// The top left corner of the brick grid, which is also that of the open field.
pub const GRID_CORNER: DVec2 = DVec2::new(40.0, 24.0);
pub const PADDLE_TOP: f64 = 330.0;
pub const PADDLE_HEIGHT: f64 = 10.0;
/// Where the floor capsule's barrier turns a ball.
pub const FLOOR: f64 = 352.0;

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Court {
    pub left: f64,
    pub right: f64,
    pub ceiling: f64,
    pub ball_radius: f64,
    /// The paddle's speed as a key goes down, and once it has been held. The first is lower so
    /// that a tap is a nudge.
    pub key_speed: (f64, f64),
    /// How far past the paddle's top a ball can still be saved by sliding into it.
    pub scoop_depth: f64,
    /// Whether the paddle aims a ball and speeds it up, or only turns it upward.
    pub paddle_steers: bool,
}

impl Court {
    pub const GAME: Self = Self {
        left: GRID_CORNER.x,
        right: GRID_CORNER.x + COLUMNS as f64 * CELL_SIZE.x,
        ceiling: GRID_CORNER.y,
        ball_radius: 4.0,
        key_speed: (180.0, 560.0),
        scoop_depth: PADDLE_HEIGHT,
        paddle_steers: true,
    };

    pub const PRACTICE: Self = Self {
        left: 0.0,
        right: SIZE.x,
        ceiling: 0.0,
        ball_radius: 8.0,
        key_speed: (360.0, 360.0),
        scoop_depth: 0.0,
        paddle_steers: false,
    };

    /// The nearest `x` at which something of this width is between the walls.
    pub fn keep_inside(&self, x: f64, width: f64) -> f64 {
        x.clamp(self.left + width / 2.0, self.right - width / 2.0)
    }

    /// The height of a ball's centre as it touches the paddle.
    pub fn catch_height(&self) -> f64 {
        PADDLE_TOP - self.ball_radius
    }
}

pub fn block_of(cell: Cell) -> Block {
    let min = GRID_CORNER + DVec2::new(cell.column.into(), cell.row.into()) * CELL_SIZE;
    Block { min, max: min + CELL_SIZE }
}

pub fn cell_at(point: DVec2) -> Cell {
    let place = ((point - GRID_CORNER) / CELL_SIZE).floor().as_ivec2();
    Cell::new(place.x, place.y)
}
