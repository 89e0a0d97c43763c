//! The table of capsules. The level reader, the rules, the view, the editor and HELP all read it.

use serde::{Deserialize, Serialize};

use super::kind_table::kind_table;
use crate::app::SpriteId::{self, *};
use Nature::*;
use Pickup::*;

kind_table! {
    /// A kind of capsule: something that falls from a brick, for the paddle to catch.
    CapsuleKind,
    CapsuleInfo { symbol, name, nature, pickup, sprite, help },
    ExtraBall   => ('b', "EXTRA BALL",  Good,    AddBall,                       CapsuleBall,      "One more ball."),
    Life        => ('l', "EXTRA LIFE",  Good,    AddLife,                       CapsuleLife,      "One more heart."),
    Wide        => ('+', "WIDE",        Good,    Widen,                         CapsuleWide,      "A wider paddle."),
    Sticky      => ('s', "STICKY",      Good,    Timed(Effect::Sticky, 20),     CapsuleSticky,    "The paddle holds each ball."),
    Floor       => ('w', "FLOOR",       Good,    Timed(Effect::Floor, 11),      CapsuleFloor,     "No ball can fall out."),
    Gun         => ('p', "GUN",         Good,    Timed(Effect::Gun, 5),         CapsuleGun,       "Hold the serve button to fire."),
    Energy      => ('m', "ENERGY BALL", Good,    Timed(Effect::Energy, 5),      CapsuleEnergy,    "Cuts through all but walls."),
    Explosive   => ('*', "BOMB BALL",   Good,    Timed(Effect::Explosive, 10),  CapsuleExplosive, "Each brick it hits blows up."),
    Slow        => ('<', "SLOW",        Good,    Timed(Effect::Slow, 20),       CapsuleSlow,      "Balls fly at their slowest."),
    Magnet      => ('}', "MAGNET",      Good,    Timed(Effect::Magnet, 20),     CapsuleMagnet,    "Draws good capsules to you."),
    GoldShower  => ('g', "GOLD SHOWER", Good,    Timed(Effect::GoldShower, 20), CapsuleGold,      "Every brick drops points."),
    Joker       => ('j', "JOKER",       Good,    TakeAllFalling,                CapsuleJoker,     "Takes good falling ones twice."),
    MoreTime    => ('&', "MORE TIME",   Good,    ProlongEffects,                CapsuleTime,      "Running effects last longer."),
    Points200   => ('0', "POINTS",      Good,    Points(200),                   Capsule200,       POINTS),
    Points500   => ('1', "POINTS",      Good,    Points(500),                   Capsule500,       POINTS),
    Points1000  => ('2', "POINTS",      Good,    Points(1000),                  Capsule1000,      POINTS),
    Points2000  => ('3', "POINTS",      Good,    Points(2000),                  Capsule2000,      POINTS),
    Points5000  => ('4', "POINTS",      Good,    Points(5000),                  Capsule5000,      POINTS),
    Points10000 => ('5', "POINTS",      Good,    Points(10000),                 Capsule10000,     POINTS),
    Mystery     => ('?', "MYSTERY",     Unknown, AnyOther,                      CapsuleMystery,   "Any other, good or bad."),
    Narrow      => ('-', "NARROW",      Bad,     Narrow,                        CapsuleNarrow,    "A narrower paddle."),
    Fast        => ('>', "FAST",        Bad,     Timed(Effect::Fast, 20),       CapsuleFast,      "Balls fly at their fastest."),
    Weak        => ('W', "WEAK BALL",   Bad,     Timed(Effect::Weak, 10),       CapsuleWeak,      "Some hits do no damage."),
    Freeze      => ('f', "FREEZE",      Bad,     Timed(Effect::Freeze, 1),      CapsuleFreeze,    "The paddle cannot move."),
    Darkness    => ('d', "DARKNESS",    Bad,     Timed(Effect::Darkness, 20),   CapsuleDark,      "The bricks are hidden."),
    Chaos       => ('c', "CHAOS",       Bad,     Timed(Effect::Chaos, 10),      CapsuleChaos,     "Balls bounce at random."),
    Ghost       => ('~', "GHOST",       Bad,     Timed(Effect::Ghost, 20),      CapsuleGhost,     "Solid only while you move."),
    BadMagnet   => ('{', "BAD MAGNET",  Bad,     Timed(Effect::BadMagnet, 20),  CapsuleBadMagnet, "Draws bad capsules to you."),
    Cancel      => ('!', "CANCEL",      Bad,     EndEffects,                    CapsuleCancel,    "Ends every running effect."),
}

const POINTS: &str = "As many as it shows.";

/// One row of the table.
pub struct CapsuleInfo {
    /// Its character in a level's text.
    pub symbol: char,
    pub name: &'static str,
    pub nature: Nature,
    pub pickup: Pickup,
    pub sprite: SpriteId,
    /// Its line in HELP.
    pub help: &'static str,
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

/// A change to the rules that is on or off. A capsule or an upgrade switches it on, and the rule
/// that it changes asks `effects.has(…)`.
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
