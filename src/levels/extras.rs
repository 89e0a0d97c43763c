//! The table of extras: all that a level can have besides bricks and capsules. The level reader,
//! the rules, the editor and HELP all read it.

use std::ops::RangeInclusive;

use bevy::math::IVec2;
use serde::{Deserialize, Serialize};

use super::{Area, Cell, kind_table::kind_table};
use crate::app::{
    Phrase,
    SpriteId::{self, *},
};
use Role::{Boss, Foe, Mover};

kind_table! {
    /// A kind of extra.
    ExtraKind, ExtraInfo { symbol: &str, role, seconds, sprite },
    Slide      => ("slide",      "extra-slide",      Mover(Motion::Slide),       Some(8),  ExtraSlide),
    Sway       => ("sway",       "extra-sway",       Mover(Motion::Sway),        Some(6),  ExtraSway),
    Circle     => ("circle",     "extra-circle",     Mover(Motion::Circle),      Some(10), ExtraCircle),
    Descend    => ("descend",    "extra-descend",    Mover(Motion::Descend),     Some(8),  ExtraDescend),
    Tide       => ("tide",       "extra-tide",       Role::Tide,                 Some(16), ExtraTide),
    Vine       => ("vine",       "extra-vine",       Role::Vine,                 Some(2),  ExtraVine),
    Belt       => ("belt",       "extra-belt",       Role::Belt,                 None,     ExtraBelt),
    Floe       => ("floe",       "extra-floe",       Mover(Motion::Glide),       None,     ExtraFloe),
    Well       => ("well",       "extra-well",       Role::Well,                 None,     ExtraWell),
    Gull       => ("gull",       "extra-gull",       Foe(FoeKind::Gull),         Some(14), Gull0),
    Bee        => ("bee",        "extra-bee",        Foe(FoeKind::Bee),          Some(10), Bee0),
    Piston     => ("piston",     "extra-piston",     Foe(FoeKind::Piston),       Some(4),  Piston0),
    Icicle     => ("icicle",     "extra-icicle",     Foe(FoeKind::Icicle),       None,     Icicle0),
    Saucer     => ("saucer",     "extra-saucer",     Foe(FoeKind::Saucer),       Some(12), Saucer0),
    Kraken     => ("kraken",     "extra-kraken",     Boss(BossKind::Kraken),     None,     BossKraken),
    Queen      => ("queen",      "extra-queen",      Boss(BossKind::Queen),      None,     BossQueen),
    Furnace    => ("furnace",    "extra-furnace",    Boss(BossKind::Furnace),    None,     BossFurnace),
    Yeti       => ("yeti",       "extra-yeti",       Boss(BossKind::Yeti),       None,     BossYeti),
    Mothership => ("mothership", "extra-mothership", Boss(BossKind::Mothership), None,     BossMothership),
}

/// The most extras that one level can have.
pub const MAX_EXTRAS: usize = 32;
/// The times that a level can give an extra.
pub const EXTRA_SECONDS: RangeInclusive<u32> = 2..=120;

/// One row of the table.
pub struct ExtraInfo {
    /// Its word in a level's text.
    pub symbol: &'static str,
    pub role: Role,
    /// The time of its cycle, unless the level gives another. `None` if it has no cycle.
    pub seconds: Option<u32>,
    pub sprite: SpriteId,
}

/// What an extra becomes on the court. `rules/extras/` and `rules/bosses/` carry each of these out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Moves the bricks in its area.
    Mover(Motion),
    Tide,
    Vine,
    Belt,
    Well,
    Foe(FoeKind),
    Boss(BossKind),
}

/// How a group of bricks moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Motion {
    /// There and back, at a steady speed.
    Slide,
    /// To both sides of its place, like a pendulum.
    Sway,
    Circle,
    /// One step in each cycle, until it has arrived.
    Descend,
    /// Sideways, when a ball pushes it.
    Glide,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FoeKind {
    Gull,
    Bee,
    Piston,
    Icicle,
    Saucer,
}

/// The bosses, in the order of their worlds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BossKind {
    Kraken,
    Queen,
    Furnace,
    Yeti,
    Mothership,
}

/// One extra of a level, as its line in the text gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Extra {
    pub kind: ExtraKind,
    /// Two corners of its area. What has a direction goes from the first to the second.
    pub from: Cell,
    pub to: Cell,
    /// How many columns and rows a mover travels.
    pub by: IVec2,
    /// The time of its cycle, which is 0 if it has none.
    pub seconds: u32,
}

impl Extra {
    pub fn role(&self) -> Role {
        self.kind.info().role
    }

    pub fn area(&self) -> Area {
        Area::between(self.from, self.to)
    }

    /// -1 if it points left, and otherwise 1.
    pub fn direction(&self) -> f64 {
        if self.to.column < self.from.column { -1.0 } else { 1.0 }
    }

    /// Whether every cell that it can cover is inside the grid.
    pub fn stays_in_grid(&self) -> bool {
        let by = self.by.clamp(IVec2::splat(-99), IVec2::splat(99));
        let furthest = match self.role() {
            Mover(Motion::Sway) => [by, -by],
            Mover(Motion::Circle) => [IVec2::new(by.x, 2 * by.y), IVec2::new(-by.x, 0)],
            _ => [by, by],
        };
        let stays = |cell: Cell| {
            cell.is_in_grid() && furthest.iter().all(|far| cell.offset(far.x, far.y).is_in_grid())
        };
        stays(self.from) && stays(self.to)
    }

    pub fn has_valid_time(&self) -> bool {
        match self.kind.info().seconds {
            Some(_) => EXTRA_SECONDS.contains(&self.seconds),
            None => self.seconds == 0,
        }
    }

    /// Whether the rules can run it. One that was read from storage may hold anything.
    pub fn is_valid(&self) -> bool {
        self.stays_in_grid() && self.has_valid_time()
    }
}

impl ExtraKind {
    /// Its line in HELP.
    pub fn help(self) -> Phrase {
        Phrase::new(self.help_key())
    }

    /// Whether its line says how far it goes.
    pub fn travels(self) -> bool {
        matches!(self.info().role, Mover(motion) if motion != Motion::Glide)
    }
}

impl BossKind {
    /// The row that has its name, its help and its portrait.
    pub fn extra(self) -> ExtraKind {
        let row = ExtraKind::ALL.iter().find(|kind| kind.info().role == Boss(self));
        *row.expect("each boss has a row")
    }
}
