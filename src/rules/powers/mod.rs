//! What changes the rules during a game: capsules, the effects that they switch on, and upgrades.

pub mod capsules;
pub mod effects;
pub mod pickups;
pub mod upgrades;

pub use capsules::{Capsule, HiddenCapsules};
pub use effects::Effects;
pub use upgrades::{Upgrade, UpgradeCounters, Upgrades};
