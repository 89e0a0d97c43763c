//! The table of bricks. The level reader, the rules, the view, the editor and HELP all read it.

use super::kind_table::kind_table;
use crate::app::SpriteId::{self, *};
use Behaviour::*;
use Toughness::*;

kind_table! {
    /// A kind of brick.
    BrickKind,
    BrickInfo { symbol, name, toughness, behaviour, points, sprites, help },
    Red      => ('d', "PLAIN",   Hits(1),        Plain,    100,  &[BrickRed],     PLAIN),
    Orange   => ('e', "PLAIN",   Hits(1),        Plain,    100,  &[BrickOrange],  PLAIN),
    Yellow   => ('f', "PLAIN",   Hits(1),        Plain,    100,  &[BrickYellow],  PLAIN),
    Green    => ('g', "PLAIN",   Hits(1),        Plain,    100,  &[BrickGreen],   PLAIN),
    Teal     => ('h', "PLAIN",   Hits(1),        Plain,    100,  &[BrickTeal],    PLAIN),
    Blue     => ('i', "PLAIN",   Hits(1),        Plain,    100,  &[BrickBlue],    PLAIN),
    Violet   => ('j', "PLAIN",   Hits(1),        Plain,    100,  &[BrickViolet],  PLAIN),
    Pink     => ('k', "PLAIN",   Hits(1),        Plain,    100,  &[BrickPink],    PLAIN),
    Armour1  => ('a', "ARMOUR",  Hits(1),        Plain,    100,  &[BrickArmour1], ARMOUR),
    Armour2  => ('b', "ARMOUR",  Hits(2),        Plain,    200,  ARMOUR_2_LOOKS,  ARMOUR),
    Armour3  => ('c', "ARMOUR",  Hits(3),        Plain,    300,  ARMOUR_3_LOOKS,  ARMOUR),
    Hidden   => ('v', "HIDDEN",  Hits(4),        Unseen,   400,  HIDDEN_LOOKS,    "Unseen until struck. Four hits."),
    Healing1 => ('x', "HEALING", Hits(1),        Heals,    200,  HEALING_LOOKS,   HEALING),
    Healing2 => ('y', "HEALING", Hits(2),        Heals,    400,  HEALING_LOOKS,   HEALING),
    Healing3 => ('z', "HEALING", Hits(3),        Heals,    600,  HEALING_LOOKS,   HEALING),
    Bomb     => ('*', "BOMB",    Hits(1),        Explodes, 200,  &[BrickBomb],    "Blows up the bricks around it."),
    Seed     => ('!', "SEED",    Hits(1),        Grows,    200,  &[BrickSeed],    "Grows new bricks when broken."),
    Steel    => ('#', "STEEL",   EnergyOnly,     Plain,    1000, &[BrickSteel],   "Only an energy ball breaks it."),
    Bumper   => ('@', "BUMPER",  EnergyOnly,     Scatters, 1000, &[BrickChaos],   "Steel with a random bounce."),
    Wall     => ('E', "WALL",    Indestructible, Plain,    0,    &[BrickWall],    "Nothing harms it."),
}

const PLAIN: &str = "One hit, in any colour.";
const ARMOUR: &str = "One, two or three hits.";
const HEALING: &str = "Mends when left alone.";
const ARMOUR_2_LOOKS: &[SpriteId] = &[BrickArmour2Left1, BrickArmour2];
const ARMOUR_3_LOOKS: &[SpriteId] = &[BrickArmour3Left1, BrickArmour3Left2, BrickArmour3];
const HIDDEN_LOOKS: &[SpriteId] =
    &[BrickArmour3Left1, BrickArmour3Left2, BrickArmour3, BrickHidden];
const HEALING_LOOKS: &[SpriteId] = &[BrickHeal1, BrickHeal2, BrickHeal3];

/// One row of the table.
pub struct BrickInfo {
    /// Its character in a level's text.
    pub symbol: char,
    pub name: &'static str,
    pub toughness: Toughness,
    pub behaviour: Behaviour,
    pub points: u32,
    /// Its look with one hit left, then with two left, and so on.
    pub sprites: &'static [SpriteId],
    /// Its line in HELP. Neighbouring rows with the same line share one entry there.
    pub help: &'static str,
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
