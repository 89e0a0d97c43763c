//! Upgrades that answer a catch or a miss.

use bevy::{math::DVec2, prelude::*};

use super::{Upgrade, bricks::touches, kit::Kit};
use crate::{
    levels::CapsuleKind,
    rules::{
        RuleEvent,
        court::{Court, FLOOR, PADDLE_TOP},
        shots::Shot,
        ticks,
    },
};

const SHOT_SPACING: f64 = 24.0;
const GROWTH_PER_CATCH: f64 = 2.0;
const WINGSPAN: f64 = 126.0;
/// A catch is centred within this distance of the middle, for each stack.
const CENTRE: f64 = 10.0;
const BOMB_BALL_TICKS: u32 = ticks(1.5);

pub fn salvo(In(stacks): In<u32>, mut kit: Kit) {
    if kit.catches().is_empty() {
        return;
    }
    for shot in 0..stacks {
        let offset = (f64::from(shot) - f64::from(stacks - 1) / 2.0) * SHOT_SPACING;
        let x = Court::GAME.keep_inside(kit.paddle.muzzle() + offset, 1.0);
        let serial = kit.court.round.next_serial();
        kit.court.commands.spawn(Shot {
            serial,
            position: DVec2::new(x, PADDLE_TOP),
            is_drill: false,
        });
    }
    kit.court.events.write(RuleEvent::ShotFired);
}

/// Its charge is how much it has added during this life, which GLASS allows for.
pub fn wings(In(stacks): In<u32>, mut kit: Kit) {
    let (width, growth) = (kit.paddle.own_width(), GROWTH_PER_CATCH * f64::from(stacks));
    if !kit.catches().is_empty() && width < WINGSPAN {
        kit.paddle.resize((width + growth).min(WINGSPAN));
        let added = kit.charge(Upgrade::Wings);
        *added = added.saturating_add(growth as u32);
    }
    if kit.balls.is_empty() {
        *kit.charge(Upgrade::Wings) = 0;
    }
}

/// It is spent only when no capsule's floor was there to do the work.
pub fn net(In(stacks): In<u32>, mut kit: Kit) {
    let is_alone = !kit.effects.has_time(CapsuleKind::Floor);
    let saves = kit.wall_hits().into_iter().filter(|at| is_alone && touches(at.y, FLOOR)).count();
    let spent = kit.charge(Upgrade::Net);
    *spent = spent.saturating_add(saves as u32);
    if *spent < stacks {
        kit.sustain(CapsuleKind::Floor);
    }
}

pub fn sweet_spot(In(stacks): In<u32>, mut kit: Kit) {
    if has_centred_catch(stacks, &kit) {
        kit.effects.lend(CapsuleKind::Explosive, BOMB_BALL_TICKS);
    }
}

pub fn memory(In(stacks): In<u32>, mut kit: Kit) {
    if has_centred_catch(stacks + 1, &kit) {
        let before = *kit.charge(Upgrade::Memory);
        kit.court.round.combo = kit.court.round.combo.saturating_add(before);
    }
    *kit.charge(Upgrade::Memory) = kit.court.round.combo;
}

fn has_centred_catch(stacks: u32, kit: &Kit) -> bool {
    kit.catches().iter().any(|&offset| offset <= CENTRE * f64::from(stacks))
}
