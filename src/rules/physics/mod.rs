//! Geometry, as plain functions on plain values. Nothing here knows of Bevy's world or of the game.
//!
//! It uses only arithmetic and square roots, which give the same bits on every platform.

mod bounce;
mod sweep;

pub use bounce::{MAX_LEAN, bounce, upward, with_lean};
pub use sweep::{Block, Contact, SKIN, Sweep};
