//! Upgrades that deal in capsules, points and lives. The last three have a price.

use bevy::prelude::*;

use super::UpgradeContext;
use crate::{
    levels::{CapsuleKind, Effect},
    rules::{
        RuleEvent, TickEvents,
        court::{Court, Dice, Round, Run},
        pieces::{BrickGrid, Paddle},
        powers::{Capsule, Effects, Upgrade, UpgradeCounters},
        ticks,
    },
};

const BRICKS_PER_GIFT: u32 = 10;
const GIFTS: [CapsuleKind; 6] = [
    CapsuleKind::ExtraBall,
    CapsuleKind::Wide,
    CapsuleKind::Floor,
    CapsuleKind::Gun,
    CapsuleKind::Explosive,
    CapsuleKind::Points2000,
];
const BRICKS_PER_LIFE: u32 = 50;
const GLASS_WIDTH: f64 = 58.0;
/// The widest that WINGS can make a paddle while GLASS is held.
const GLASS_WIDTH_WITH_WINGS: f64 = 108.0;
const POINTS_PER_FAST_CATCH: u32 = 300;
const GOLD_TICKS: u32 = ticks(15.0);

/// Every tenth brick drops a good capsule.
pub fn prospector(
    In(context): In<UpgradeContext>,
    mut commands: Commands,
    grid: Res<BrickGrid>,
    court: Res<Court>,
    mut counters: ResMut<UpgradeCounters>,
    mut round: ResMut<Round>,
    mut dice: ResMut<Dice>,
) {
    for brick in context.every_nth_brick(BRICKS_PER_GIFT, &mut counters) {
        let position = grid.centre_of(brick.cell, &court);
        commands.spawn(Capsule { serial: round.next_serial(), kind: dice.pick(&GIFTS), position });
    }
}

/// Bad capsules turn into points as they fall.
pub fn alchemy(_: In<UpgradeContext>, mut capsules: Query<&mut Capsule>) {
    for mut capsule in &mut capsules {
        if capsule.kind.is_bad() {
            capsule.kind = CapsuleKind::Points2000;
        }
    }
}

/// Every fiftieth brick of a level gives a life.
pub fn medic(
    In(context): In<UpgradeContext>,
    mut counters: ResMut<UpgradeCounters>,
    mut run: ResMut<Run>,
    mut events: ResMut<TickEvents>,
) {
    for _ in context.every_nth_brick(BRICKS_PER_LIFE, &mut counters) {
        run.gain_life(&mut events);
    }
}

/// Each brick pays its points a second time, and the paddles stay narrow.
pub fn glass(
    In(context): In<UpgradeContext>,
    court: Res<Court>,
    mut counters: ResMut<UpgradeCounters>,
    mut run: ResMut<Run>,
    mut paddles: Query<&mut Paddle>,
) {
    for event in context.events {
        if let RuleEvent::BrickScored { points, .. } = event {
            run.add_points(points);
        }
    }
    let added_by_wings = f64::from(*counters.of(Upgrade::Wings));
    let widest = (GLASS_WIDTH + added_by_wings).min(GLASS_WIDTH_WITH_WINGS);
    for mut paddle in &mut paddles {
        let width = paddle.own_width(&court).min(widest);
        paddle.resize(width, &court);
    }
}

/// Balls fly at top speed, and a catch pays points. The counter holds what the next catch will pay.
/// Only a broken brick fills it, so a rally that breaks nothing earns nothing.
pub fn overdrive(
    In(context): In<UpgradeContext>,
    mut counters: ResMut<UpgradeCounters>,
    mut effects: ResMut<Effects>,
    mut run: ResMut<Run>,
) {
    effects.grant(Effect::Fast);
    let points_due = counters.of(Upgrade::Overdrive);
    if context.broken_bricks().next().is_some() {
        *points_due = POINTS_PER_FAST_CATCH;
    }
    if context.has_catch() {
        run.add_points(*points_due);
        *points_due = 0;
    }
}

/// At a level's first serve, trades a life for a gold shower. It never takes the last life.
pub fn faust(
    _: In<UpgradeContext>,
    round: Res<Round>,
    mut run: ResMut<Run>,
    mut effects: ResMut<Effects>,
) {
    if round.ticks == 0 && run.lives > 1 {
        run.lives -= 1;
        effects.keep_for(Effect::GoldShower, GOLD_TICKS);
    }
}
