//! What a moving ball touches first. Flight, the guide lines and the autopilot all ask here.

use bevy::math::DVec2;

use super::{BrickGrid, Paddle};
use crate::{
    levels::Cell,
    rules::{
        court::{Court, Player},
        extras::{Arena, Bounce, Solid},
        physics::{self, Block, Contact, SKIN, Sweep},
    },
};

/// Bounds the work of one step, however fast a ball rattles in a gap.
pub const MAX_CONTACTS: usize = 64;

/// A predicted path is straight for this far at a time while a current bends it.
const CURVE_STEP: f64 = 6.0;

/// What a ball has touched.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Surface {
    /// A side or the ceiling.
    Wall,
    Floor,
    Paddle(Player),
    Brick(Cell),
    /// A belt, a foe or a part of a boss.
    Solid(Solid),
}

/// Everything that a ball can bounce off.
pub struct Obstacles<'a> {
    pub court: &'a Court,
    pub paddles: &'a [Paddle],
    pub has_floor: bool,
    pub grid: &'a BrickGrid,
    /// Bricks to take no notice of.
    pub ignored: &'a [Cell],
    pub arena: &'a Arena,
}

/// One straight part of a predicted path.
#[derive(Clone, Copy, Debug)]
pub struct Segment {
    pub start: DVec2,
    pub end: DVec2,
    /// `None` if it ends in the air: where a current bends the path, or at its end.
    pub ends_on: Option<Surface>,
}

impl<'a> Obstacles<'a> {
    /// All but the paddles and the floor.
    pub fn above_paddles(court: &'a Court, grid: &'a BrickGrid, arena: &'a Arena) -> Self {
        Self { court, paddles: &[], has_floor: false, grid, ignored: &[], arena }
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
            self.solid_contact(sweep),
        ];
        earliest(contacts.into_iter().flatten())
    }

    /// Predicts the path of a ball that covers the length of `step`. It takes every brick as
    /// unbreakable, everything as standing still and no bounce as random, so real play can differ.
    pub fn trace(&self, mut start: DVec2, mut step: DVec2) -> impl Iterator<Item = Segment> {
        let mut contacts = 0;
        std::iter::from_fn(move || {
            if step == DVec2::ZERO || contacts == MAX_CONTACTS {
                return None;
            }
            let straight = self.arena.distance_to_current(start).max(CURVE_STEP);
            let mut share = (straight / step.length()).min(1.0);
            step = self.arena.bend(start, step, CURVE_STEP, self.court);
            let contact = self.first_contact(start, step * share);
            share *= contact.map_or(1.0, |(contact, _)| contact.fraction);
            let ends_on = contact.map(|(_, surface)| surface);
            let segment = Segment { start, end: start + step * share, ends_on };
            if let Some((contact, surface)) = contact {
                contacts += 1;
                if let Surface::Solid(Solid { bounce: Bounce::Fling(lean), .. }) = surface {
                    step = physics::with_lean(step, lean);
                }
                step = physics::turn_away(step, contact.normal);
            }
            step *= 1.0 - share;
            start = segment.end;
            Some(segment)
        })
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
        let Self { court, grid, .. } = *self;
        // A brick that has appeared on top of a ball lets it out.
        let is_solid = |cell: Cell| {
            grid.has(cell)
                && !self.ignored.contains(&cell)
                && !grid.block_of(cell, court).overlaps_circle(sweep.start, sweep.radius)
        };
        let contact_with = |cell: Cell| {
            let mut contact = sweep.against_block(grid.block_of(cell, court))?;
            // An edge that touches another brick is inside the wall of bricks, and cannot push.
            let is_joined =
                |other: Cell| is_solid(other) && grid.offset_of(other) == grid.offset_of(cell);
            let side = contact.normal.signum().as_ivec2();
            if is_joined(cell.offset(side.x, 0)) {
                contact.normal.x = 0.0;
            }
            if is_joined(cell.offset(0, side.y)) {
                contact.normal.y = 0.0;
            }
            (sweep.step.dot(contact.normal) < 0.0).then_some((contact, Surface::Brick(cell)))
        };

        // Only the bricks in the rectangle around the whole step can be touched.
        let end = sweep.at(1.0);
        let min = sweep.start.min(end) - sweep.radius - SKIN;
        let max = sweep.start.max(end) + sweep.radius + SKIN;
        let cells = grid.bricks_in(Block { min, max }, court);
        earliest(cells.filter(|&cell| is_solid(cell)).filter_map(contact_with))
    }

    fn solid_contact(&self, sweep: Sweep) -> Option<(Contact, Surface)> {
        let solids = self.arena.solids.iter();
        let outside =
            solids.filter(|solid| !solid.block.overlaps_circle(sweep.start, sweep.radius));
        earliest(
            outside.filter_map(|&solid| {
                Some((sweep.against_block(solid.block)?, Surface::Solid(solid)))
            }),
        )
    }
}

fn earliest(contacts: impl Iterator<Item = (Contact, Surface)>) -> Option<(Contact, Surface)> {
    contacts.min_by(|(a, _), (b, _)| a.fraction.total_cmp(&b.fraction))
}
