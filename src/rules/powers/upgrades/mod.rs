//! The upgrades, which last for a whole run. Each is a row of this table and one small system.
//!
//! An upgrade's system runs late in each tick, while the upgrade is held. Its input is an
//! [`UpgradeContext`], which tells it what has happened in that tick. `turns.rs` has their order.

mod balls;
mod bargains;
mod bricks;
mod context;
mod held;
mod paddle;
mod turns;

use bevy::{
    ecs::{schedule::ScheduleConfigs, system::ScheduleSystem},
    prelude::*,
};
use serde::{Deserialize, Serialize};

pub use context::UpgradeContext;
pub use held::{UpgradeCounters, Upgrades};
pub use turns::{Turns, damaging_turns, reacting_turns};

use crate::app::{Phrase, SpriteId};
use turns::Stage;

/// One row of the table.
pub struct UpgradeInfo {
    /// How many times it can be taken.
    pub max_stacks: u32,
    stage: Stage,
    pub sprite: SpriteId,
}

/// Declares the enum and its table together, so that no upgrade can lack its system, art or words.
macro_rules! upgrades {
    ($(
        $variant:ident =>
            ($key:literal, $max_stacks:literal, $stage:ident, $system:path, $sprite:ident),
    )*) => {
        /// A kind of upgrade.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        pub enum Upgrade {
            $($variant),*
        }

        impl Upgrade {
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// This upgrade's row of the table.
            pub fn info(self) -> &'static UpgradeInfo {
                match self {
                    $(Self::$variant => &UpgradeInfo {
                        max_stacks: $max_stacks,
                        stage: Stage::$stage,
                        sprite: SpriteId::$sprite,
                    }),*
                }
            }

            pub fn name(self) -> Phrase {
                match self {
                    $(Self::$variant => Phrase::new($key)),*
                }
            }

            /// What its card says.
            pub fn help(self) -> Phrase {
                match self {
                    $(Self::$variant => Phrase::new(concat!($key, ".help"))),*
                }
            }

            /// Its system, with its context piped in.
            fn system(self) -> ScheduleConfigs<ScheduleSystem> {
                match self {
                    $(Self::$variant => turns::begin_turn(self).pipe($system).into_configs()),*
                }
            }
        }
    };
}

// A seed's offers are a shuffle of this list, so adding or moving a row changes them.
upgrades! {
    // Key in `assets/words/en.ftl`, most stacks, stage, system, sprite.
    Lance      => ("upgrade-name-lance",      3, React,  balls::lance,         UpgradeLance),
    Mitosis    => ("upgrade-name-mitosis",    2, React,  balls::mitosis,       UpgradeMitosis),
    Twins      => ("upgrade-name-twins",      2, React,  balls::twins,         UpgradeTwins),
    Tractor    => ("upgrade-name-tractor",    2, React,  balls::tractor,       UpgradeTractor),
    Homing     => ("upgrade-name-homing",     2, React,  balls::homing,        UpgradeHoming),
    Encore     => ("upgrade-name-encore",     1, React,  balls::encore,        UpgradeEncore),
    Conductor  => ("upgrade-name-conductor",  3, Spread, bricks::conductor,    UpgradeConductor),
    Kinship    => ("upgrade-name-kinship",    1, Spread, bricks::kinship,      UpgradeKinship),
    Powder     => ("upgrade-name-powder",     3, React,  bricks::powder,       UpgradePowder),
    Acid       => ("upgrade-name-acid",       2, Strike, bricks::acid,         UpgradeAcid),
    Skylight   => ("upgrade-name-skylight",   2, Strike, bricks::skylight,     UpgradeSkylight),
    Ricochet   => ("upgrade-name-ricochet",   2, Strike, bricks::ricochet,     UpgradeRicochet),
    Martyr     => ("upgrade-name-martyr",     2, Strike, bricks::martyr,       UpgradeMartyr),
    Salvo      => ("upgrade-name-salvo",      3, React,  paddle::salvo,        UpgradeSalvo),
    Wings      => ("upgrade-name-wings",      2, React,  paddle::wings,        UpgradeWings),
    Net        => ("upgrade-name-net",        3, React,  paddle::net,          UpgradeNet),
    SweetSpot  => ("upgrade-name-sweet-spot", 2, React,  paddle::sweet_spot,   UpgradeSweetspot),
    Memory     => ("upgrade-name-memory",     2, React,  paddle::memory,       UpgradeMemory),
    Prospector => ("upgrade-name-prospector", 3, React,  bargains::prospector, UpgradeProspector),
    Alchemy    => ("upgrade-name-alchemy",    1, React,  bargains::alchemy,    UpgradeAlchemy),
    Medic      => ("upgrade-name-medic",      2, React,  bargains::medic,      UpgradeMedic),
    Glass      => ("upgrade-name-glass",      1, React,  bargains::glass,      UpgradeGlass),
    Overdrive  => ("upgrade-name-overdrive",  1, React,  bargains::overdrive,  UpgradeOverdrive),
    Faust      => ("upgrade-name-faust",      1, React,  bargains::faust,      UpgradeFaust),
}
