//! Swept collision and bounces, as plain functions on plain values.
//!
//! They use only arithmetic and square roots, which give the same bits on every platform.

use bevy::math::DVec2;

/// An overlap shallower than this is rounding, and counts as touching.
pub const SKIN: f64 = 1e-6;

/// The sine of the widest angle from the vertical at which a ball flies: 60 degrees.
pub const MAX_LEAN: f64 = 0.866;

/// An upright rectangle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Block {
    pub min: DVec2,
    pub max: DVec2,
}

impl Block {
    pub fn centre(self) -> DVec2 {
        self.min.midpoint(self.max)
    }

    /// From the block's nearest point to `point`.
    fn gap_to(self, point: DVec2) -> DVec2 {
        point - point.clamp(self.min, self.max)
    }

    pub fn overlaps_circle(self, centre: DVec2, radius: f64) -> bool {
        self.gap_to(centre).length() < radius - SKIN
    }
}

/// A circle that moves by `step` from `start`.
#[derive(Clone, Copy, Debug)]
pub struct Sweep {
    pub start: DVec2,
    pub step: DVec2,
    pub radius: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contact {
    /// The part of the step that is covered before the touch, from 0 to 1.
    pub fraction: f64,
    /// Points out of the surface.
    pub normal: DVec2,
}

impl Sweep {
    pub fn at(self, fraction: f64) -> DVec2 {
        self.start + self.step * fraction
    }

    /// The first touch with the endless wall through `point`. A circle that is already past the
    /// wall, and still heading out, touches it at once.
    pub fn against_wall(self, point: DVec2, normal: DVec2) -> Option<Contact> {
        let approach = -self.step.dot(normal);
        let gap = (self.start - point).dot(normal) - self.radius;
        (approach > 0.0 && gap <= approach)
            .then(|| Contact { fraction: (gap / approach).max(0.0), normal })
    }

    /// The first touch with a block that the circle starts outside of.
    pub fn against_block(self, block: Block) -> Option<Contact> {
        // The centre touches the block grown by the radius, whose corners are round.
        let mut fraction = self.enters(block.min - self.radius, block.max + self.radius)?;
        let gap = block.gap_to(self.at(fraction));
        if gap.x != 0.0 && gap.y != 0.0 {
            fraction = self.reaches(self.at(fraction) - gap)?;
        }
        let normal = block.gap_to(self.at(fraction)).try_normalize()?;
        (self.step.dot(normal) < 0.0).then_some(Contact { fraction, normal })
    }

    /// When the centre is first within the rectangle.
    fn enters(self, min: DVec2, max: DVec2) -> Option<f64> {
        let (mut enter, mut leave) = (0.0_f64, 1.0_f64);
        for axis in 0..2 {
            let (start, step) = (self.start[axis], self.step[axis]);
            if step != 0.0 {
                let (a, b) = ((min[axis] - start) / step, (max[axis] - start) / step);
                (enter, leave) = (enter.max(a.min(b)), leave.min(a.max(b)));
            } else if start < min[axis] || start > max[axis] {
                return None;
            }
        }
        (enter <= leave).then_some(enter)
    }

    /// When the circle's edge first meets `corner`.
    fn reaches(self, corner: DVec2) -> Option<f64> {
        let offset = self.start - corner;
        let (a, half_b) = (self.step.length_squared(), offset.dot(self.step));
        let c = offset.length_squared() - self.radius * self.radius;
        let discriminant = half_b * half_b - a * c;
        if half_b >= 0.0 || discriminant < 0.0 {
            return None;
        }
        let fraction = (-half_b - discriminant.sqrt()) / a;
        (fraction <= 1.0).then_some(fraction.max(0.0))
    }
}

/// Turns the one axis that heads most into the surface. Even off a corner the ball keeps its
/// slope, so that a player can predict it and it never flattens out.
pub fn bounce(velocity: DVec2, normal: DVec2) -> DVec2 {
    let outward = velocity * normal;
    velocity * if outward.x < outward.y { DVec2::new(-1.0, 1.0) } else { DVec2::new(1.0, -1.0) }
}

/// The upward direction with this `lean`, the sine of its angle from the vertical.
pub fn upward(lean: f64) -> DVec2 {
    let lean = lean.clamp(-MAX_LEAN, MAX_LEAN);
    DVec2::new(lean, -(1.0 - lean * lean).sqrt())
}

/// The same speed at a new lean, still rising or still falling.
pub fn with_lean(velocity: DVec2, lean: f64) -> DVec2 {
    upward(lean) * DVec2::new(1.0, -velocity.y.signum()) * velocity.length()
}
