//! The directions in which a ball can leave a surface.
//!
//! A direction's *lean* is the sine of its angle from the vertical: 0 is straight up or down, and a
//! negative lean goes to the left.

use bevy::math::DVec2;

/// The lean of the flattest path that a ball may have, which is 60 degrees from the vertical.
pub const MAX_LEAN: f64 = 0.866;

/// Reverses the one axis of the velocity that points most into the surface. Even at a corner the
/// ball keeps its slope, so a player can predict it and it never flattens out.
pub fn bounce(velocity: DVec2, normal: DVec2) -> DVec2 {
    let outward = velocity * normal;
    if outward.x < outward.y {
        DVec2::new(-velocity.x, velocity.y)
    } else {
        DVec2::new(velocity.x, -velocity.y)
    }
}

/// Bounces, unless the velocity already points away from the surface.
pub fn turn_away(velocity: DVec2, normal: DVec2) -> DVec2 {
    if velocity.dot(normal) < 0.0 { bounce(velocity, normal) } else { velocity }
}

/// The upward direction with this lean, as a vector of length 1.
pub fn upward(lean: f64) -> DVec2 {
    let lean = lean.clamp(-MAX_LEAN, MAX_LEAN);
    DVec2::new(lean, -(1.0 - lean * lean).sqrt())
}

/// The velocity at a new lean. It keeps its speed, and is still rising or still falling.
pub fn with_lean(velocity: DVec2, lean: f64) -> DVec2 {
    upward(lean) * DVec2::new(1.0, -velocity.y.signum()) * velocity.length()
}
