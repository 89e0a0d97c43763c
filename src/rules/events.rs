//! What the rules announce. Later systems of the same tick read it, and then the view and audio do.

use bevy::{math::DVec2, prelude::*};

use super::{
    court::Player,
    extras::Body,
    pieces::{Brick, DamageSource, Force},
    powers::{Skill, Upgrade},
};
use crate::levels::{BossKind, CapsuleKind, Cell, FoeKind};

/// Something that happened in a tick. A `player` is the one whose paddle, ball or shot it was.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum RuleEvent {
    Served {
        player: Player,
    },
    PaddleHit {
        player: Player,
        at: DVec2,
    },
    /// A ball bounced off a side, the ceiling or the floor.
    WallHit {
        at: DVec2,
    },
    /// A brick or a boss was struck and took no damage.
    BrickResisted {
        at: DVec2,
    },
    /// A ball went through a brick. That brick's `BrickBroken` follows.
    BrickPierced {
        at: DVec2,
    },
    BrickCracked {
        brick: Brick,
        by: DamageSource,
    },
    BrickBroken {
        brick: Brick,
        by: DamageSource,
        force: Force,
    },
    /// Follows each `BrickBroken`, with the points that it paid, which may be 0.
    BrickScored {
        brick: Brick,
        by: DamageSource,
        points: u32,
        combo: u32,
    },
    /// A catch has ended a combo of this many bricks.
    ComboEnded {
        length: u32,
    },
    BricksGrew,
    Exploded {
        cell: Cell,
    },
    ShotFired {
        player: Player,
    },
    CapsuleCaught {
        player: Player,
        kind: CapsuleKind,
    },
    /// A ball with this lean hit a brick of the moving group with this index.
    GroupPushed {
        group: usize,
        push: f64,
    },
    /// Something hit a belt, a foe or a boss. What that did follows.
    Struck {
        body: Body,
        at: DVec2,
        by: DamageSource,
    },
    FoeHurt {
        at: DVec2,
    },
    FoeBeaten {
        kind: FoeKind,
        at: DVec2,
        by: DamageSource,
        points: u32,
    },
    AttackBegan,
    /// One of the next two follows for each paddle that was on its spot.
    AttackLanded {
        at: DVec2,
    },
    PaddleChipped {
        player: Player,
    },
    AttackBlocked {
        player: Player,
    },
    /// A boss has begun a phase.
    BossRoared,
    BossOpened,
    LimbLost {
        at: DVec2,
    },
    BossWounded {
        at: DVec2,
        by: DamageSource,
        points: u32,
    },
    /// A dying boss has burst. The level ends a moment later.
    BossShattered {
        kind: BossKind,
        at: DVec2,
    },
    SkillReady {
        player: Player,
        skill: Skill,
    },
    SkillUsed {
        player: Player,
        skill: Skill,
    },
    /// What happened at `from` has made an upgrade act at `to`.
    UpgradeFired {
        upgrade: Upgrade,
        from: DVec2,
        to: DVec2,
    },
    /// Progress had stalled, and drills were handed out.
    Handout,
    BallLost {
        player: Player,
    },
    LifeLost,
    LifeGained,
    LevelCleared,
}

/// The events of the tick that is running, in order. It is empty between ticks.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct TickEvents(Vec<RuleEvent>);

/// A run condition. Most ticks have no event, and skip the systems that only answer one.
pub fn has_events(events: Res<TickEvents>) -> bool {
    !events.is_empty()
}

/// The last system of every tick. It sends the tick's events to the rest of the game as messages.
pub fn publish_events(mut events: ResMut<TickEvents>, mut messages: MessageWriter<RuleEvent>) {
    messages.write_batch(events.drain(..));
}
