//! The things on the court, and how they move and collide.

pub mod ball;
pub mod blast;
pub mod brick;
mod damage;
pub mod flight;
mod grid;
pub mod paddle;
mod path;
pub mod serve;
pub mod shot;

pub use ball::{Ball, Hold};
pub use blast::Fuses;
pub use brick::Brick;
pub use damage::{Damage, DamageSource, Force};
pub use grid::{BrickGrid, Group};
pub use paddle::{Paddle, Paddles};
pub use path::{Obstacles, Segment, Surface};
pub use shot::Shot;
