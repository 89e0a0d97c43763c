//! The bosses. This file has what they share, `fight.rs` runs a fight, and each boss has a file
//! with its row of the table.
//!
//! A boss has a trunk, a weak point and limbs. A hit on the weak point wounds it while that is
//! open, and each boss opens in its own way.

pub mod fight;
mod furnace;
mod kraken;
mod mothership;
mod queen;
mod yeti;

use bevy::{math::DVec2, prelude::*};
use serde::{Deserialize, Serialize};

use super::{
    court::{Court, LevelScoped},
    extras::AttackKind,
    physics::{Block, wave},
};
use crate::{
    app::SpriteId,
    levels::{BossKind, CapsuleKind},
};

pub const PHASES: usize = 3;
const MAX_LIMBS: usize = 6;
/// A boss enters from this far above its place.
const ENTRANCE_HEIGHT: f64 = 260.0;
/// How far it rises and sinks as it goes.
const BOB: f64 = 4.0;
/// How far the weak point reaches into the trunk.
const JOINT: f64 = 2.0;

/// One row of the table. An array has a value for each phase.
pub struct BossInfo {
    /// The trunk's pictures: two at rest, one before an attack, and one when it is beaten.
    pub trunk: [SpriteId; 4],
    /// The weak point's pictures, shut and open. It sits on the trunk's underside, or on its top.
    pub weak_point: [SpriteId; 2],
    is_weak_on_top: bool,
    /// From the ceiling to the trunk's centre.
    depth: f64,
    /// How far it goes to each side, as a share of the court's width.
    range: f64,
    /// The time that it takes to go there and back.
    lap_seconds: [f64; PHASES],
    wounds_per_phase: u32,
    limb_counts: [usize; PHASES],
    limbs: Limbs,
    /// Whether losing a limb is a wound too.
    feels_limbs: bool,
    /// Returns the pieces of the limb with this index: their pictures, and their places from the
    /// trunk's centre.
    limb_pieces: fn(&Pose, usize) -> Vec<(SpriteId, DVec2)>,
    is_open: fn(&Boss, Threats) -> bool,
    attack: AttackKind,
    /// It drops this capsule now and then while it is shut.
    gift: Option<CapsuleKind>,
}

/// What a hit does to a limb.
#[derive(Clone, Copy)]
enum Limbs {
    Unbreakable,
    /// It is gone for this many ticks.
    GrowBack(u32),
    /// It is gone until the next phase.
    StayDown,
}

/// What a boss may be afraid of.
#[derive(Clone, Copy)]
struct Threats {
    has_bomb_ball: bool,
    is_icicle_overhead: bool,
}

impl BossKind {
    pub fn info(self) -> &'static BossInfo {
        match self {
            Self::Kraken => &kraken::INFO,
            Self::Queen => &queen::INFO,
            Self::Furnace => &furnace::INFO,
            Self::Yeti => &yeti::INFO,
            Self::Mothership => &mothership::INFO,
        }
    }

    pub fn full_health(self) -> u32 {
        self.info().wounds_per_phase * PHASES as u32
    }
}

/// The boss on the court. It is despawned at the end of its death.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[require(LevelScoped)]
pub struct Boss {
    pub kind: BossKind,
    /// The wounds that it can still take.
    pub health: u32,
    pub stage: Stage,
    /// Ticks since that stage began.
    pub stage_ticks: u32,
    pub is_open: bool,
    pub pose: Pose,
    /// Ticks of fighting in this phase, which time its attacks.
    fight_ticks: u32,
    attacks_due: u32,
    /// For each limb, the ticks until it grows again.
    limbs_down: [u32; MAX_LIMBS],
}

/// What a boss is doing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Stage {
    Entering,
    /// It begins a phase.
    Roaring,
    Fighting,
    /// It has just been wounded.
    Reeling,
    Dying,
    /// It has burst, and its pieces are still falling.
    Gone,
}

/// All that decides where a boss's parts are. It changes only when no ball is in the way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pose {
    /// How many times it has gone there and back.
    pub laps: f64,
    /// How far it has entered, and how far each limb has grown. They go from 0 to 1.
    pub arrival: f64,
    limbs: [f64; MAX_LIMBS],
}

/// One solid piece of a boss.
#[derive(Clone, Copy, Debug)]
pub struct Part {
    pub kind: PartKind,
    pub sprite: SpriteId,
    pub block: Block,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PartKind {
    Trunk,
    WeakPoint,
    Limb(usize),
}

impl Boss {
    pub fn new(kind: BossKind) -> Self {
        Self {
            kind,
            health: kind.full_health(),
            stage: Stage::Entering,
            stage_ticks: 0,
            is_open: false,
            pose: Pose::default(),
            fight_ticks: 0,
            attacks_due: 0,
            limbs_down: [0; MAX_LIMBS],
        }
    }

    pub fn is_beaten(&self) -> bool {
        self.health == 0
    }

    /// Counted from 0.
    pub fn phase(&self) -> usize {
        let wounds = self.kind.full_health() - self.health;
        ((wounds / self.kind.info().wounds_per_phase) as usize).min(PHASES - 1)
    }

    /// The centre of its trunk.
    pub fn centre(&self, court: &Court) -> DVec2 {
        let (info, Pose { laps, arrival, .. }) = (self.kind.info(), self.pose);
        let x = court.middle() + wave(laps) * info.range * court.inner_width();
        let to_come = (1.0 - arrival) * (1.0 - arrival) * ENTRANCE_HEIGHT;
        DVec2::new(x, court.ceiling + info.depth + wave(4.0 * laps) * BOB - to_come)
    }

    /// Its parts, from the back to the front.
    pub fn parts(&self, court: &Court) -> Vec<Part> {
        let (info, centre) = (self.kind.info(), self.centre(court));
        let part = |kind: PartKind, sprite: SpriteId, offset: DVec2| Part {
            kind,
            sprite,
            block: Block::around(centre + offset, sprite.size().as_dvec2()),
        };
        let mut parts = Vec::new();
        if self.stage == Stage::Gone {
            return parts;
        }
        for index in (0..MAX_LIMBS).filter(|&index| self.pose.limbs[index] > 0.0) {
            for (sprite, offset) in (info.limb_pieces)(&self.pose, index) {
                parts.push(part(PartKind::Limb(index), sprite, offset));
            }
        }
        let (trunk, weak_point) = (info.trunk[0], info.weak_point[usize::from(self.is_open)]);
        let distance = f64::from(trunk.size().y + weak_point.size().y) / 2.0 - JOINT;
        let side = if info.is_weak_on_top { DVec2::NEG_Y } else { DVec2::Y };
        parts.push(part(PartKind::Trunk, trunk, DVec2::ZERO));
        parts.push(part(PartKind::WeakPoint, weak_point, side * distance));
        parts
    }

    /// Whether a hit on this part wounds it, while it is fighting.
    pub fn is_hurt_at(&self, part: PartKind) -> bool {
        match part {
            PartKind::Trunk => false,
            PartKind::WeakPoint => self.is_open,
            PartKind::Limb(_) => self.kind.info().feels_limbs,
        }
    }

    pub(super) fn is_valid(&self) -> bool {
        let mut shares = self.pose.limbs.iter().chain([&self.pose.arrival]);
        self.health <= self.kind.full_health()
            && self.is_beaten() == matches!(self.stage, Stage::Dying | Stage::Gone)
            && self.pose.limbs[self.kind.info().limb_counts[PHASES - 1]..]
                .iter()
                .all(|&share| share == 0.0)
            && shares.all(|share| (0.0..=1.0).contains(share))
    }
}
