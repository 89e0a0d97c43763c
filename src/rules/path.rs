//! What a moving ball meets first. Flight, the guide lines and the autopilot all ask here.

use bevy::math::DVec2;

use super::{
    court::{self, Court, FLOOR, PADDLE_TOP},
    geometry::{self, Contact, SKIN, Sweep},
    paddle::Paddle,
};
use crate::levels::{COLUMNS, Cell, ROWS};

/// Bounds the work of one step, however fast a ball rattles in a gap.
pub const MAX_CONTACTS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Surface {
    Wall,
    Floor,
    Paddle,
    Brick(Cell),
}

/// All that can turn a ball.
pub struct Obstacles<'a> {
    pub court: &'a Court,
    pub paddle: Option<&'a Paddle>,
    pub floor: bool,
    pub is_brick: &'a dyn Fn(Cell) -> bool,
}

/// One straight part of a path.
#[derive(Clone, Copy, Debug)]
pub struct Leg {
    pub start: DVec2,
    pub end: DVec2,
    pub ends_on: Option<Surface>,
}

impl Obstacles<'_> {
    pub fn first_contact(&self, start: DVec2, step: DVec2) -> Option<(Contact, Surface)> {
        let court = self.court;
        let sweep = Sweep { start, step, radius: court.ball_radius };
        let wall = |x: f64, y: f64, normal: DVec2| sweep.against_wall(DVec2::new(x, y), normal);
        [
            wall(court.left, 0.0, DVec2::X).zip(Some(Surface::Wall)),
            wall(court.right, 0.0, DVec2::NEG_X).zip(Some(Surface::Wall)),
            wall(0.0, court.ceiling, DVec2::Y).zip(Some(Surface::Wall)),
            wall(0.0, FLOOR, DVec2::NEG_Y).zip(self.floor.then_some(Surface::Floor)),
            self.paddle_contact(sweep).zip(Some(Surface::Paddle)),
            self.brick_contact(sweep),
        ]
        .into_iter()
        .flatten()
        .min_by(|a, b| a.0.fraction.total_cmp(&b.0.fraction))
    }

    /// The path of a ball that covers `step`, if every bounce were plain and nothing broke.
    pub fn trace(&self, mut start: DVec2, mut step: DVec2) -> impl Iterator<Item = Leg> {
        let legs = std::iter::from_fn(move || {
            if step == DVec2::ZERO {
                return None;
            }
            let met = self.first_contact(start, step);
            let (end, rest) = met.map_or((start + step, DVec2::ZERO), |(contact, _)| {
                let rest = geometry::bounce(step, contact.normal) * (1.0 - contact.fraction);
                (start + step * contact.fraction, rest)
            });
            let leg = Leg { start, end, ends_on: met.map(|(_, surface)| surface) };
            (start, step) = (end, rest);
            Some(leg)
        });
        legs.take(MAX_CONTACTS)
    }

    /// Only the paddle's top is solid, and only to a falling ball, so no ball can be trapped.
    fn paddle_contact(&self, sweep: Sweep) -> Option<Contact> {
        let paddle = self.paddle?;
        let contact = sweep.against_wall(DVec2::new(0.0, PADDLE_TOP), DVec2::NEG_Y)?;
        let depth = sweep.start.y - self.court.catch_height();
        let over = (sweep.at(contact.fraction).x - paddle.x).abs() <= paddle.reach(self.court);
        (over && depth <= self.court.scoop_depth + SKIN).then_some(contact)
    }

    fn brick_contact(&self, sweep: Sweep) -> Option<(Contact, Surface)> {
        // A brick that has appeared on top of a ball lets it out.
        let is_solid = |cell: Cell| {
            (self.is_brick)(cell)
                && !court::block_of(cell).overlaps_circle(sweep.start, sweep.radius)
        };
        let end = sweep.at(1.0);
        let first = court::cell_at(sweep.start.min(end) - sweep.radius - SKIN);
        let last = court::cell_at(sweep.start.max(end) + sweep.radius + SKIN);
        let columns = first.column.max(0)..=last.column.min(COLUMNS - 1);
        (first.row.max(0)..=last.row.min(ROWS))
            .flat_map(|row| columns.clone().map(move |column| Cell::new(column, row)))
            .filter(|&cell| is_solid(cell))
            .filter_map(|cell| {
                let mut contact = sweep.against_block(court::block_of(cell))?;
                // An edge that a neighbour covers is inside the wall, and cannot push.
                let side = contact.normal.signum().as_ivec2();
                if is_solid(cell.offset(side.x, 0)) {
                    contact.normal.x = 0.0;
                }
                if is_solid(cell.offset(0, side.y)) {
                    contact.normal.y = 0.0;
                }
                (sweep.step.dot(contact.normal) < 0.0).then_some((contact, Surface::Brick(cell)))
            })
            .min_by(|a, b| a.0.fraction.total_cmp(&b.0.fraction))
    }
}
