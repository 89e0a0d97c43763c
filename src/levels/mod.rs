//! What a level is: its grid, the kinds that fill it, its text format and where levels come from.
//!
//! This module knows nothing of the rest of the game.

pub mod campaign;
mod course;
pub mod draft;
mod generator;
mod grid;
mod kinds;
mod patterns;
pub mod share;
pub mod text;

pub use course::{Course, SetId};
pub use generator::generate;
pub use grid::{COLUMNS, Cell, Level, ROWS};
pub use kinds::{BrickKind, BrickRow, CapsuleKind, CapsuleRow, Nature, Toughness};
