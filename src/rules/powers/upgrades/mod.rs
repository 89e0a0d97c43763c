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

use crate::app::SpriteId;
use turns::Stage;

/// One row of the table.
pub struct UpgradeInfo {
    pub name: &'static str,
    /// How many times it can be taken.
    pub max_stacks: u32,
    stage: Stage,
    pub sprite: SpriteId,
    /// What its card says.
    pub help: &'static str,
}

/// Declares the enum and its table together, so that no upgrade can lack its system, art or help.
macro_rules! upgrades {
    ($(
        $variant:ident =>
            ($name:literal, $max_stacks:literal, $stage:ident, $system:path, $sprite:ident, $help:literal),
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
                        name: $name,
                        max_stacks: $max_stacks,
                        stage: Stage::$stage,
                        sprite: SpriteId::$sprite,
                        help: $help,
                    }),*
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
    // Name, most stacks, stage, system, sprite, help.
    Lance      => ("LANCE",      3, React,  balls::lance,         UpgradeLance,      "After a catch, pierce the first brick."),
    Mitosis    => ("MITOSIS",    2, React,  balls::mitosis,       UpgradeMitosis,    "A combo of three splits the ball."),
    Twins      => ("TWINS",      2, React,  balls::twins,         UpgradeTwins,      "Each serve is joined by another ball."),
    Tractor    => ("TRACTOR",    2, React,  balls::tractor,       UpgradeTractor,    "Falling balls bend to your paddle."),
    Homing     => ("HOMING",     2, React,  balls::homing,        UpgradeHoming,     "At every fifth brick, seek another."),
    Encore     => ("ENCORE",     1, React,  balls::encore,        UpgradeEncore,     "Good capsules, not points, add a ball."),
    Conductor  => ("CONDUCTOR",  3, Spread, bricks::conductor,    UpgradeConductor,  "A broken brick strikes a neighbour."),
    Kinship    => ("KINSHIP",    1, Spread, bricks::kinship,      UpgradeKinship,    "A broken brick takes like neighbours."),
    Powder     => ("POWDER",     3, React,  bricks::powder,       UpgradePowder,     "Every eighth brick is a bomb."),
    Acid       => ("ACID",       2, Strike, bricks::acid,         UpgradeAcid,       "Cracks spread, and bricks crumble."),
    Skylight   => ("SKYLIGHT",   2, Strike, bricks::skylight,     UpgradeSkylight,   "A ceiling hit strikes the top bricks."),
    Ricochet   => ("RICOCHET",   2, Strike, bricks::ricochet,     UpgradeRicochet,   "A wall hit strikes the nearest brick."),
    Martyr     => ("MARTYR",     2, Strike, bricks::martyr,       UpgradeMartyr,     "A lost ball blows up the lowest bricks."),
    Salvo      => ("SALVO",      3, React,  paddle::salvo,        UpgradeSalvo,      "Each catch fires a shot."),
    Wings      => ("WINGS",      2, React,  paddle::wings,        UpgradeWings,      "Catches widen the paddle, to a limit."),
    Net        => ("NET",        3, React,  paddle::net,          UpgradeNet,        "The floor holds once on each level."),
    SweetSpot  => ("SWEET SPOT", 2, React,  paddle::sweet_spot,   UpgradeSweetspot,  "A centred catch arms a bomb ball."),
    Memory     => ("MEMORY",     2, React,  paddle::memory,       UpgradeMemory,     "A centred catch keeps your combo."),
    Prospector => ("PROSPECTOR", 3, React,  bargains::prospector, UpgradeProspector, "Every tenth brick drops a gift."),
    Alchemy    => ("ALCHEMY",    1, React,  bargains::alchemy,    UpgradeAlchemy,    "Bad capsules turn into points."),
    Medic      => ("MEDIC",      2, React,  bargains::medic,      UpgradeMedic,      "A life for each 50 bricks of a level."),
    Glass      => ("GLASS",      1, React,  bargains::glass,      UpgradeGlass,      "Double brick points, a narrow paddle."),
    Overdrive  => ("OVERDRIVE",  1, React,  bargains::overdrive,  UpgradeOverdrive,  "Top speed. +300 a catch after a brick."),
    Faust      => ("FAUST",      1, React,  bargains::faust,      UpgradeFaust,      "Each level: 15 s of gold, for a life."),
}
