//! Upgrades that respond to a catch or a miss.

use bevy::{math::DVec2, prelude::*};

use super::{UpgradeContext, context::touches_wall};
use crate::{
    levels::Effect,
    rules::{
        RuleEvent, TickEvents,
        court::{Court, Round},
        pieces::{Ball, Paddle, Paddles, Shot},
        powers::{Effects, Upgrade, UpgradeCounters},
        ticks,
    },
};

const SHOT_SPACING: f64 = 24.0;
const GROWTH_PER_CATCH: u32 = 2;
const WIDEST_WINGS: f64 = 126.0;
/// A catch is centred if it is within this distance of the paddle's centre, for each stack.
const CENTRE_PER_STACK: f64 = 10.0;
const BOMB_BALL_TICKS: u32 = ticks(1.5);

/// A paddle that catches a ball fires one bullet for each stack, side by side.
pub fn salvo(
    In(context): In<UpgradeContext>,
    mut commands: Commands,
    court: Res<Court>,
    paddles: Paddles,
    mut round: ResMut<Round>,
    mut events: ResMut<TickEvents>,
) {
    for paddle in paddles.in_order().filter(|paddle| context.has_catch_by(paddle.player)) {
        let player = paddle.player;
        let middle_index = f64::from(context.stacks - 1) / 2.0;
        for index in 0..context.stacks {
            let offset = (f64::from(index) - middle_index) * SHOT_SPACING;
            let x = court.keep_inside(paddle.muzzle(&court) + offset, 1.0);
            let position = DVec2::new(x, court.paddle_top);
            commands.spawn(Shot { serial: round.next_serial(), player, position, is_drill: false });
        }
        events.push(RuleEvent::ShotFired { player });
    }
}

/// A paddle that catches a ball grows. The counter holds the growth during this life, which GLASS
/// allows for.
pub fn wings(
    In(context): In<UpgradeContext>,
    court: Res<Court>,
    balls: Query<(), With<Ball>>,
    mut paddles: Query<&mut Paddle>,
    mut counters: ResMut<UpgradeCounters>,
) {
    let growth = GROWTH_PER_CATCH * context.stacks;
    let total_growth = counters.of(Upgrade::Wings);
    for mut paddle in &mut paddles {
        let width = paddle.own_width(&court);
        if context.has_catch_by(paddle.player) && width < WIDEST_WINGS {
            paddle.resize((width + f64::from(growth)).min(WIDEST_WINGS), &court);
            *total_growth = total_growth.saturating_add(growth);
        }
    }
    if balls.is_empty() {
        *total_growth = 0;
    }
}

/// The floor saves one ball in each level, for each stack. The counter holds the saves so far.
/// A save does not count while a capsule's floor is there too.
pub fn net(
    In(context): In<UpgradeContext>,
    court: Res<Court>,
    mut counters: ResMut<UpgradeCounters>,
    mut effects: ResMut<Effects>,
) {
    let saves = counters.of(Upgrade::Net);
    if !effects.outlasts_tick(Effect::Floor) {
        let floor_hits =
            context.wall_hits().filter(|ball| touches_wall(ball.y, court.floor, &court));
        *saves = saves.saturating_add(floor_hits.count() as u32);
    }
    if *saves < context.stacks {
        effects.grant(Effect::Floor);
    }
}

/// A centred catch makes the balls explosive for a moment.
pub fn sweet_spot(In(context): In<UpgradeContext>, paddles: Paddles, mut effects: ResMut<Effects>) {
    if has_catch_within(CENTRE_PER_STACK * f64::from(context.stacks), &context, &paddles) {
        effects.keep_for(Effect::Explosive, BOMB_BALL_TICKS);
    }
}

/// A centred catch gives back the combo that it ended. The counter holds the last tick's combo.
pub fn memory(
    In(context): In<UpgradeContext>,
    paddles: Paddles,
    effects: Res<Effects>,
    mut counters: ResMut<UpgradeCounters>,
    mut round: ResMut<Round>,
) {
    let last_combo = counters.of(Upgrade::Memory);
    // While time is slow, a catch ends no combo.
    if !effects.has(Effect::SlowTime)
        && has_catch_within(CENTRE_PER_STACK * f64::from(context.stacks + 1), &context, &paddles)
    {
        round.combo = round.combo.saturating_add(*last_combo);
    }
    *last_combo = round.combo;
}

/// Whether a ball was caught within this distance of its paddle's centre.
fn has_catch_within(distance: f64, context: &UpgradeContext, paddles: &Paddles) -> bool {
    context.catches().any(|(player, ball)| (ball.x - paddles.of(player).x).abs() <= distance)
}
