//! What the rules announce. Sound, effects and upgrades react to it.

use bevy::{math::DVec2, prelude::*};

use super::bricks::Brick;
use crate::levels::{CapsuleKind, Cell};

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum RuleEvent {
    /// A court was spawned from a snapshot.
    CourtSpawned,
    Served,
    PaddleHit {
        at: DVec2,
    },
    WallHit {
        at: DVec2,
    },
    /// A brick was struck and came to no harm.
    BrickResisted {
        at: DVec2,
    },
    /// A ball went through a brick. The brick's own event follows.
    BrickPierced,
    BrickCracked {
        brick: Brick,
    },
    BrickBroken {
        brick: Brick,
        points: u32,
        combo: u32,
    },
    BricksGrew,
    Exploded {
        cell: Cell,
    },
    ShotFired,
    CapsuleCaught {
        kind: CapsuleKind,
    },
    /// Progress had stalled, and the player was given drills.
    Handout,
    BallLost,
    LifeLost,
    LifeGained,
    LevelCleared,
}
