//! When saucers shoot, and when icicles fall.

use bevy::prelude::*;
use itertools::Itertools;

use super::Foe;
use crate::{
    levels::FoeKind,
    rules::{
        RuleEvent,
        court::Court,
        extras::{
            Arena, AttackKind,
            attacks::{Attacker, WIND_UP_TICKS},
        },
        physics::Block,
        pieces::{BrickGrid, Paddles},
        ticks,
    },
};

/// A foe does not attack again before this.
const CALM_TICKS: u32 = ticks(4.0);

/// A saucer shoots whenever it may. An icicle falls when a paddle is under it with nothing between.
pub fn attack(
    court: Res<Court>,
    grid: Res<BrickGrid>,
    arena: Res<Arena>,
    paddles: Paddles,
    mut foes: Query<&mut Foe>,
    mut attacker: Attacker,
) {
    for mut foe in foes.iter_mut().filter(|foe| !foe.is_away()).sorted_by_key(|foe| foe.serial) {
        foe.calm_ticks = foe.calm_ticks.saturating_add(1);
        if foe.calm_ticks < CALM_TICKS || !attacker.is_free() {
            continue;
        }
        let at = foe.block(&court).centre();
        let is_over_paddle = || {
            let paddle = paddles.nearest_to(at.x);
            let way_down = Block { min: at, max: at.with_y(court.paddle_top) };
            (paddle.x - at.x).abs() < paddle.width / 2.0
                && grid.bricks_in(way_down, &court).next().is_none()
                && arena.boss_trunk().is_none_or(|trunk| !trunk.block.spans(at.x))
        };
        match foe.kind {
            FoeKind::Saucer => {
                attacker.aim_at_paddle(AttackKind::Bolt, at);
                foe.calm_ticks = 0;
            }
            FoeKind::Icicle if is_over_paddle() => {
                attacker.drop_icicle(at, 0);
                foe.go_away();
            }
            _ => {}
        }
    }
}

/// An icicle that was hit in this tick falls at once.
pub fn knock_down_icicles(mut attacker: Attacker) {
    for index in 0..attacker.events.len() {
        if let RuleEvent::FoeBeaten { kind: FoeKind::Icicle, at, .. } = attacker.events[index] {
            attacker.drop_icicle(at, WIND_UP_TICKS);
        }
    }
}
