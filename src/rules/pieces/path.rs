//! What a moving ball touches first. Flight, the guide lines and the autopilot all ask here.

use bevy::math::DVec2;

use super::Paddle;
use crate::{
    levels::{COLUMNS, Cell, ROWS},
    rules::{
        court::{Court, Player},
        physics::{self, Contact, SKIN, Sweep},
    },
};

/// Bounds the work of one step, however fast a ball rattles in a gap.
pub const MAX_CONTACTS: usize = 64;

/// What a ball has touched.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Surface {
    /// A side or the ceiling.
    Wall,
    Floor,
    Paddle(Player),
    Brick(Cell),
}

/// Everything that a ball can bounce off.
pub struct Obstacles<'a> {
    pub court: &'a Court,
    pub paddles: &'a [Paddle],
    pub has_floor: bool,
    pub is_brick: &'a dyn Fn(Cell) -> bool,
}

/// One straight part of a predicted path.
#[derive(Clone, Copy, Debug)]
pub struct Segment {
    pub start: DVec2,
    pub end: DVec2,
    /// `None` for the last segment, which ends in the air.
    pub ends_on: Option<Surface>,
}

impl<'a> Obstacles<'a> {
    /// Only the walls and these bricks.
    pub fn walls_and_bricks(court: &'a Court, is_brick: &'a dyn Fn(Cell) -> bool) -> Self {
        Self { court, paddles: &[], has_floor: false, is_brick }
    }

    /// The first touch of a ball that moves from `start` by `step`, if there is one.
    pub fn first_contact(&self, start: DVec2, step: DVec2) -> Option<(Contact, Surface)> {
        let court = self.court;
        let sweep = Sweep { start, step, radius: court.ball_radius };
        let wall = |surface: Surface, point: DVec2, normal: DVec2| {
            sweep.against_wall(point, normal).map(|contact| (contact, surface))
        };
        let floor = wall(Surface::Floor, DVec2::new(0.0, court.floor), DVec2::NEG_Y);
        let contacts = [
            wall(Surface::Wall, DVec2::new(court.left, 0.0), DVec2::X),
            wall(Surface::Wall, DVec2::new(court.right, 0.0), DVec2::NEG_X),
            wall(Surface::Wall, DVec2::new(0.0, court.ceiling), DVec2::Y),
            if self.has_floor { floor } else { None },
            self.paddle_contact(sweep),
            self.brick_contact(sweep),
        ];
        earliest(contacts.into_iter().flatten())
    }

    /// Predicts the path of a ball that covers the length of `step`. It takes every bounce as a
    /// plain one and every brick as unbreakable, so real play can differ after the first touch.
    pub fn trace(&self, mut start: DVec2, mut step: DVec2) -> impl Iterator<Item = Segment> {
        let segments = std::iter::from_fn(move || {
            if step == DVec2::ZERO {
                return None;
            }
            let mut segment = Segment { start, end: start + step, ends_on: None };
            match self.first_contact(start, step) {
                Some((contact, surface)) => {
                    segment.end = start + step * contact.fraction;
                    segment.ends_on = Some(surface);
                    step = physics::bounce(step, contact.normal) * (1.0 - contact.fraction);
                }
                None => step = DVec2::ZERO,
            }
            start = segment.end;
            Some(segment)
        });
        segments.take(MAX_CONTACTS)
    }

    /// Only a paddle's top is solid, and only to a falling ball, so a paddle cannot trap a ball.
    /// Where paddles overlap, the one whose centre is nearest gets it.
    fn paddle_contact(&self, sweep: Sweep) -> Option<(Contact, Surface)> {
        let contact = sweep.against_wall(DVec2::new(0.0, self.court.paddle_top), DVec2::NEG_Y)?;
        let depth = sweep.start.y - self.court.catch_height();
        if depth > self.court.scoop_depth + SKIN {
            return None;
        }
        let distance = |paddle: &Paddle| (sweep.at(contact.fraction).x - paddle.x).abs();
        let in_reach =
            self.paddles.iter().filter(|paddle| distance(paddle) <= paddle.reach(self.court));
        let nearest = in_reach.min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
        Some((contact, Surface::Paddle(nearest.player)))
    }

    fn brick_contact(&self, sweep: Sweep) -> Option<(Contact, Surface)> {
        let court = self.court;
        // A brick that has appeared on top of a ball lets it out.
        let is_solid = |cell: Cell| {
            (self.is_brick)(cell)
                && !court.block_of(cell).overlaps_circle(sweep.start, sweep.radius)
        };
        let contact_with = |cell: Cell| {
            let mut contact = sweep.against_block(court.block_of(cell))?;
            // An edge that touches another brick is inside the wall of bricks, and cannot push.
            let side = contact.normal.signum().as_ivec2();
            if is_solid(cell.offset(side.x, 0)) {
                contact.normal.x = 0.0;
            }
            if is_solid(cell.offset(0, side.y)) {
                contact.normal.y = 0.0;
            }
            (sweep.step.dot(contact.normal) < 0.0).then_some((contact, Surface::Brick(cell)))
        };

        // Only the cells in the rectangle around the whole step can be touched.
        let end = sweep.at(1.0);
        let first = court.cell_at(sweep.start.min(end) - sweep.radius - SKIN);
        let last = court.cell_at(sweep.start.max(end) + sweep.radius + SKIN);
        let rows = first.row.max(0)..=last.row.min(ROWS);
        let columns = first.column.max(0)..=last.column.min(COLUMNS - 1);
        let cells = rows.flat_map(|row| columns.clone().map(move |column| Cell::new(column, row)));
        earliest(cells.filter(|&cell| is_solid(cell)).filter_map(contact_with))
    }
}

fn earliest(contacts: impl Iterator<Item = (Contact, Surface)>) -> Option<(Contact, Surface)> {
    contacts.min_by(|(a, _), (b, _)| a.fraction.total_cmp(&b.fraction))
}
