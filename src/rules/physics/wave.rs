//! Motions that repeat. Each takes the number of cycles so far.

use bevy::math::DVec2;

/// Goes from 0 to 1, to -1 and back, very nearly as a sine does. The standard library's sine can differ
/// between platforms, so this uses the formula of Bhaskara I.
pub fn wave(cycles: f64) -> f64 {
    let halves = 2.0 * (cycles - cycles.floor());
    let (share, sign) = if halves < 1.0 { (halves, 1.0) } else { (halves - 1.0, -1.0) };
    let arch = share * (1.0 - share);
    sign * 16.0 * arch / (5.0 - 4.0 * arch)
}

/// Goes from 0 to 1 and back, at a steady speed.
pub fn there_and_back(cycles: f64) -> f64 {
    1.0 - (2.0 * (cycles - cycles.floor()) - 1.0).abs()
}

/// Goes round a circle whose radius is 1, from its right side.
pub fn on_circle(cycles: f64) -> DVec2 {
    DVec2::new(wave(cycles + 0.25), wave(cycles))
}
