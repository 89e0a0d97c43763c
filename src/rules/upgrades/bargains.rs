//! Upgrades that deal in capsules, points and lives. The last three have a price.

use bevy::prelude::*;

use super::{Upgrade, kit::Kit};
use crate::{
    levels::{
        CapsuleKind::{self, *},
        Nature,
    },
    rules::{RuleEvent, capsules::Capsule, court, ticks},
};

const BRICKS_PER_GIFT: u32 = 10;
const GIFTS: [CapsuleKind; 6] = [ExtraBall, Wide, Floor, Gun, Explosive, Points2000];
const BRICKS_PER_LIFE: u32 = 50;
const GLASS_WIDTH: f64 = 58.0;
/// The widest that WINGS can make a paddle of glass.
const GLASS_WINGSPAN: f64 = 108.0;
const GOLD_TICKS: u32 = ticks(15.0);
const POINTS_PER_FAST_CATCH: u32 = 300;

pub fn prospector(In(stacks): In<u32>, mut kit: Kit) {
    for brick in kit.every(BRICKS_PER_GIFT, stacks, Upgrade::Prospector) {
        let (serial, kind) = (kit.court.round.next_serial(), kit.dice.pick(&GIFTS));
        kit.court.commands.spawn(Capsule {
            serial,
            kind,
            position: court::block_of(brick.cell).centre(),
        });
    }
}

pub fn alchemy(In(_): In<u32>, mut falling: Query<&mut Capsule>) {
    for mut capsule in falling.iter_mut().filter(|it| it.kind.row().nature == Nature::Bad) {
        capsule.kind = Points2000;
    }
}

pub fn medic(In(stacks): In<u32>, mut kit: Kit) {
    for _ in kit.every(BRICKS_PER_LIFE, stacks, Upgrade::Medic) {
        let court = &mut kit.court;
        court.run.gain_life(&mut court.events);
    }
}

pub fn glass(In(_): In<u32>, mut kit: Kit) {
    for points in kit.events(|event| match event {
        RuleEvent::BrickBroken { points, .. } => Some(points),
        _ => None,
    }) {
        kit.court.run.add(points);
    }
    let widest = (GLASS_WIDTH + f64::from(*kit.charge(Upgrade::Wings))).min(GLASS_WINGSPAN);
    let width = kit.paddle.own_width();
    kit.paddle.resize(width.min(widest));
}

/// Only a brick makes the next catch pay, so a rally that gets nowhere earns nothing.
pub fn overdrive(In(_): In<u32>, mut kit: Kit) {
    kit.sustain(Fast);
    if !kit.broken().is_empty() {
        *kit.charge(Upgrade::Overdrive) = POINTS_PER_FAST_CATCH;
    }
    if !kit.catches().is_empty() {
        let points = std::mem::take(kit.charge(Upgrade::Overdrive));
        kit.court.run.add(points);
    }
}

/// There is no deal for the last life.
pub fn faust(In(_): In<u32>, mut kit: Kit) {
    if kit.court.round.ticks == 0 && kit.court.run.lives > 1 {
        kit.court.run.lives -= 1;
        kit.effects.lend(GoldShower, GOLD_TICKS);
    }
}
