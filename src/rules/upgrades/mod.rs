//! The gauntlet's upgrades. Each is a row of the table and one small system, which runs late in a
//! tick, is told its number of stacks, and answers what has happened in that tick.

mod balls;
mod bargains;
mod bricks;
mod hearing;
mod kit;
mod paddle;

use bevy::{
    ecs::{schedule::ScheduleConfigs, system::ScheduleSystem},
    prelude::*,
};
use serde::{Deserialize, Serialize};

pub(super) use hearing::{ThisTick, start_listening};

use super::{RuleEvent, effects::Effects};

pub struct UpgradeRow {
    pub name: &'static str,
    pub most_stacks: u32,
    stage: Stage,
    pub help: &'static str,
}

/// When in a tick an upgrade has its turn.
#[derive(Clone, Copy, PartialEq)]
enum Stage {
    /// It harms bricks for a reason of its own.
    Strike,
    /// It harms bricks because others broke.
    Spread,
    /// It harms none, and comes last, so that it knows of every broken brick.
    Answer,
}

/// Those that spread have two turns, so that each can answer what the others did.
const STAGES: [Stage; 4] = [Stage::Strike, Stage::Spread, Stage::Spread, Stage::Answer];

macro_rules! upgrades {
    ($($variant:ident => ($name:literal, $most_stacks:literal, $stage:ident, $help:literal, $system:path),)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        pub enum Upgrade {
            $($variant),*
        }

        impl Upgrade {
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            pub fn row(self) -> &'static UpgradeRow {
                &[$(UpgradeRow { name: $name, most_stacks: $most_stacks, stage: Stage::$stage, help: $help }),*][self as usize]
            }

            fn system(self) -> ScheduleConfigs<ScheduleSystem> {
                match self {
                    $(Self::$variant => begin_turn(self).pipe($system).run_if(is_held(self))),*
                }
            }
        }
    };
}

upgrades! {
    // Name, most stacks, stage, help, system.
    Lance      => ("LANCE",      3, Answer, "After a catch, pierce the first brick.",  balls::lance),
    Mitosis    => ("MITOSIS",    2, Answer, "A combo of three splits the ball.",       balls::mitosis),
    Twins      => ("TWINS",      2, Answer, "Each serve is joined by another ball.",   balls::twins),
    Tractor    => ("TRACTOR",    2, Answer, "Falling balls bend to your paddle.",      balls::tractor),
    Homing     => ("HOMING",     2, Answer, "At every fifth brick, seek another.",     balls::homing),
    Encore     => ("ENCORE",     1, Answer, "Good capsules, not points, add a ball.",  balls::encore),
    Conductor  => ("CONDUCTOR",  3, Spread, "A broken brick strikes a neighbour.",     bricks::conductor),
    Kinship    => ("KINSHIP",    1, Spread, "A broken brick takes like neighbours.",   bricks::kinship),
    Powder     => ("POWDER",     3, Answer, "Every eighth brick is a bomb.",           bricks::powder),
    Acid       => ("ACID",       2, Strike, "Cracks spread, and bricks crumble.",      bricks::acid),
    Skylight   => ("SKYLIGHT",   2, Strike, "A ceiling hit strikes the top bricks.",   bricks::skylight),
    Ricochet   => ("RICOCHET",   2, Strike, "A wall hit strikes the nearest brick.",   bricks::ricochet),
    Martyr     => ("MARTYR",     2, Strike, "A lost ball blows up the lowest bricks.", bricks::martyr),
    Salvo      => ("SALVO",      3, Answer, "Each catch fires a shot.",                paddle::salvo),
    Wings      => ("WINGS",      2, Answer, "Catches widen the paddle, to a limit.",   paddle::wings),
    Net        => ("NET",        3, Answer, "The floor holds once on each level.",     paddle::net),
    SweetSpot  => ("SWEET SPOT", 2, Answer, "A centred catch arms a bomb ball.",       paddle::sweet_spot),
    Memory     => ("MEMORY",     2, Answer, "A centred catch keeps your combo.",       paddle::memory),
    Prospector => ("PROSPECTOR", 3, Answer, "Every tenth brick drops a gift.",         bargains::prospector),
    Alchemy    => ("ALCHEMY",    1, Answer, "Bad capsules turn into points.",          bargains::alchemy),
    Medic      => ("MEDIC",      2, Answer, "A life for each 50 bricks of a level.",   bargains::medic),
    Glass      => ("GLASS",      1, Answer, "Double brick points, a narrow paddle.",   bargains::glass),
    Overdrive  => ("OVERDRIVE",  1, Answer, "Top speed. +300 a catch after a brick.",  bargains::overdrive),
    Faust      => ("FAUST",      1, Answer, "Each level: 15 s of gold, for a life.",   bargains::faust),
}

impl Upgrade {
    pub fn sprite(self) -> String {
        format!("upgrade-{self:?}").to_lowercase()
    }
}

/// A system that gives the upgrade the tick's events, and passes on its number of stacks.
fn begin_turn(
    upgrade: Upgrade,
) -> impl Fn(Res<Effects>, Res<Messages<RuleEvent>>, ResMut<ThisTick>) -> u32 {
    move |effects, messages, mut tick| {
        tick.turn_to(upgrade, &messages);
        effects.stacks(upgrade)
    }
}

fn is_held(upgrade: Upgrade) -> impl Fn(Res<Effects>) -> bool {
    move |effects| effects.stacks(upgrade) > 0
}

/// Stage by stage, in the order of the table. What they spawn appears after the last of them.
pub(super) fn systems() -> ScheduleConfigs<ScheduleSystem> {
    let of_stage = |stage: Stage| Upgrade::ALL.iter().filter(move |it| it.row().stage == stage);
    (STAGES.into_iter().flat_map(of_stage).map(|upgrade| upgrade.system()))
        .reduce(|all, one| (all, one).chain_ignore_deferred())
        .expect("the table has rows")
        .run_if(|effects: Res<Effects>| effects.upgrades().next().is_some())
}
