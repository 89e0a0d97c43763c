//! The court as a whole: its measurements, its players, the score, the referee, and the snapshot
//! that holds them all.

pub mod assists;
mod dice;
mod measurements;
mod player;
pub mod referee;
pub mod reshape;
pub mod score;
mod snapshot;
pub mod stall;

pub use assists::Assists;
pub use dice::Dice;
pub use measurements::Court;
pub use player::{Intent, Player, Steer};
pub use referee::{Phase, Round};
pub use score::Run;
pub use snapshot::{LevelScoped, LevelStart, Snapshot};
pub use stall::Stall;
