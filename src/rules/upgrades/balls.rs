//! Upgrades that add balls, or change their flight.

use bevy::{math::DVec2, prelude::*};

use super::{Upgrade, kit::Kit};
use crate::{
    levels::{CapsuleKind, Nature},
    rules::{RuleEvent, ball::Ball, court, geometry},
};

/// How much of a ball's lean can change in a tick, for each stack.
const TRACTOR_PULL: f64 = 0.008;
/// The tractor reaches balls below this height.
const TRACTOR_TOP: f64 = 250.0;
const BRICKS_PER_SEEK: u32 = 5;

pub fn lance(In(stacks): In<u32>, mut kit: Kit) {
    let (pierced, has_caught) = (kit.count(RuleEvent::BrickPierced), !kit.catches().is_empty());
    let left = kit.charge(Upgrade::Lance);
    *left = if has_caught { stacks } else { left.saturating_sub(pierced) };
    if *left > 0 {
        kit.sustain(CapsuleKind::Energy);
    }
}

pub fn mitosis(In(stacks): In<u32>, mut kit: Kit) {
    let places = kit.events(|event| match event {
        RuleEvent::BrickBroken { brick, combo: 3, points: 1.. } => {
            Some(court::block_of(brick.cell).centre())
        }
        _ => None,
    });
    places.repeat(stacks as usize).into_iter().for_each(|place| kit.add_ball(Some(place)));
}

pub fn twins(In(stacks): In<u32>, mut kit: Kit) {
    if kit.count(RuleEvent::Served) > 0 && kit.balls.iter().len() == 1 {
        (0..stacks).for_each(|_| kit.add_ball(None));
    }
}

pub fn encore(In(_): In<u32>, mut kit: Kit) {
    let is_gift = |kind: CapsuleKind| kind.row().nature == Nature::Good && kind.row().points == 0;
    for () in kit.events(|event| {
        matches!(event, RuleEvent::CapsuleCaught { kind } if is_gift(kind)).then_some(())
    }) {
        kit.add_ball(None);
    }
}

pub fn tractor(In(stacks): In<u32>, mut kit: Kit) {
    let paddle = kit.paddle.x;
    for mut ball in &mut kit.balls {
        if ball.velocity.y > 0.0 && (TRACTOR_TOP..court::PADDLE_TOP).contains(&ball.position.y) {
            bend(
                &mut ball,
                DVec2::new(paddle, court::PADDLE_TOP),
                TRACTOR_PULL * f64::from(stacks),
            );
        }
    }
}

pub fn homing(In(stacks): In<u32>, mut kit: Kit) {
    for brick in kit.every(BRICKS_PER_SEEK, stacks, Upgrade::Homing) {
        let from = court::block_of(brick.cell).centre();
        let Some(aim) = kit.nearest_target(from).map(|cell| court::block_of(cell).centre()) else {
            return;
        };
        let distance = |ball: &Ball| ball.position.distance(from);
        let balls = kit.balls.iter_mut().sort_by_key::<&Ball, u32>(|ball| ball.serial);
        let nearest = balls.min_by(|a, b| distance(a).total_cmp(&distance(b)));
        if let Some(mut ball) = nearest.filter(|ball| ball.hold.is_none()) {
            ball.velocity.y = ball.velocity.y.copysign(aim.y - ball.position.y);
            bend(&mut ball, aim, f64::INFINITY);
        }
    }
}

fn bend(ball: &mut Ball, toward: DVec2, most: f64) {
    let lean = ball.velocity.normalize().x;
    let wanted = (toward - ball.position).normalize_or_zero().x;
    ball.velocity = geometry::with_lean(ball.velocity, lean + (wanted - lean).clamp(-most, most));
}
