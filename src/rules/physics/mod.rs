//! Geometry, as plain functions on plain values. Nothing here knows of Bevy's world or of the game.
//!
//! It uses only arithmetic and square roots, which give the same bits on every platform.

mod bounce;
mod sweep;
mod wave;

pub use bounce::{MAX_LEAN, bounce, turn_away, upward, with_lean};
pub use sweep::{Block, Contact, SKIN, Sweep};
pub use wave::{on_circle, there_and_back, wave};
