//! The table of capsules. The level reader, the rules, the view, the editor and HELP all read it.

use serde::{Deserialize, Serialize};

use super::kind_table::kind_table;
use crate::app::{
    Phrase,
    SpriteId::{self, *},
};
use Nature::*;
use Pickup::*;

kind_table! {
    /// A kind of capsule: something that falls from a brick, for the paddle to catch.
    CapsuleKind,
    CapsuleInfo { symbol: char, nature, pickup, sprite },
    ExtraBall   => ('b', "capsule-extra-ball",  Good,    AddBall,                       CapsuleBall),
    Life        => ('l', "capsule-extra-life",  Good,    AddLife,                       CapsuleLife),
    Wide        => ('+', "capsule-wide",        Good,    Widen,                         CapsuleWide),
    Sticky      => ('s', "capsule-sticky",      Good,    Timed(Effect::Sticky, 20),     CapsuleSticky),
    Floor       => ('w', "capsule-floor",       Good,    Timed(Effect::Floor, 11),      CapsuleFloor),
    Gun         => ('p', "capsule-gun",         Good,    Timed(Effect::Gun, 5),         CapsuleGun),
    Energy      => ('m', "capsule-energy-ball", Good,    Timed(Effect::Energy, 5),      CapsuleEnergy),
    Explosive   => ('*', "capsule-bomb-ball",   Good,    Timed(Effect::Explosive, 10),  CapsuleExplosive),
    Slow        => ('<', "capsule-slow",        Good,    Timed(Effect::Slow, 20),       CapsuleSlow),
    Magnet      => ('}', "capsule-magnet",      Good,    Timed(Effect::Magnet, 20),     CapsuleMagnet),
    GoldShower  => ('g', "capsule-gold-shower", Good,    Timed(Effect::GoldShower, 20), CapsuleGold),
    Joker       => ('j', "capsule-joker",       Good,    TakeAllFalling,                CapsuleJoker),
    MoreTime    => ('&', "capsule-more-time",   Good,    ProlongEffects,                CapsuleTime),
    Points200   => ('0', "capsule-points",      Good,    Points(200),                   Capsule200),
    Points500   => ('1', "capsule-points",      Good,    Points(500),                   Capsule500),
    Points1000  => ('2', "capsule-points",      Good,    Points(1000),                  Capsule1000),
    Points2000  => ('3', "capsule-points",      Good,    Points(2000),                  Capsule2000),
    Points5000  => ('4', "capsule-points",      Good,    Points(5000),                  Capsule5000),
    Points10000 => ('5', "capsule-points",      Good,    Points(10000),                 Capsule10000),
    Mystery     => ('?', "capsule-mystery",     Unknown, AnyOther,                      CapsuleMystery),
    Narrow      => ('-', "capsule-narrow",      Bad,     Narrow,                        CapsuleNarrow),
    Fast        => ('>', "capsule-fast",        Bad,     Timed(Effect::Fast, 20),       CapsuleFast),
    Weak        => ('W', "capsule-weak-ball",   Bad,     Timed(Effect::Weak, 10),       CapsuleWeak),
    Freeze      => ('f', "capsule-freeze",      Bad,     Timed(Effect::Freeze, 1),      CapsuleFreeze),
    Darkness    => ('d', "capsule-darkness",    Bad,     Timed(Effect::Darkness, 20),   CapsuleDark),
    Chaos       => ('c', "capsule-chaos",       Bad,     Timed(Effect::Chaos, 10),      CapsuleChaos),
    Ghost       => ('~', "capsule-ghost",       Bad,     Timed(Effect::Ghost, 20),      CapsuleGhost),
    BadMagnet   => ('{', "capsule-bad-magnet",  Bad,     Timed(Effect::BadMagnet, 20),  CapsuleBadMagnet),
    Cancel      => ('!', "capsule-cancel",      Bad,     EndEffects,                    CapsuleCancel),
}

/// One row of the table.
pub struct CapsuleInfo {
    /// Its character in a level's text.
    pub symbol: char,
    pub nature: Nature,
    pub pickup: Pickup,
    pub sprite: SpriteId,
}

/// Whether a capsule helps the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nature {
    Good,
    Bad,
    Unknown,
}

/// What happens when a capsule is caught. `rules/powers/pickups.rs` carries each of these out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pickup {
    Points(u32),
    /// Switches an effect on for this many seconds.
    Timed(Effect, u32),
    AddBall,
    AddLife,
    Widen,
    Narrow,
    /// Removes all falling capsules, and applies each good one twice.
    TakeAllFalling,
    ProlongEffects,
    EndEffects,
    /// Applies another capsule, picked at random.
    AnyOther,
}

/// A change to the rules that is on or off. A capsule, an upgrade or a skill switches it on, and
/// the rule that it changes asks `effects.has(…)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Effect {
    Sticky,
    Floor,
    Gun,
    Energy,
    Explosive,
    Slow,
    Magnet,
    GoldShower,
    Fast,
    Weak,
    Freeze,
    Darkness,
    Chaos,
    Ghost,
    BadMagnet,
    /// Only skills switch these two on.
    SlowTime,
    Pull,
}

impl Effect {
    /// Catching a capsule with an effect ends the other effects in its group.
    pub const RIVALS: &[&[Self]] = &[
        &[Self::Energy, Self::Explosive, Self::Weak],
        &[Self::Slow, Self::Fast],
        &[Self::Magnet, Self::BadMagnet],
    ];
}

impl CapsuleKind {
    /// Its line in HELP. Kinds with the same line share one entry there.
    pub fn help(self) -> Phrase {
        Phrase::new(self.help_key())
    }

    /// The points that catching it gives, which is 0 for most kinds.
    pub fn points(self) -> u32 {
        if let Points(points) = self.info().pickup { points } else { 0 }
    }

    /// The effect that it switches on and its seconds, or `None` for a capsule that acts once.
    pub fn timed_effect(self) -> Option<(Effect, u32)> {
        match self.info().pickup {
            Timed(effect, seconds) => Some((effect, seconds)),
            _ => None,
        }
    }

    pub fn is_good(self) -> bool {
        self.info().nature == Good
    }

    pub fn is_bad(self) -> bool {
        self.info().nature == Bad
    }
}
