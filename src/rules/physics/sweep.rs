//! Swept collision: where a moving circle first touches a wall or a rectangle. The whole step is
//! tested and not only its end, so a fast ball cannot jump over anything.

use bevy::math::DVec2;

/// An overlap shallower than this is rounding, and counts as touching.
pub const SKIN: f64 = 1e-6;

/// A rectangle whose sides are along the axes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Block {
    pub min: DVec2,
    pub max: DVec2,
}

impl Block {
    pub fn around(centre: DVec2, size: DVec2) -> Self {
        Self { min: centre - size / 2.0, max: centre + size / 2.0 }
    }

    pub fn moved(self, by: DVec2) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    pub fn size(self) -> DVec2 {
        self.max - self.min
    }

    /// Whether a vertical line at this x goes through it.
    pub fn spans(self, x: f64) -> bool {
        (self.min.x..self.max.x).contains(&x)
    }

    /// It is 0 for a point inside.
    pub fn distance_to(self, point: DVec2) -> f64 {
        self.gap_to(point).length()
    }

    pub fn centre(self) -> DVec2 {
        self.min.midpoint(self.max)
    }

    /// From the block's nearest point to `point`.
    fn gap_to(self, point: DVec2) -> DVec2 {
        point - point.clamp(self.min, self.max)
    }

    pub fn overlaps_circle(self, centre: DVec2, radius: f64) -> bool {
        self.distance_to(centre) < radius - SKIN
    }
}

/// A circle that moves by `step` from `start`.
#[derive(Clone, Copy, Debug)]
pub struct Sweep {
    pub start: DVec2,
    pub step: DVec2,
    pub radius: f64,
}

/// A touch between a moving circle and a surface.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contact {
    /// The part of the step that is covered before the touch, from 0 to 1.
    pub fraction: f64,
    /// Points out of the surface.
    pub normal: DVec2,
}

impl Sweep {
    /// The centre after this part of the step.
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
        let mut fraction =
            self.fraction_to_enter(block.min - self.radius, block.max + self.radius)?;
        let gap = block.gap_to(self.at(fraction));
        if gap.x != 0.0 && gap.y != 0.0 {
            fraction = self.fraction_to_corner(self.at(fraction) - gap)?;
        }
        let normal = block.gap_to(self.at(fraction)).try_normalize()?;
        (self.step.dot(normal) < 0.0).then_some(Contact { fraction, normal })
    }

    /// The part of the step after which the centre is first inside the rectangle.
    fn fraction_to_enter(self, min: DVec2, max: DVec2) -> Option<f64> {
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

    /// The part of the step after which the circle's edge first touches `corner`. That is the
    /// smaller root of a quadratic equation.
    fn fraction_to_corner(self, corner: DVec2) -> Option<f64> {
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
