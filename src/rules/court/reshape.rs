//! Moves a game to a court of another shape, as when a phone is turned.

use bevy::{math::DVec2, prelude::*};
use serde::{Deserialize, Serialize};

use super::{Court, Phase, Round, Run, Snapshot};
use crate::{
    app::layout::Shape,
    levels::{COLUMNS, Cell, ROWS},
    rules::physics::Block,
};

/// The shapes of court on which a run has been played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ShapesPlayed {
    pub wide: bool,
    pub tall: bool,
}

/// Until a run's first serve, only the court that it is on now counts. After that, each one on which
/// a ball flies does.
pub fn note_shape(court: Res<Court>, round: Res<Round>, mut run: ResMut<Run>) {
    if round.ticks == 0 && run.earlier_ticks == 0 {
        run.shapes_played = default();
    } else if round.phase != Phase::InFlight {
        return;
    }
    match court.shape() {
        Shape::Wide => run.shapes_played.wide = true,
        Shape::Tall => run.shapes_played.tall = true,
    }
}

impl Snapshot {
    /// The same game on another court. Bricks and extras are in cells, and speeds follow the court's pace, so
    /// only the places of the moving pieces and the paddles' trim change.
    pub fn on_court(mut self, court: Court) -> Self {
        let old = std::mem::replace(&mut self.court, court);
        let (old_columns, new_columns) = (column_marks(&old), column_marks(&court));
        let (old_rows, new_rows) = (row_marks(&old), row_marks(&court));
        let moved = |point: DVec2| {
            DVec2::new(
                between_marks(point.x, &old_columns, &new_columns),
                between_marks(point.y, &old_rows, &new_rows),
            )
        };
        for paddle in &mut self.paddles {
            paddle.x = between_marks(paddle.x, &old_columns, &new_columns);
            paddle.resize(paddle.own_width(&old), &court);
        }
        let blocks = self.blocks();
        for ball in &mut self.balls {
            ball.position = nearest_free_place(moved(ball.position), &blocks, &court);
            ball.follow_holder(&self.paddles[usize::from(ball.player.0)], &court);
        }
        for capsule in &mut self.capsules {
            capsule.position = moved(capsule.position);
        }
        for shot in &mut self.shots {
            shot.position = moved(shot.position);
        }
        self
    }
}

/// The marks keep a ball clear only of what is in line with the grid. If something else is on it
/// now, this finds room for it near by.
fn nearest_free_place(start: DVec2, blocks: &[Block], court: &Court) -> DVec2 {
    let radius = court.ball_radius;
    let is_free = |&place: &DVec2| {
        court.keep_inside(place.x, 2.0 * radius) == place.x
            && place.y >= court.ceiling + radius
            && !blocks.iter().any(|block| block.overlaps_circle(place, radius))
    };
    let ring = |distance: u32| {
        [DVec2::Y, DVec2::NEG_Y, DVec2::X, DVec2::NEG_X]
            .map(|way| start + way * f64::from(distance))
    };
    (0..court.size.y as u32).flat_map(ring).find(is_free).unwrap_or(start)
}

/// Each place across the court at which a ball just touches the side of a cell. A ball keeps its
/// place between these marks, so one that was clear of a brick or a wall still is.
fn column_marks(court: &Court) -> Vec<f64> {
    let sides = (0..=COLUMNS).map(|column| court.block_of(Cell::new(column, 0)).min.x);
    sides.flat_map(|x| [x - court.ball_radius, x + court.ball_radius]).collect()
}

/// The same down the court, and on past the paddle and the floor.
fn row_marks(court: &Court) -> Vec<f64> {
    let radius = court.ball_radius;
    // Bricks can grow in the row below the grid.
    let tops = (0..=ROWS + 1).map(|row| court.block_of(Cell::new(0, row)).min.y);
    let catch = court.catch_height();
    let below = [catch, catch + court.scoop_depth, court.floor - radius, court.size.y + radius];
    tops.flat_map(|y| [y - radius, y + radius]).chain(below).collect()
}

/// The value that lies between the new marks as this one lies between the old.
fn between_marks(value: f64, old: &[f64], new: &[f64]) -> f64 {
    let next = old.partition_point(|&mark| mark < value).clamp(1, old.len() - 1);
    let share = (value - old[next - 1]) / (old[next] - old[next - 1]);
    new[next - 1].lerp(new[next], share.clamp(0.0, 1.0))
}
