//! What the tests share: the whole game with no window, and the bare rules on a staged court.

pub mod bench;
mod controls;
mod court;
mod extras;
mod game;
mod hands;
mod language;
mod memory;
mod pad;
mod process;
mod properties;
mod saved;
mod sets;
mod tour;
mod walker;

use breakout::app::{Catalogue, Phrase};

pub use controls::*;
pub use court::*;
pub use extras::*;
pub use game::*;
pub use language::*;
pub use memory::*;
pub use process::*;
pub use properties::*;
pub use saved::*;
pub use sets::*;
pub use tour::*;
pub use walker::*;

/// The English words for a name, a line of help or an error.
pub fn english(phrase: impl Into<Phrase>) -> String {
    Catalogue::default().say(&phrase.into())
}

/// Asserts that two numbers differ by no more than a rounding error.
#[track_caller]
pub fn assert_near(actual: f64, expected: f64) {
    assert!((actual - expected).abs() < 1e-6, "{actual} is not {expected}");
}
