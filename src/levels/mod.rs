//! What a level is: its grid, the kinds of brick, capsule and extra that fill it, its text format, and
//! where levels come from.

mod bricks;
pub mod campaign;
mod capsules;
mod extras;
pub mod generator;
mod grid;
mod kind_table;
mod patterns;
mod set_id;
pub mod share;
pub mod text;

pub use bricks::{Behaviour, BrickInfo, BrickKind, Toughness};
pub use capsules::{CapsuleInfo, CapsuleKind, Effect, Nature, Pickup};
pub use extras::{
    BossKind, EXTRA_SECONDS, Extra, ExtraInfo, ExtraKind, FoeKind, MAX_EXTRAS, Motion, Role,
};
pub use generator::generate;
pub use grid::{Area, COLUMNS, Cell, Level, ROWS};
pub use set_id::SetId;
