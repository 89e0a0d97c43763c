//! The tables of bricks and capsules: the one home of each kind's character, name, look, points
//! and duration. The level reader, the rules, the view and the help screen all read them.

use serde::{Deserialize, Serialize};

use Nature::{Bad, Good, Unknown};
use Toughness::{EnergyOnly, Hits, Indestructible};

/// Declares an enum and its table together, so that neither can miss a kind.
macro_rules! table {
    ($kind:ident, $row:ident { $($variant:ident => $values:expr,)* }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        pub enum $kind {
            $($variant),*
        }

        impl $kind {
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            pub fn row(self) -> &'static $row {
                const ROWS: &[$row] = &[$($row::new($values)),*];
                &ROWS[self as usize]
            }

            pub fn from_symbol(symbol: char) -> Option<Self> {
                Self::ALL.iter().copied().find(|kind| kind.row().symbol == symbol)
            }
        }
    };
}

table!(BrickKind, BrickRow {
    // Character, name, toughness, points, sprites from the last hit to the first, help.
    Red      => ('d', "PLAIN",   Hits(1),        100,  &["brick-red"],    PLAIN),
    Orange   => ('e', "PLAIN",   Hits(1),        100,  &["brick-orange"], PLAIN),
    Yellow   => ('f', "PLAIN",   Hits(1),        100,  &["brick-yellow"], PLAIN),
    Green    => ('g', "PLAIN",   Hits(1),        100,  &["brick-green"],  PLAIN),
    Teal     => ('h', "PLAIN",   Hits(1),        100,  &["brick-teal"],   PLAIN),
    Blue     => ('i', "PLAIN",   Hits(1),        100,  &["brick-blue"],   PLAIN),
    Violet   => ('j', "PLAIN",   Hits(1),        100,  &["brick-violet"], PLAIN),
    Pink     => ('k', "PLAIN",   Hits(1),        100,  &["brick-pink"],   PLAIN),
    Armour1  => ('a', "ARMOUR",  Hits(1),        100,  &["brick-armour-1"], ARMOUR),
    Armour2  => ('b', "ARMOUR",  Hits(2),        200,  &["brick-armour-2-1", "brick-armour-2"], ARMOUR),
    Armour3  => ('c', "ARMOUR",  Hits(3),        300,  &["brick-armour-3-1", "brick-armour-3-2", "brick-armour-3"], ARMOUR),
    Hidden   => ('v', "HIDDEN",  Hits(4),        400,  &["brick-armour-3-1", "brick-armour-3-2", "brick-armour-3", "brick-hidden"], "Unseen until struck. Four hits."),
    Healing1 => ('x', "HEALING", Hits(1),        200,  HEALING_LOOKS,     HEALING),
    Healing2 => ('y', "HEALING", Hits(2),        400,  HEALING_LOOKS,     HEALING),
    Healing3 => ('z', "HEALING", Hits(3),        600,  HEALING_LOOKS,     HEALING),
    Bomb     => ('*', "BOMB",    Hits(1),        200,  &["brick-bomb"],   "Blows up the bricks around it."),
    Seed     => ('!', "SEED",    Hits(1),        200,  &["brick-seed"],   "Grows new bricks when broken."),
    Steel    => ('#', "STEEL",   EnergyOnly,     1000, &["brick-steel"],  "Only an energy ball breaks it."),
    Bumper   => ('@', "BUMPER",  EnergyOnly,     1000, &["brick-chaos"],  "Steel with a random bounce."),
    Wall     => ('E', "WALL",    Indestructible, 0,    &["brick-wall"],   "Nothing harms it."),
});

const PLAIN: &str = "One hit, in any colour.";
const ARMOUR: &str = "One, two or three hits.";
const HEALING: &str = "Mends when left alone.";
const HEALING_LOOKS: &[&str] = &["brick-heal-1", "brick-heal-2", "brick-heal-3"];

table!(CapsuleKind, CapsuleRow {
    // Character, name, nature, points, seconds, sprite, help.
    ExtraBall   => ('b', "EXTRA BALL",  Good,    0,     0,  "capsule-ball",       "One more ball."),
    Life        => ('l', "EXTRA LIFE",  Good,    0,     0,  "capsule-life",       "One more heart."),
    Wide        => ('+', "WIDE",        Good,    0,     0,  "capsule-wide",       "A wider paddle."),
    Sticky      => ('s', "STICKY",      Good,    0,     20, "capsule-sticky",     "The paddle holds each ball."),
    Floor       => ('w', "FLOOR",       Good,    0,     11, "capsule-floor",      "No ball can fall out."),
    Gun         => ('p', "GUN",         Good,    0,     5,  "capsule-gun",        "Hold the serve button to fire."),
    Energy      => ('m', "ENERGY BALL", Good,    0,     5,  "capsule-energy",     "Cuts through all but walls."),
    Explosive   => ('*', "BOMB BALL",   Good,    0,     10, "capsule-explosive",  "Each brick it hits blows up."),
    Slow        => ('<', "SLOW",        Good,    0,     20, "capsule-slow",       "Balls fly at their slowest."),
    Magnet      => ('}', "MAGNET",      Good,    0,     20, "capsule-magnet",     "Draws good capsules to you."),
    GoldShower  => ('g', "GOLD SHOWER", Good,    0,     20, "capsule-gold",       "Every brick drops points."),
    Joker       => ('j', "JOKER",       Good,    0,     0,  "capsule-joker",      "Takes good falling ones twice."),
    MoreTime    => ('&', "MORE TIME",   Good,    0,     0,  "capsule-time",       "Running effects last longer."),
    Points200   => ('0', "POINTS",      Good,    200,   0,  "capsule-200",        POINTS),
    Points500   => ('1', "POINTS",      Good,    500,   0,  "capsule-500",        POINTS),
    Points1000  => ('2', "POINTS",      Good,    1000,  0,  "capsule-1000",       POINTS),
    Points2000  => ('3', "POINTS",      Good,    2000,  0,  "capsule-2000",       POINTS),
    Points5000  => ('4', "POINTS",      Good,    5000,  0,  "capsule-5000",       POINTS),
    Points10000 => ('5', "POINTS",      Good,    10000, 0,  "capsule-10000",      POINTS),
    Mystery     => ('?', "MYSTERY",     Unknown, 0,     0,  "capsule-mystery",    "Any other, good or bad."),
    Narrow      => ('-', "NARROW",      Bad,     0,     0,  "capsule-narrow",     "A narrower paddle."),
    Fast        => ('>', "FAST",        Bad,     0,     20, "capsule-fast",       "Balls fly at their fastest."),
    Weak        => ('W', "WEAK BALL",   Bad,     0,     10, "capsule-weak",       "Some hits do no damage."),
    Freeze      => ('f', "FREEZE",      Bad,     0,     1,  "capsule-freeze",     "The paddle cannot move."),
    Darkness    => ('d', "DARKNESS",    Bad,     0,     20, "capsule-dark",       "The bricks are hidden."),
    Chaos       => ('c', "CHAOS",       Bad,     0,     10, "capsule-chaos",      "Balls bounce at random."),
    Ghost       => ('~', "GHOST",       Bad,     0,     20, "capsule-ghost",      "Solid only while you move."),
    BadMagnet   => ('{', "BAD MAGNET",  Bad,     0,     20, "capsule-bad-magnet", "Draws bad capsules to you."),
    Cancel      => ('!', "CANCEL",      Bad,     0,     0,  "capsule-cancel",     "Ends every running effect."),
});

const POINTS: &str = "As many as it shows.";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Toughness {
    Hits(u8),
    EnergyOnly,
    Indestructible,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nature {
    Good,
    Bad,
    Unknown,
}

type Str = &'static str;

pub struct BrickRow {
    pub symbol: char,
    pub name: Str,
    pub toughness: Toughness,
    pub points: u32,
    pub sprites: &'static [Str],
    pub help: Str,
}

impl BrickRow {
    const fn new(values: (char, Str, Toughness, u32, &'static [Str], Str)) -> Self {
        let (symbol, name, toughness, points, sprites, help) = values;
        Self { symbol, name, toughness, points, sprites, help }
    }
}

pub struct CapsuleRow {
    pub symbol: char,
    pub name: Str,
    pub nature: Nature,
    pub points: u32,
    /// How long the effect runs; 0 for one that acts once.
    pub seconds: u32,
    pub sprite: Str,
    pub help: Str,
}

impl CapsuleRow {
    const fn new(values: (char, Str, Nature, u32, u32, Str, Str)) -> Self {
        let (symbol, name, nature, points, seconds, sprite, help) = values;
        Self { symbol, name, nature, points, seconds, sprite, help }
    }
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

    /// Whether it must be gone for the level to be won.
    pub fn counts(self) -> bool {
        matches!(self.row().toughness, Hits(_))
    }

    pub fn heals(self) -> bool {
        matches!(self, Self::Healing1 | Self::Healing2 | Self::Healing3)
    }

    pub fn sprite(self, hits_left: u8) -> &'static str {
        self.row().sprites[usize::from(hits_left) - 1]
    }

    pub fn starting_hits(self) -> u8 {
        match self.row().toughness {
            Hits(hits) => hits,
            EnergyOnly | Indestructible => 1,
        }
    }
}
