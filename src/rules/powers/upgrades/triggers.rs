//! What can set an upgrade off.

use bevy::math::DVec2;

use super::{Upgrade, actions::Action, turns::Turn};
use crate::{
    levels::Effect,
    rules::{
        RuleEvent, TICK_SECONDS, TICKS_PER_SECOND,
        court::{Court, Player},
        extras::Body,
        pieces::{Ball, Brick, DamageSource, Force},
    },
};

/// A catch is on the edge if it is outside this share of the paddle, in per cent.
const INSIDE_THE_EDGES: u32 = 60;
/// How far above the paddles a falling ball counts as approaching.
const APPROACH_HEIGHT: f64 = 70.0;

/// Something that happens in a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trigger {
    Tick,
    Second,
    /// A second in which the floor is up.
    FloorSecond,
    /// A level's first serve.
    LevelStart,
    /// The only ball is launched.
    Serve,
    Catch,
    /// A catch in the middle so many per cent of the paddle.
    CentredCatch(u32),
    EdgeCatch,
    /// A falling ball comes near the paddles.
    Approach,
    /// A ball passes the end of its paddle, no further off than this.
    NearMiss(u32),
    BallLost,
    /// Anything but a drill breaks a brick.
    AnyBrick,
    /// The same, for a brick that takes several hits.
    ToughBrick,
    /// A ball breaks a brick. Upgrades that damage bricks use this, so that they do not feed each
    /// other until the whole level goes at once.
    BallBrick,
    BallCrack,
    Pierce,
    ShotHit,
    Explosion,
    /// A combo reaches this length.
    Combo(u32),
    Ceiling,
    Side,
    CeilingOrSide,
    /// A ball bounces off the floor.
    FloorBounce,
    /// The same, while no capsule or skill keeps the floor up.
    OwnFloorBounce,
    /// A ball hits a foe or a boss.
    FoeHit,
    /// A foe is beaten for points, or a boss is wounded for points.
    FoeBeaten,
    SkillUsed,
    /// A good capsule is caught, other than one that gives points.
    PowerCapsule,
    PointsCapsule,
}

/// One time that a trigger happened.
#[derive(Clone, Copy)]
pub struct Cause {
    /// The upgrade that answers it.
    pub upgrade: Upgrade,
    pub at: DVec2,
    /// Whose doing it was. What is nobody's counts as the first player's.
    pub player: Player,
    /// The brick that it happened to, and the points which that paid.
    pub brick: Option<Brick>,
    pub points: u32,
}

impl Trigger {
    /// Whether it happens often enough to be of use, in a build that has these actions.
    pub(super) fn can_happen_with(self, actions: &[Action]) -> bool {
        use Action::*;
        let is_needed: fn(&Action) -> bool = match self {
            Self::ShotHit => |it| matches!(it, Shoot(_) | Shrapnel(_) | Arm(Effect::Gun, _)),
            Self::FloorSecond => |it| matches!(it, Hold(Effect::Floor) | Arm(Effect::Floor, _)),
            Self::Explosion => |it| {
                matches!(
                    it,
                    Explode | Mine(_) | Strike(_, _, Force::Explode) | Arm(Effect::Explosive, _)
                )
            },
            _ => return true,
        };
        actions.iter().any(is_needed)
    }
}

impl Turn<'_, '_> {
    /// Each time that a trigger has happened in this tick.
    pub(super) fn causes(&self, when: Trigger, upgrade: Upgrade) -> Vec<Cause> {
        let at_paddle = |player: Player| Cause {
            upgrade,
            at: self.paddle_top(player),
            player,
            brick: None,
            points: 0,
        };
        let once_if = |is_now: bool| Vec::from_iter(is_now.then(|| at_paddle(Player::ONE)));
        let at_ball = |ball: Ball| Cause { at: ball.position, ..at_paddle(ball.player) };
        let is_second = || self.round.ticks % TICKS_PER_SECOND == TICKS_PER_SECOND - 1;
        let court = &*self.court;
        match when {
            Trigger::Tick => once_if(true),
            Trigger::Second => once_if(is_second()),
            Trigger::FloorSecond => once_if(is_second() && self.effects.has(Effect::Floor)),
            Trigger::LevelStart => once_if(self.round.ticks == 0),
            Trigger::Approach => {
                let height = court.paddle_top - APPROACH_HEIGHT * court.pace;
                self.balls_crossing(height).map(at_ball).collect()
            }
            Trigger::NearMiss(distance) => {
                let is_near = |ball: &Ball| {
                    let paddle = self.paddle(ball.player);
                    (ball.position.x - paddle.x).abs() <= paddle.reach(court) + f64::from(distance)
                };
                let too_low_to_catch = court.catch_height() + court.scoop_depth;
                self.balls_crossing(too_low_to_catch).filter(is_near).map(at_ball).collect()
            }
            _ => {
                let answered = self.events.iter().filter(|event| self.is_answered(when, **event));
                answered.map(|&event| self.cause_of(event, at_paddle)).collect()
            }
        }
    }

    /// The balls that have fallen past this y in this tick.
    fn balls_crossing(&self, y: f64) -> impl Iterator<Item = Ball> {
        self.flying_balls().into_iter().filter(move |ball| {
            let fall = ball.effective_velocity(&self.effects, &self.court).y * TICK_SECONDS;
            (y..y + fall).contains(&ball.position.y)
        })
    }

    /// Whether an event is a case of a trigger.
    fn is_answered(&self, when: Trigger, event: RuleEvent) -> bool {
        use {DamageSource as By, RuleEvent as Event, Trigger::*};
        let court = &*self.court;
        let is_within = |per_cent: u32, player: Player, at: DVec2| {
            let paddle = self.paddle(player);
            (at.x - paddle.x).abs() <= paddle.width / 2.0 * f64::from(per_cent) / 100.0
        };
        match (when, event) {
            (Serve, Event::Served { .. }) => self.balls.iter().len() == 1,
            (CentredCatch(share), Event::PaddleHit { player, at }) => is_within(share, player, at),
            (EdgeCatch, Event::PaddleHit { player, at }) => {
                !is_within(INSIDE_THE_EDGES, player, at)
            }
            (AnyBrick, Event::BrickScored { by, .. }) => by.is_earned(),
            (ToughBrick, Event::BrickScored { by, brick, .. }) => {
                by.is_earned() && brick.kind.starting_hits() > 1
            }
            (Combo(length), Event::BrickScored { by, combo, .. }) => {
                by.is_earned() && combo == length
            }
            (Ceiling, Event::WallHit { at }) => touches(at.y, court.ceiling, court),
            (Side, Event::WallHit { at }) => {
                touches(at.x, court.left, court) || touches(at.x, court.right, court)
            }
            (CeilingOrSide, _) => self.is_answered(Ceiling, event) || self.is_answered(Side, event),
            (FloorBounce, Event::WallHit { at }) => touches(at.y, court.floor, court),
            (OwnFloorBounce, _) => {
                self.is_answered(FloorBounce, event) && !self.effects.outlasts_tick(Effect::Floor)
            }
            (FoeHit, Event::Struck { body, by: By::Ball(_), .. }) => body != Body::Belt,
            (PowerCapsule, Event::CapsuleCaught { kind, .. }) => {
                kind.is_good() && kind.points() == 0
            }
            (PointsCapsule, Event::CapsuleCaught { kind, .. }) => kind.points() > 0,
            (Catch, Event::PaddleHit { .. })
            | (BallLost, Event::BallLost { .. })
            | (BallBrick, Event::BrickScored { by: By::Ball(_), .. })
            | (BallCrack, Event::BrickCracked { by: By::Ball(_), .. })
            | (Pierce, Event::BrickPierced { .. })
            | (ShotHit, Event::BrickCracked { by: By::Bullet(_), .. })
            | (ShotHit, Event::BrickScored { by: By::Bullet(_), .. })
            | (Explosion, Event::Exploded { .. })
            | (FoeBeaten, Event::FoeBeaten { points: 1.., .. })
            | (FoeBeaten, Event::BossWounded { points: 1.., .. })
            | (SkillUsed, Event::SkillUsed { .. }) => true,
            _ => false,
        }
    }

    /// Where an event happened, and whose doing it was.
    fn cause_of(&self, event: RuleEvent, at_paddle: impl Fn(Player) -> Cause) -> Cause {
        let by_source = |by: DamageSource| at_paddle(by.player().unwrap_or(Player::ONE));
        let at_brick = |brick: Brick, by: DamageSource| Cause {
            at: self.grid.centre_of(brick.cell, &self.court),
            brick: Some(brick),
            ..by_source(by)
        };
        match event {
            RuleEvent::BrickScored { brick, by, points, .. } => {
                Cause { points, ..at_brick(brick, by) }
            }
            RuleEvent::BrickCracked { brick, by } => at_brick(brick, by),
            RuleEvent::Exploded { cell } => {
                Cause { at: self.grid.centre_of(cell, &self.court), ..at_paddle(Player::ONE) }
            }
            RuleEvent::Struck { at, by, .. }
            | RuleEvent::FoeBeaten { at, by, .. }
            | RuleEvent::BossWounded { at, by, .. } => Cause { at, ..by_source(by) },
            RuleEvent::PaddleHit { player, at } => Cause { at, ..at_paddle(player) },
            RuleEvent::WallHit { at } | RuleEvent::BrickPierced { at } => {
                Cause { at, ..at_paddle(Player::ONE) }
            }
            RuleEvent::Served { player }
            | RuleEvent::BallLost { player }
            | RuleEvent::SkillUsed { player, .. }
            | RuleEvent::CapsuleCaught { player, .. } => at_paddle(player),
            _ => at_paddle(Player::ONE),
        }
    }
}

/// Whether a ball is touching a wall. Both are given by their x, or both by their y.
fn touches(ball: f64, wall: f64, court: &Court) -> bool {
    const ROUNDING: f64 = 1e-3;
    (ball - wall).abs() <= court.ball_radius + ROUNDING
}
