//! The grid of bricks and of the capsules hidden in them.

use std::collections::{BTreeMap, BTreeSet};

use bevy::math::DVec2;
use serde::{Deserialize, Serialize};

use super::{BossKind, BrickKind, CapsuleKind, Extra, ExtraKind, FoeKind, Role};

pub const COLUMNS: i32 = 14;
pub const ROWS: i32 = 18;

/// A place in the grid. Cells are ordered by row, then by column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Cell {
    pub row: i32,
    pub column: i32,
}

impl Cell {
    pub const fn new(column: i32, row: i32) -> Self {
        Self { row, column }
    }

    pub const fn offset(self, columns: i32, rows: i32) -> Self {
        Self::new(self.column + columns, self.row + rows)
    }

    /// The cell in the same row that is as far from the other side.
    pub const fn mirrored(self) -> Self {
        Self::new(COLUMNS - 1 - self.column, self.row)
    }

    /// Its middle, measured in cells from the grid's corner.
    pub fn centre(self) -> DVec2 {
        DVec2::new(self.column.into(), self.row.into()) + 0.5
    }

    /// Whether a level can list this cell.
    pub fn is_in_grid(self) -> bool {
        (0..COLUMNS).contains(&self.column) && (0..ROWS).contains(&self.row)
    }

    /// Whether a brick can stand here. Bricks can grow one row below those that a level lists.
    pub fn can_hold_brick(self) -> bool {
        (0..COLUMNS).contains(&self.column) && (0..=ROWS).contains(&self.row)
    }

    /// A flood fill: the open cells that can be reached from this one, without diagonal steps.
    pub fn flood(self, is_open: impl Fn(Self) -> bool) -> BTreeSet<Self> {
        let mut reached = BTreeSet::new();
        let mut frontier = vec![self];
        while let Some(cell) = frontier.pop() {
            if is_open(cell) && reached.insert(cell) {
                for (columns, rows) in [(1, 0), (-1, 0), (0, 1), (0, -1)] {
                    frontier.push(cell.offset(columns, rows));
                }
            }
        }
        reached
    }

    /// The cells that touch this one by an edge or a corner.
    pub fn neighbours(self) -> impl Iterator<Item = Self> {
        (-1..=1)
            .flat_map(move |rows| (-1..=1).map(move |columns| self.offset(columns, rows)))
            .filter(move |&cell| cell != self && cell.can_hold_brick())
    }
}

/// A rectangle of cells, from its top left one to its bottom right one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub first: Cell,
    pub last: Cell,
}

impl Area {
    /// Every cell that can hold a brick.
    pub const WHOLE: Self = Self { first: Cell::new(0, 0), last: Cell::new(COLUMNS - 1, ROWS) };

    /// The area with these two opposite corners.
    pub fn between(a: Cell, b: Cell) -> Self {
        Self {
            first: Cell::new(a.column.min(b.column), a.row.min(b.row)),
            last: Cell::new(a.column.max(b.column), a.row.max(b.row)),
        }
    }

    pub fn contains(self, cell: Cell) -> bool {
        (self.first.column..=self.last.column).contains(&cell.column)
            && (self.first.row..=self.last.row).contains(&cell.row)
    }

    /// The cells that are in both areas. There may be none.
    pub fn overlap(self, other: Self) -> Self {
        let Self { first, last } = other;
        Self {
            first: Cell::new(self.first.column.max(first.column), self.first.row.max(first.row)),
            last: Cell::new(self.last.column.min(last.column), self.last.row.min(last.row)),
        }
    }

    /// Its cells, row by row from the top.
    pub fn cells(self) -> impl DoubleEndedIterator<Item = Cell> {
        let Self { first, last } = self;
        let row_of =
            move |row| (first.column..=last.column).map(move |column| Cell::new(column, row));
        (first.row..=last.row).flat_map(row_of)
    }
}

/// A level as it was designed, before any play.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Level {
    pub name: String,
    pub author: String,
    pub bricks: BTreeMap<Cell, BrickKind>,
    /// What the brick in a cell drops. One on an empty cell waits for a brick to grow there.
    pub capsules: BTreeMap<Cell, CapsuleKind>,
    pub extras: Vec<Extra>,
}

impl Level {
    /// The cells that must be emptied to win.
    pub fn targets(&self) -> impl Iterator<Item = Cell> {
        self.bricks.iter().filter(|(_, kind)| kind.is_target()).map(|(&cell, _)| cell)
    }

    /// A level with a boss is won by beating it, whatever bricks are left.
    pub fn boss(&self) -> Option<BossKind> {
        self.extras.iter().find_map(|extra| match extra.role() {
            Role::Boss(kind) => Some(kind),
            _ => None,
        })
    }

    /// Whether there is nothing to break. The level may still have unbreakable bricks.
    pub fn is_empty(&self) -> bool {
        self.targets().next().is_none() && self.boss().is_none()
    }

    /// The extras that lack what they need to work, which is most likely a mistake.
    pub fn idle_extras(&self) -> impl Iterator<Item = &Extra> {
        let has_icicle = self.extras.iter().any(|extra| extra.kind == ExtraKind::Icicle);
        self.extras.iter().filter(move |extra| match extra.role() {
            Role::Mover(_) => !extra.area().cells().any(|cell| self.bricks.contains_key(&cell)),
            Role::Vine => extra.from == extra.to || !self.bricks.contains_key(&extra.from),
            Role::Foe(FoeKind::Piston) => extra.from.row == extra.to.row,
            Role::Boss(BossKind::Yeti) => !has_icicle,
            _ => false,
        })
    }

    /// The targets that a ball cannot reach from below, because unbreakable bricks or belts wall
    /// them in. A brick that moves seals nothing.
    pub fn sealed_targets(&self) -> Vec<Cell> {
        let unbreakable = self.bricks.iter().filter(|(_, kind)| !kind.is_target());
        let mut closed: BTreeSet<Cell> = unbreakable.map(|(&cell, _)| cell).collect();
        for mover in self.extras.iter().filter(|extra| matches!(extra.role(), Role::Mover(_))) {
            closed.retain(|&cell| !mover.area().contains(cell));
        }
        for belt in self.extras.iter().filter(|extra| extra.role() == Role::Belt) {
            closed.extend(belt.area().cells());
        }
        if closed.is_empty() {
            return Vec::new();
        }
        let reached =
            Cell::new(0, ROWS).flood(|cell| cell.can_hold_brick() && !closed.contains(&cell));
        self.targets().filter(|cell| !reached.contains(cell)).collect()
    }
}
