//! The shapes from which levels are generated.

use rand::{RngExt, rngs::Xoshiro256PlusPlus};

/// Says which band of a shape a cell belongs to, if any. A band is painted with one kind of brick.
/// `x` counts columns from the middle of the court (0 to 6) and `y` rows from the shape's top.
type Shape = fn(x: i32, y: i32, knobs: ShapeParameters) -> Option<i32>;

/// What makes two levels of one shape differ.
#[derive(Clone, Copy)]
pub struct ShapeParameters {
    pub height: i32,
    period: i32,
    bits: u64,
}

impl ShapeParameters {
    pub fn roll(height: i32, dice: &mut Xoshiro256PlusPlus) -> Self {
        Self { height, period: dice.random_range(2..=3), bits: dice.random() }
    }
}

pub const SHAPES: [(&str, Shape); 10] = [
    ("Terraces", |x, y, k| (x < 6 && y % (k.period + 1) != k.period).then_some(y)),
    ("Pyramid", |x, y, k| (x <= y * 7 / k.height).then_some(y * 7 / k.height - x)),
    ("Funnel", |x, y, k| (x <= (k.height - 1 - y) * 7 / k.height).then_some(y / 2)),
    ("Diamond", |x, y, k| {
        let ring = x + (2 * y + 1 - k.height).abs() * 6 / k.height;
        (ring <= 6).then_some(ring)
    }),
    ("Chequers", |x, y, k| ((x + y / k.period) % 2 == 0).then_some(y / k.period)),
    ("Pillars", |x, y, k| (y < 2 || x % 3 == k.period - 1 || y == k.height - 1).then_some(y / 2)),
    ("Chevrons", |x, y, k| {
        ((x + y) % (k.period + 2) < k.period).then_some((x + y) / (k.period + 2))
    }),
    ("Frames", |x, y, k| {
        let ring = (5 - x).min(y).min(k.height - 1 - y);
        (ring >= 0 && ring != 1).then_some(ring)
    }),
    ("Hourglass", |x, y, k| {
        let from_waist = (2 * y + 1 - k.height).abs() / 2;
        (x <= from_waist + 1).then_some(from_waist)
    }),
    ("Totem", |x, y, k| {
        (x == 0 || (x < 6 && (k.bits >> (y / 2 * 6 + x)) & 1 == 1)).then_some(y / 2)
    }),
];
