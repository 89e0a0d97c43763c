//! What an upgrade's system has to work with.

use bevy::{ecs::system::SystemParam, math::DVec2, prelude::*};

use super::{ThisTick, Upgrade};
use crate::{
    levels::{CapsuleKind, Cell},
    rules::{
        RuleEvent,
        ball::Ball,
        bricks::{Brick, Bricks},
        court,
        dice::Dice,
        effects::Effects,
        paddle::Paddle,
    },
};

/// Upgrades add no ball past this many.
const MOST_BALLS: usize = 12;
const WIDEST_NEW_LEAN: f64 = 0.7;
/// An effect that is lent in each tick needs to outlast that tick's count-down.
const ONE_MORE_TICK: u32 = 2;

#[derive(SystemParam)]
pub(super) struct Kit<'w, 's> {
    tick: Res<'w, ThisTick>,
    pub court: Bricks<'w, 's>,
    pub effects: ResMut<'w, Effects>,
    pub dice: ResMut<'w, Dice>,
    pub paddle: Single<'w, 's, &'static mut Paddle>,
    pub balls: Query<'w, 's, &'static mut Ball>,
}

impl Kit<'_, '_> {
    pub fn events<T>(&self, pick: impl Fn(RuleEvent) -> Option<T>) -> Vec<T> {
        self.tick.news().iter().copied().filter_map(pick).collect()
    }

    /// How often this happened.
    pub fn count(&self, event: RuleEvent) -> u32 {
        self.tick.news().iter().filter(|&&other| other == event).count() as u32
    }

    /// The bricks that were broken for points.
    pub fn broken(&self) -> Vec<Brick> {
        self.events(|event| match event {
            RuleEvent::BrickBroken { brick, points: 1.., .. } => Some(brick),
            _ => None,
        })
    }

    /// How far from the paddle's centre each catch was.
    pub fn catches(&self) -> Vec<f64> {
        self.events(|event| match event {
            RuleEvent::PaddleHit { at } => Some((at.x - self.paddle.x).abs()),
            _ => None,
        })
    }

    pub fn wall_hits(&self) -> Vec<DVec2> {
        self.events(|event| if let RuleEvent::WallHit { at } = event { Some(at) } else { None })
    }

    /// A number that an upgrade keeps until the level ends.
    pub fn charge(&mut self, upgrade: Upgrade) -> &mut u32 {
        self.court.round.charges.entry(upgrade).or_default()
    }

    /// Those of this tick's broken bricks that complete a count of `period`, each counting `stacks` times.
    pub fn every(&mut self, period: u32, stacks: u32, upgrade: Upgrade) -> Vec<Brick> {
        let mut bricks = self.broken();
        let count = self.charge(upgrade);
        bricks.retain(|_| {
            *count = *count % period + stacks;
            *count >= period
        });
        bricks
    }

    /// Keeps a capsule's effect going through the next tick.
    pub fn sustain(&mut self, kind: CapsuleKind) {
        self.effects.lend(kind, ONE_MORE_TICK);
    }

    /// Adds a rising ball, here or else on the paddle.
    pub fn add_ball(&mut self, place: Option<DVec2>) {
        if self.balls.iter().len() < MOST_BALLS {
            let (serial, lean) =
                (self.court.round.next_serial(), self.dice.within(WIDEST_NEW_LEAN));
            let ball = Ball::from_paddle(serial, &self.paddle, self.court.run.level, lean);
            self.court.commands.spawn(Ball { position: place.unwrap_or(ball.position), ..ball });
        }
    }

    pub fn nearest_target(&self, point: DVec2) -> Option<Cell> {
        let distance = |cell: &Cell| court::block_of(*cell).centre().distance_squared(point);
        self.court.grid.target_cells().min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }
}
