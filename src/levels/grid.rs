//! The grid of bricks and of the capsules hidden in them.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{BrickKind, CapsuleKind};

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

/// A level as it was designed, before any play.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Level {
    pub name: String,
    pub author: String,
    pub bricks: BTreeMap<Cell, BrickKind>,
    /// What the brick in a cell drops. One on an empty cell waits for a brick to grow there.
    pub capsules: BTreeMap<Cell, CapsuleKind>,
}

impl Level {
    /// The cells that must be emptied to win.
    pub fn targets(&self) -> impl Iterator<Item = Cell> {
        self.bricks.iter().filter(|(_, kind)| kind.is_target()).map(|(&cell, _)| cell)
    }

    /// Whether there is nothing to break. The level may still have unbreakable bricks.
    pub fn is_empty(&self) -> bool {
        self.targets().next().is_none()
    }

    /// The targets that a ball cannot reach from below, because unbreakable bricks wall them in.
    pub fn sealed_targets(&self) -> Vec<Cell> {
        if self.bricks.values().all(|kind| kind.is_target()) {
            return Vec::new();
        }
        let is_open = |cell: Cell| self.bricks.get(&cell).is_none_or(|kind| kind.is_target());
        let reached = Cell::new(0, ROWS).flood(|cell| cell.can_hold_brick() && is_open(cell));
        self.targets().filter(|cell| !reached.contains(cell)).collect()
    }
}
