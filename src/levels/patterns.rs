//! The shapes from which levels are generated.

use rand::{RngExt, rngs::Xoshiro256PlusPlus};

/// Says which band of a shape a cell belongs to, or `None` if the cell is empty. A band is filled
/// with one kind of brick.
///
/// A shape describes the right half of a level, and the left half is its mirror image. `x` counts
/// columns from the middle of the court (0 to 6), and `y` counts rows from the shape's top.
type Shape = fn(x: i32, y: i32, parameters: ShapeParameters) -> Option<i32>;

/// What makes two levels of one shape differ.
#[derive(Clone, Copy)]
pub struct ShapeParameters {
    /// The number of rows.
    height: i32,
    /// The size of a repeating part, in cells.
    period: i32,
    /// Random bits, for a shape with no regular pattern.
    bits: u64,
}

impl ShapeParameters {
    pub fn random(height: i32, rng: &mut Xoshiro256PlusPlus) -> Self {
        Self { height, period: rng.random_range(2..=3), bits: rng.random() }
    }
}

/// Each shape, with the name that its levels get.
pub const SHAPES: [(&str, Shape); 10] = [
    ("Terraces", terraces),
    ("Pyramid", pyramid),
    ("Funnel", funnel),
    ("Diamond", diamond),
    ("Chequers", chequers),
    ("Pillars", pillars),
    ("Chevrons", chevrons),
    ("Frames", frames),
    ("Hourglass", hourglass),
    ("Totem", totem),
];

/// Groups of rows, with an empty row after each group.
fn terraces(x: i32, y: i32, parameters: ShapeParameters) -> Option<i32> {
    let is_gap = y % (parameters.period + 1) == parameters.period;
    if x < 6 && !is_gap { Some(y) } else { None }
}

/// A triangle that points up. Its bands follow the slopes.
fn pyramid(x: i32, y: i32, parameters: ShapeParameters) -> Option<i32> {
    let edge = y * 7 / parameters.height;
    if x <= edge { Some(edge - x) } else { None }
}

/// A triangle that points down.
fn funnel(x: i32, y: i32, parameters: ShapeParameters) -> Option<i32> {
    let edge = (parameters.height - 1 - y) * 7 / parameters.height;
    if x <= edge { Some(y / 2) } else { None }
}

/// Diamond-shaped rings, counted from the centre.
fn diamond(x: i32, y: i32, parameters: ShapeParameters) -> Option<i32> {
    let ring = x + (2 * y + 1 - parameters.height).abs() * 6 / parameters.height;
    if ring <= 6 { Some(ring) } else { None }
}

/// A chessboard whose squares are `period` rows tall.
fn chequers(x: i32, y: i32, parameters: ShapeParameters) -> Option<i32> {
    let band = y / parameters.period;
    if (x + band) % 2 == 0 { Some(band) } else { None }
}

/// A roof and a floor, with a pillar in every third column.
fn pillars(x: i32, y: i32, parameters: ShapeParameters) -> Option<i32> {
    let is_roof = y < 2;
    let is_pillar = x % 3 == parameters.period - 1;
    let is_floor = y == parameters.height - 1;
    if is_roof || is_pillar || is_floor { Some(y / 2) } else { None }
}

/// V-shaped stripes that are `period` cells thick, with gaps of two cells.
fn chevrons(x: i32, y: i32, parameters: ShapeParameters) -> Option<i32> {
    let spacing = parameters.period + 2;
    let is_stripe = (x + y) % spacing < parameters.period;
    if is_stripe { Some((x + y) / spacing) } else { None }
}

/// Rectangular rings, counted from the outside. The second ring is empty.
fn frames(x: i32, y: i32, parameters: ShapeParameters) -> Option<i32> {
    let ring = (5 - x).min(y).min(parameters.height - 1 - y);
    if ring >= 0 && ring != 1 { Some(ring) } else { None }
}

/// Wide at the top and the bottom, and narrow in the middle.
fn hourglass(x: i32, y: i32, parameters: ShapeParameters) -> Option<i32> {
    let rows_from_middle = (2 * y + 1 - parameters.height).abs() / 2;
    if x <= rows_from_middle + 1 { Some(rows_from_middle) } else { None }
}

/// A pole in the middle, with random blocks beside it. Each block is two rows tall.
fn totem(x: i32, y: i32, parameters: ShapeParameters) -> Option<i32> {
    let band = y / 2;
    let is_pole = x == 0;
    let is_block = x < 6 && (parameters.bits >> (band * 6 + x)) & 1 == 1;
    if is_pole || is_block { Some(band) } else { None }
}
