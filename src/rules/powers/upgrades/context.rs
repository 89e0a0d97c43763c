//! What an upgrade's system is told at its turn.

use bevy::math::DVec2;

use crate::rules::{
    RuleEvent,
    court::{Court, Player},
    pieces::{Brick, DamageSource},
    powers::{Upgrade, UpgradeCounters},
};

/// The input of an upgrade's system. For anything else, the system asks Bevy as usual.
pub struct UpgradeContext {
    pub upgrade: Upgrade,
    /// How many times it has been taken, which is at least 1.
    pub stacks: u32,
    /// The events of this tick that it has not been told of yet.
    pub events: Vec<RuleEvent>,
}

impl UpgradeContext {
    /// This upgrade, as the dealer of damage.
    pub fn source(&self) -> DamageSource {
        DamageSource::Upgrade(self.upgrade)
    }

    /// The bricks that broke, except those that drills broke.
    pub fn broken_bricks(&self) -> impl Iterator<Item = Brick> {
        self.events.iter().filter_map(|event| match *event {
            RuleEvent::BrickBroken { brick, by, .. } if by.is_earned() => Some(brick),
            _ => None,
        })
    }

    /// Counts the broken bricks through the level, and returns every `nth` of them. With two stacks
    /// each brick counts twice, so they come twice as often.
    pub fn every_nth_brick(&self, nth: u32, counters: &mut UpgradeCounters) -> Vec<Brick> {
        let count = counters.of(self.upgrade);
        let mut bricks = Vec::new();
        for brick in self.broken_bricks() {
            *count = *count % nth + self.stacks;
            if *count >= nth {
                bricks.push(brick);
            }
        }
        bricks
    }

    /// Each touch of a ball on a paddle: whose paddle it was, and where the ball was.
    pub fn catches(&self) -> impl Iterator<Item = (Player, DVec2)> {
        self.events.iter().filter_map(|event| match *event {
            RuleEvent::PaddleHit { player, at } => Some((player, at)),
            _ => None,
        })
    }

    pub fn has_catch(&self) -> bool {
        self.catches().next().is_some()
    }

    pub fn has_catch_by(&self, player: Player) -> bool {
        self.catches().any(|(catcher, _)| catcher == player)
    }

    /// Where balls were as they bounced off a side, the ceiling or the floor.
    pub fn wall_hits(&self) -> impl Iterator<Item = DVec2> {
        self.events.iter().filter_map(|event| match *event {
            RuleEvent::WallHit { at } => Some(at),
            _ => None,
        })
    }

    /// How many of the events pass this test.
    pub fn count(&self, test: fn(&RuleEvent) -> bool) -> u32 {
        self.events.iter().filter(|event| test(event)).count() as u32
    }
}

/// Whether a ball is touching a wall. Both are given by their x, or both by their y.
pub fn touches_wall(ball: f64, wall: f64, court: &Court) -> bool {
    const ROUNDING: f64 = 1e-3;
    (ball - wall).abs() <= court.ball_radius + ROUNDING
}
