//! Upgrades that add balls, or change their flight.

use bevy::{ecs::system::SystemParam, math::DVec2, prelude::*};
use itertools::Itertools;

use super::UpgradeContext;
use crate::{
    levels::Effect,
    rules::{
        RuleEvent,
        court::{Court, Dice, Player, Round, Run},
        pieces::{Ball, BrickGrid, Paddles},
        powers::{Effects, Upgrade, UpgradeCounters},
    },
};

/// Upgrades add no ball while there are this many.
const MAX_BALLS: usize = 12;
const WIDEST_NEW_LEAN: f64 = 0.7;
const COMBO_TO_SPLIT: u32 = 3;
/// How much a ball's lean can change in a tick, for each stack.
const TRACTOR_PULL: f64 = 0.008;
/// How far above the paddles the tractor reaches.
const TRACTOR_RANGE: f64 = 80.0;
const BRICKS_PER_SEEK: u32 = 5;

/// After a catch, balls go through one brick for each stack. The counter holds how many are left.
pub fn lance(
    In(context): In<UpgradeContext>,
    mut counters: ResMut<UpgradeCounters>,
    mut effects: ResMut<Effects>,
) {
    let bricks_left = counters.of(Upgrade::Lance);
    if context.has_catch() {
        *bricks_left = context.stacks;
    } else {
        let pierced = context.count(|event| *event == RuleEvent::BrickPierced);
        *bricks_left = bricks_left.saturating_sub(pierced);
    }
    if *bricks_left > 0 {
        effects.grant(Effect::Energy);
    }
}

/// The third brick of a combo lets out a new ball for each stack.
pub fn mitosis(
    In(context): In<UpgradeContext>,
    court: Res<Court>,
    grid: Res<BrickGrid>,
    mut spawner: BallSpawner,
) {
    for _ in 0..context.stacks {
        for event in &context.events {
            if let RuleEvent::BrickScored { brick, by, combo: COMBO_TO_SPLIT, .. } = *event
                && by.is_earned()
            {
                let player = by.player().unwrap_or(Player::ONE);
                spawner.spawn(player, Some(grid.centre_of(brick.cell, &court)));
            }
        }
    }
}

/// Launching the only ball adds another for each stack.
pub fn twins(In(context): In<UpgradeContext>, balls: Query<&Ball>, mut spawner: BallSpawner) {
    let was_served = context.count(|event| matches!(event, RuleEvent::Served { .. })) > 0;
    if was_served && let Ok(only_ball) = balls.single() {
        for _ in 0..context.stacks {
            spawner.spawn(only_ball.player, None);
        }
    }
}

/// Each good capsule adds a ball, unless it is one that gives points.
pub fn encore(In(context): In<UpgradeContext>, mut spawner: BallSpawner) {
    for event in context.events {
        if let RuleEvent::CapsuleCaught { player, kind } = event
            && kind.is_good()
            && kind.points() == 0
        {
            spawner.spawn(player, None);
        }
    }
}

/// Balls that are falling near the paddles bend toward the nearest one.
pub fn tractor(
    In(context): In<UpgradeContext>,
    court: Res<Court>,
    paddles: Paddles,
    mut balls: Query<&mut Ball>,
) {
    let in_range = court.paddle_top - TRACTOR_RANGE * court.pace..court.paddle_top;
    for mut ball in &mut balls {
        if ball.velocity.y > 0.0 && in_range.contains(&ball.position.y) {
            let paddle = DVec2::new(paddles.nearest_to(ball.position.x).x, court.paddle_top);
            ball.bend_toward(paddle, TRACTOR_PULL * f64::from(context.stacks));
        }
    }
}

/// At every fifth brick, the ball nearest to it turns toward the nearest target.
pub fn homing(
    In(context): In<UpgradeContext>,
    court: Res<Court>,
    grid: Res<BrickGrid>,
    mut counters: ResMut<UpgradeCounters>,
    mut balls: Query<&mut Ball>,
) {
    for brick in context.every_nth_brick(BRICKS_PER_SEEK, &mut counters) {
        let broken_at = grid.centre_of(brick.cell, &court);
        let Some(cell) = grid.nearest_target(broken_at, &court) else { return };
        let target = grid.centre_of(cell, &court);

        let distance = |ball: &Ball| ball.position.distance(broken_at);
        let in_order = balls.iter_mut().sorted_by_key(|ball| ball.serial);
        if let Some(mut ball) = in_order.min_by(|a, b| distance(a).total_cmp(&distance(b)))
            && ball.hold.is_none()
        {
            ball.velocity.y = ball.velocity.y.copysign(target.y - ball.position.y);
            ball.bend_toward(target, f64::INFINITY);
        }
    }
}

/// A system parameter for adding balls.
#[derive(SystemParam)]
pub struct BallSpawner<'w, 's> {
    commands: Commands<'w, 's>,
    court: Res<'w, Court>,
    run: Res<'w, Run>,
    paddles: Paddles<'w, 's>,
    balls: Query<'w, 's, (), With<Ball>>,
    round: ResMut<'w, Round>,
    dice: ResMut<'w, Dice>,
}

impl BallSpawner<'_, '_> {
    /// Adds a rising ball for a player, at this position or else on their paddle.
    fn spawn(&mut self, player: Player, position: Option<DVec2>) {
        if self.balls.iter().len() >= MAX_BALLS {
            return;
        }
        let serial = self.round.next_serial();
        let lean = self.dice.within(WIDEST_NEW_LEAN);
        let paddle = self.paddles.of(player);
        let ball = Ball::from_paddle(serial, &paddle, &self.court, self.run.level, lean);
        self.commands.spawn(Ball { position: position.unwrap_or(ball.position), ..ball });
    }
}
