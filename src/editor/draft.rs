//! A set that is being edited, with undo and redo.

use std::{collections::BTreeSet, sync::Arc};

use crate::levels::{BrickKind, CapsuleKind, Cell, Level};

const MAX_UNDOS: usize = 500;
/// The most levels in a set. This many fit in a set file, even with the longest names.
pub const MAX_LEVELS: usize = 5000;

/// What painting puts in a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Brush {
    /// `None` clears the cell.
    Brick(Option<BrickKind>),
    /// `None` removes the capsule and leaves the brick.
    Capsule(Option<CapsuleKind>),
}

impl Brush {
    pub const ERASER: Self = Self::Brick(None);

    pub fn all() -> Vec<Self> {
        let bricks = BrickKind::ALL.iter().map(|&kind| Self::Brick(Some(kind)));
        let capsules = CapsuleKind::ALL.iter().map(|&kind| Self::Capsule(Some(kind)));
        bricks.chain([Self::ERASER]).chain(capsules).chain([Self::Capsule(None)]).collect()
    }

    fn paint(self, level: &mut Level, cell: Cell) {
        match self {
            Self::Brick(Some(kind)) => {
                level.bricks.insert(cell, kind);
            }
            Self::Brick(None) => {
                level.bricks.remove(&cell);
                level.capsules.remove(&cell);
            }
            Self::Capsule(Some(kind)) => {
                level.capsules.insert(cell, kind);
            }
            Self::Capsule(None) => {
                level.capsules.remove(&cell);
            }
        }
    }
}

/// A brush, and how it is applied.
#[derive(Clone, Copy, Debug)]
pub struct Pen {
    pub brush: Brush,
    /// Also paint every connected cell that holds the same kind of brick.
    pub fills: bool,
    /// Also paint the matching cell on the other side of the level.
    pub mirrors: bool,
}

/// The set at one point in its history. Versions share unchanged levels, so keeping one is cheap.
#[derive(Clone, PartialEq)]
struct Version {
    levels: Vec<Arc<Level>>,
    current: usize,
}

/// The levels that are being edited, and their history.
pub struct Draft {
    present: Version,
    /// What `present` was at the end of the last step.
    last_step: Version,
    /// The versions that undo goes back to, and those that redo goes forward to.
    past: Vec<Version>,
    future: Vec<Version>,
    /// The levels as they were at the last call of [`Self::take_changes`].
    saved: Vec<Arc<Level>>,
}

impl Draft {
    pub fn new(mut levels: Vec<Level>, current: usize) -> Self {
        if levels.is_empty() {
            levels.push(Level::default());
        }
        let current = current.min(levels.len() - 1);
        let present = Version { levels: levels.into_iter().map(Arc::new).collect(), current };
        Self {
            last_step: present.clone(),
            saved: present.levels.clone(),
            present,
            past: Vec::new(),
            future: Vec::new(),
        }
    }

    pub fn levels(&self) -> impl ExactSizeIterator<Item = &Level> {
        self.present.levels.iter().map(Arc::as_ref)
    }

    /// The index of the level that is being edited.
    pub fn current(&self) -> usize {
        self.present.current
    }

    pub fn level(&self) -> &Level {
        &self.present.levels[self.present.current]
    }

    /// The current level, copied first if an older version shares it.
    pub fn level_mut(&mut self) -> &mut Level {
        Arc::make_mut(&mut self.present.levels[self.present.current])
    }

    pub fn paint(&mut self, pen: Pen, cell: Cell) {
        let cells = if pen.fills { self.region_of(cell) } else { BTreeSet::from([cell]) };
        for cell in cells.into_iter().filter(|&cell| cell.is_in_grid()) {
            pen.brush.paint(self.level_mut(), cell);
            if pen.mirrors {
                pen.brush.paint(self.level_mut(), cell.mirrored());
            }
        }
        // The eraser takes an extra only from a cell that had no brick as the stroke began.
        let before = self.last_step.levels.get(self.present.current);
        if pen.brush == Brush::ERASER
            && before.is_some_and(|level| !level.bricks.contains_key(&cell))
        {
            self.level_mut().extras.retain(|extra| extra.from != cell);
        }
    }

    /// The cells that a fill from `start` would paint.
    fn region_of(&self, start: Cell) -> BTreeSet<Cell> {
        let bricks = &self.level().bricks;
        start.flood(|cell| cell.is_in_grid() && bricks.get(&cell) == bricks.get(&start))
    }

    pub fn go_to(&mut self, level: usize) {
        self.present.current = level.min(self.present.levels.len() - 1);
    }

    /// Puts a level after the current one.
    pub fn insert(&mut self, level: Level) {
        self.present.current += 1;
        self.present.levels.insert(self.present.current, Arc::new(level));
    }

    /// Removes the current level. If it is the only one, an empty level takes its place.
    pub fn delete(&mut self) {
        self.present.levels.remove(self.present.current);
        if self.present.levels.is_empty() {
            self.present.levels.push(Arc::default());
        }
        self.go_to(self.present.current);
    }

    /// Swaps the current level with the one that is `step` further on, and stays on it.
    pub fn shift(&mut self, step: isize) {
        let from = self.present.current;
        self.go_to(from.saturating_add_signed(step));
        self.present.levels.swap(from, self.present.current);
    }

    /// Groups every change since the last call into one undo step.
    pub fn end_step(&mut self) {
        let before = std::mem::replace(&mut self.last_step, self.present.clone());
        if before.levels != self.present.levels {
            self.past.push(before);
            let excess = self.past.len().saturating_sub(MAX_UNDOS);
            self.past.drain(..excess);
            self.future.clear();
        }
    }

    /// Takes back every change since the last step ended.
    pub fn cancel_step(&mut self) {
        self.present = self.last_step.clone();
    }

    /// The numbers, from 1, of the levels that were changed, added or removed since the last call.
    pub fn take_changes(&mut self) -> Vec<u32> {
        let before = std::mem::replace(&mut self.saved, self.present.levels.clone());
        let count = before.len().max(self.saved.len());
        (0..count)
            .filter(|&index| before.get(index) != self.saved.get(index))
            .map(|index| index as u32 + 1)
            .collect()
    }

    pub fn undo(&mut self) {
        self.end_step();
        if let Some(version) = self.past.pop() {
            self.future.push(std::mem::replace(&mut self.present, version));
            self.last_step = self.present.clone();
        }
    }

    pub fn redo(&mut self) {
        self.end_step();
        if let Some(version) = self.future.pop() {
            self.past.push(std::mem::replace(&mut self.present, version));
            self.last_step = self.present.clone();
        }
    }
}
