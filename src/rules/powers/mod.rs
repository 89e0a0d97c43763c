//! What changes the rules during a game: capsules, skills, upgrades, and the effects that they
//! switch on.

pub mod capsules;
mod draft;
pub mod effects;
pub mod pickups;
pub mod skills;
pub mod upgrades;

pub use capsules::{Capsule, HiddenCapsules};
pub use draft::{Draft, Route};
pub use effects::Effects;
pub use skills::{Meter, Skill};
pub use upgrades::{Bolts, Family, Tallies, Upgrade, Upgrades};
