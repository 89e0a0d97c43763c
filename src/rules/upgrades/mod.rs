//! The gauntlet's upgrades. Each is a row of the table and one small system, which runs late in a
//! tick, is told its number of stacks, and answers what has happened in that tick.

mod balls;
mod bargains;
mod bricks;
mod kit;
mod paddle;

use bevy::{
    ecs::{schedule::ScheduleConfigs, system::ScheduleSystem},
    prelude::*,
};
use serde::{Deserialize, Serialize};

pub(super) use kit::{ThisTick, start_listening};

use super::effects::Effects;

pub struct UpgradeRow {
    pub name: &'static str,
    pub most_stacks: u32,
    pub help: &'static str,
}

macro_rules! upgrades {
    ($($variant:ident => ($name:literal, $most_stacks:literal, $help:literal, $system:path),)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        pub enum Upgrade {
            $($variant),*
        }

        impl Upgrade {
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            pub fn row(self) -> &'static UpgradeRow {
                &[$(UpgradeRow { name: $name, most_stacks: $most_stacks, help: $help }),*][self as usize]
            }
        }

        fn each_system() -> Vec<ScheduleConfigs<ScheduleSystem>> {
            vec![$(stacks_of(Upgrade::$variant).pipe($system).run_if(is_held(Upgrade::$variant))),*]
        }
    };
}

upgrades! {
    // Name, most stacks, help, system.
    Lance      => ("LANCE",      3, "After a catch, pierce the first brick.",  balls::lance),
    Mitosis    => ("MITOSIS",    2, "A combo of three splits the ball.",       balls::mitosis),
    Twins      => ("TWINS",      2, "Each serve is joined by another ball.",   balls::twins),
    Tractor    => ("TRACTOR",    2, "Falling balls bend to your paddle.",      balls::tractor),
    Homing     => ("HOMING",     2, "At every fifth brick, seek another.", balls::homing),
    Encore     => ("ENCORE",     1, "Each good capsule also adds a ball.",     balls::encore),
    Conductor  => ("CONDUCTOR",  3, "A broken brick strikes a neighbour.",     bricks::conductor),
    Kinship    => ("KINSHIP",    1, "Like bricks that touch fall together.", bricks::kinship),
    Powder     => ("POWDER",     3, "Every eighth brick is a bomb.",            bricks::powder),
    Acid       => ("ACID",       2, "Cracks spread, and bricks crumble.",   bricks::acid),
    Skylight   => ("SKYLIGHT",   2, "A ceiling hit strikes the top bricks.",   bricks::skylight),
    Ricochet   => ("RICOCHET",   2, "A wall hit strikes the nearest brick.",   bricks::ricochet),
    Martyr     => ("MARTYR",     2, "A lost ball blows up the lowest bricks.", bricks::martyr),
    Salvo      => ("SALVO",      3, "Each catch fires a shot.",                paddle::salvo),
    Wings      => ("WINGS",      2, "Each catch widens the paddle.",           paddle::wings),
    Net        => ("NET",        3, "The floor holds once on each level.",     paddle::net),
    SweetSpot  => ("SWEET SPOT", 2, "A centred catch arms a bomb ball.",       paddle::sweet_spot),
    Memory     => ("MEMORY",     2, "A centred catch keeps your combo.",       paddle::memory),
    Prospector => ("PROSPECTOR", 3, "Every tenth brick drops a gift.",         bargains::prospector),
    Alchemy    => ("ALCHEMY",    1, "Bad capsules turn into points.",          bargains::alchemy),
    Medic      => ("MEDIC",      2, "A life for each 50 bricks of a level.",   bargains::medic),
    Glass      => ("GLASS",      1, "Double brick points, a narrow paddle.",   bargains::glass),
    Overdrive  => ("OVERDRIVE",  1, "Top speed, and each catch pays 300.",     bargains::overdrive),
    Faust      => ("FAUST",      1, "Each level: 15 s of gold, for a life.",    bargains::faust),
}

impl Upgrade {
    pub fn sprite(self) -> String {
        format!("upgrade-{self:?}").to_lowercase()
    }
}

fn stacks_of(upgrade: Upgrade) -> impl Fn(Res<Effects>) -> u32 {
    move |effects| effects.stacks(upgrade)
}

fn is_held(upgrade: Upgrade) -> impl Fn(Res<Effects>) -> bool {
    move |effects| effects.stacks(upgrade) > 0
}

/// In the order of the table. What they spawn appears after the last of them.
pub(super) fn systems() -> ScheduleConfigs<ScheduleSystem> {
    (each_system().into_iter())
        .fold(kit::note_events.into_configs(), |all, one| (all, one).chain_ignore_deferred())
        .run_if(|effects: Res<Effects>| effects.upgrades().next().is_some())
}
