//! A set that is being edited, with undo and redo.

use std::{collections::BTreeSet, sync::Arc};

use crate::levels::{BrickKind, COLUMNS, CapsuleKind, Cell, Level, ROWS};

const MOST_UNDOS: usize = 500;
/// Even with the longest names, this many fit a set file.
pub const MOST_LEVELS: usize = 5000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Brush {
    /// With `None` it clears the cell.
    Brick(Option<BrickKind>),
    /// With `None` it takes the capsule and leaves the brick.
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
            Self::Brick(Some(kind)) => _ = level.bricks.insert(cell, kind),
            Self::Brick(None) => _ = (level.bricks.remove(&cell), level.capsules.remove(&cell)),
            Self::Capsule(Some(kind)) => _ = level.capsules.insert(cell, kind),
            Self::Capsule(None) => _ = level.capsules.remove(&cell),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Pen {
    pub brush: Brush,
    /// It paints all the like cells that join this one.
    pub fills: bool,
    pub mirrors: bool,
}

/// Versions share the levels in which they agree, so keeping one is cheap.
#[derive(Clone, PartialEq)]
struct Version {
    levels: Vec<Arc<Level>>,
    current: usize,
}

pub struct Draft {
    now: Version,
    /// What `now` was at the end of the last step.
    settled: Version,
    past: Vec<Version>,
    future: Vec<Version>,
    /// The levels as they were when the changes were last taken.
    saved: Vec<Arc<Level>>,
}

impl Draft {
    pub fn new(mut levels: Vec<Level>, current: usize) -> Self {
        levels.extend(levels.is_empty().then(Level::default));
        let current = current.min(levels.len() - 1);
        let now = Version { levels: levels.into_iter().map(Arc::new).collect(), current };
        let (saved, settled) = (now.levels.clone(), now.clone());
        Self { now, settled, saved, past: Vec::new(), future: Vec::new() }
    }

    pub fn levels(&self) -> impl ExactSizeIterator<Item = &Level> {
        self.now.levels.iter().map(|level| &**level)
    }

    pub fn current(&self) -> usize {
        self.now.current
    }

    pub fn level(&self) -> &Level {
        &self.now.levels[self.now.current]
    }

    pub fn level_mut(&mut self) -> &mut Level {
        Arc::make_mut(&mut self.now.levels[self.now.current])
    }

    pub fn paint(&mut self, pen: Pen, cell: Cell) {
        let cells = if pen.fills { self.region_of(cell) } else { [cell].into() };
        for cell in cells.into_iter().filter(|&cell| is_in_grid(cell)) {
            pen.brush.paint(self.level_mut(), cell);
            if pen.mirrors {
                pen.brush.paint(self.level_mut(), cell.mirrored());
            }
        }
    }

    fn region_of(&self, start: Cell) -> BTreeSet<Cell> {
        let bricks = &self.level().bricks;
        start.flood(|cell| is_in_grid(cell) && bricks.get(&cell) == bricks.get(&start))
    }

    pub fn go_to(&mut self, level: usize) {
        self.now.current = level.min(self.now.levels.len() - 1);
    }

    /// Puts a level after the current one.
    pub fn insert(&mut self, level: Level) {
        self.now.current += 1;
        self.now.levels.insert(self.now.current, Arc::new(level));
    }

    /// The last level is only emptied.
    pub fn delete(&mut self) {
        self.now.levels.remove(self.now.current);
        self.now.levels.extend(self.now.levels.is_empty().then(Arc::default));
        self.go_to(self.now.current);
    }

    /// Moves the current level this far along the set.
    pub fn shift(&mut self, step: isize) {
        let from = self.now.current;
        self.go_to(from.saturating_add_signed(step));
        self.now.levels.swap(from, self.now.current);
    }

    /// Makes one step to undo of all that changed since the last call.
    pub fn end_step(&mut self) {
        let before = std::mem::replace(&mut self.settled, self.now.clone());
        if before.levels != self.now.levels {
            self.past.push(before);
            self.past.drain(..self.past.len().saturating_sub(MOST_UNDOS));
            self.future.clear();
        }
    }

    /// The numbers, from 1, of the levels that have changed, come or gone since the last call.
    pub fn take_changes(&mut self) -> Vec<u32> {
        let before = std::mem::replace(&mut self.saved, self.now.levels.clone());
        let places = 0..before.len().max(self.saved.len());
        places.filter(|&at| before.get(at) != self.saved.get(at)).map(|at| at as u32 + 1).collect()
    }

    pub fn undo(&mut self) {
        self.end_step();
        if let Some(version) = self.past.pop() {
            self.future.push(std::mem::replace(&mut self.now, version));
            self.settled = self.now.clone();
        }
    }

    pub fn redo(&mut self) {
        self.end_step();
        if let Some(version) = self.future.pop() {
            self.past.push(std::mem::replace(&mut self.now, version));
            self.settled = self.now.clone();
        }
    }
}

pub fn is_in_grid(cell: Cell) -> bool {
    (0..COLUMNS).contains(&cell.column) && (0..ROWS).contains(&cell.row)
}
