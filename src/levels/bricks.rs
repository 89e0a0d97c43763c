//! The table of bricks. The level reader, the rules, the view, the editor and HELP all read it.

use super::kind_table::kind_table;
use crate::{
    app::{
        Phrase,
        SpriteId::{self, *},
    },
    phrase,
};
use Behaviour::*;
use Toughness::*;

kind_table! {
    /// A kind of brick.
    BrickKind,
    BrickInfo { symbol: char, toughness, behaviour, points, sprites },
    Red      => ('d', "brick-plain",   Hits(1),        Plain,    100,  &[BrickRed]),
    Orange   => ('e', "brick-plain",   Hits(1),        Plain,    100,  &[BrickOrange]),
    Yellow   => ('f', "brick-plain",   Hits(1),        Plain,    100,  &[BrickYellow]),
    Green    => ('g', "brick-plain",   Hits(1),        Plain,    100,  &[BrickGreen]),
    Teal     => ('h', "brick-plain",   Hits(1),        Plain,    100,  &[BrickTeal]),
    Blue     => ('i', "brick-plain",   Hits(1),        Plain,    100,  &[BrickBlue]),
    Violet   => ('j', "brick-plain",   Hits(1),        Plain,    100,  &[BrickViolet]),
    Pink     => ('k', "brick-plain",   Hits(1),        Plain,    100,  &[BrickPink]),
    Armour1  => ('a', "brick-armour",  Hits(1),        Plain,    100,  &[BrickArmour1]),
    Armour2  => ('b', "brick-armour",  Hits(2),        Plain,    200,  ARMOUR_2_LOOKS),
    Armour3  => ('c', "brick-armour",  Hits(3),        Plain,    300,  ARMOUR_3_LOOKS),
    Hidden   => ('v', "brick-hidden",  Hits(4),        Unseen,   400,  HIDDEN_LOOKS),
    Healing1 => ('x', "brick-healing", Hits(1),        Heals,    200,  HEALING_LOOKS),
    Healing2 => ('y', "brick-healing", Hits(2),        Heals,    400,  HEALING_LOOKS),
    Healing3 => ('z', "brick-healing", Hits(3),        Heals,    600,  HEALING_LOOKS),
    Bomb     => ('*', "brick-bomb",    Hits(1),        Explodes, 200,  &[BrickBomb]),
    Seed     => ('!', "brick-seed",    Hits(1),        Grows,    200,  &[BrickSeed]),
    Steel    => ('#', "brick-steel",   EnergyOnly,     Plain,    1000, &[BrickSteel]),
    Bumper   => ('@', "brick-bumper",  EnergyOnly,     Scatters, 1000, &[BrickChaos]),
    Wall     => ('E', "brick-wall",    Indestructible, Plain,    0,    &[BrickWall]),
}

const ARMOUR_2_LOOKS: &[SpriteId] = &[BrickArmour2Left1, BrickArmour2];
const ARMOUR_3_LOOKS: &[SpriteId] = &[BrickArmour3Left1, BrickArmour3Left2, BrickArmour3];
const HIDDEN_LOOKS: &[SpriteId] =
    &[BrickArmour3Left1, BrickArmour3Left2, BrickArmour3, BrickHidden];
const HEALING_LOOKS: &[SpriteId] = &[BrickHeal1, BrickHeal2, BrickHeal3];

/// One row of the table.
pub struct BrickInfo {
    /// Its character in a level's text.
    pub symbol: char,
    pub toughness: Toughness,
    pub behaviour: Behaviour,
    pub points: u32,
    /// Its look with one hit left, then with two left, and so on.
    pub sprites: &'static [SpriteId],
}

/// What it takes to break a brick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Toughness {
    Hits(u8),
    /// Only an energy ball breaks it.
    EnergyOnly,
    Indestructible,
}

/// What a brick does besides turning the ball and breaking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Behaviour {
    Plain,
    /// It is not drawn until it has been hit.
    Unseen,
    /// It gets hits back while it is left alone.
    Heals,
    /// When it breaks, it destroys the bricks around it.
    Explodes,
    /// When it breaks, new bricks fill the cells around it.
    Grows,
    /// It sends the ball off at a random angle.
    Scatters,
}

impl BrickKind {
    /// The plain bricks, in the order of the rainbow.
    pub const PLAIN: [Self; 8] = [
        Self::Red,
        Self::Orange,
        Self::Yellow,
        Self::Green,
        Self::Teal,
        Self::Blue,
        Self::Violet,
        Self::Pink,
    ];

    /// Its line in HELP. Kinds with the same line share one entry there.
    pub fn help(self) -> Phrase {
        match self {
            Self::Armour1 | Self::Armour2 | Self::Armour3 => {
                phrase!("brick-armour.help", hits = u32::from(self.starting_hits()))
            }
            _ => Phrase::new(self.help_key()),
        }
    }

    /// A target is a brick that must be broken to win the level.
    pub fn is_target(self) -> bool {
        matches!(self.info().toughness, Hits(_))
    }

    pub fn has(self, behaviour: Behaviour) -> bool {
        self.info().behaviour == behaviour
    }

    pub fn sprite(self, hits_left: u8) -> SpriteId {
        self.info().sprites[usize::from(hits_left) - 1]
    }

    pub fn starting_hits(self) -> u8 {
        match self.info().toughness {
            Hits(hits) => hits,
            EnergyOnly | Indestructible => 1,
        }
    }
}
