//! What a level can have besides bricks: movers, fixtures, vines, foes and their attacks.
//! `levels/extras.rs` has their table.
//!
//! They keep their places in cells, so they need no change when the court does. They move before
//! the balls, and wait for any ball that is in their way. So a ball meets only things that stand
//! still during its step, and nothing ever pushes it.

pub mod arena;
pub mod attacks;
mod clearance;
pub mod fixtures;
pub mod foes;
pub mod movers;
pub mod vines;

use serde::{Deserialize, Serialize};

pub use arena::{Arena, Body, Bounce, Solid};
pub use attacks::{Attack, AttackKind};
pub use clearance::Clearance;
pub use fixtures::Fixture;
pub use foes::Foe;
pub use movers::Mover;
pub use vines::Vine;

use super::{TICKS_PER_SECOND, bosses::Boss, court::Round};
use crate::levels::{Extra, Level, MAX_EXTRAS, Role};

/// The snapshot's copy of these entities. Each list is in the order of the serial numbers.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Extras {
    pub movers: Vec<Mover>,
    pub fixtures: Vec<Fixture>,
    pub vines: Vec<Vine>,
    pub foes: Vec<Foe>,
    pub attacks: Vec<Attack>,
    pub boss: Option<Boss>,
}

impl Extras {
    /// A level's extras as they start.
    pub fn of_level(level: &Level, round: &mut Round) -> Self {
        let mut all = Self::default();
        for &extra in &level.extras {
            let serial = round.next_serial();
            match extra.role() {
                Role::Mover(motion) => all.movers.push(Mover::new(serial, motion, extra)),
                Role::Tide | Role::Belt | Role::Well => {
                    all.fixtures.push(Fixture::new(serial, extra))
                }
                Role::Vine => all.vines.push(Vine::new(serial, extra)),
                Role::Foe(kind) => all.foes.push(Foe::new(serial, kind, extra)),
                Role::Boss(kind) => all.boss = Some(Boss::new(kind)),
            }
        }
        all
    }

    /// Whether the rules can run them. Those that were read from storage may hold anything.
    pub fn are_valid(&self) -> bool {
        self.movers.len() + self.fixtures.len() + self.vines.len() + self.foes.len() <= MAX_EXTRAS
            && self.movers.iter().all(Mover::is_valid)
            && self.fixtures.iter().all(|fixture| fixture.extra.is_valid())
            && self.vines.iter().all(|vine| vine.extra.is_valid())
            && self.foes.iter().all(|foe| foe.extra.is_valid())
            && self.boss.is_none_or(|boss| boss.is_valid())
    }
}

/// How many of an extra's cycles fit in this many ticks.
fn cycles(extra: &Extra, ticks: u32) -> f64 {
    f64::from(ticks) / f64::from(extra.seconds.max(1) * TICKS_PER_SECOND)
}
