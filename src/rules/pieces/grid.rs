//! Finds bricks by their cell, without a search through all of them.

use bevy::{math::DVec2, prelude::*};

use super::Brick;
use crate::{
    levels::{BrickKind, COLUMNS, Cell, ROWS},
    rules::court::Court,
};

/// One more than a level has, because bricks can grow in the row below its last.
const GRID_ROWS: usize = ROWS as usize + 1;

/// An index of the [`Brick`] entities. A broken brick leaves it at once, before its entity is
/// despawned, so no second ball can hit that brick in the same tick.
#[derive(Resource, Clone, Default)]
pub struct BrickGrid {
    cells: [[Option<(Entity, BrickKind)>; COLUMNS as usize]; GRID_ROWS],
    targets: u32,
}

impl BrickGrid {
    /// Gives `None` for an empty cell, and for one outside the grid.
    fn get(&self, cell: Cell) -> Option<(Entity, BrickKind)> {
        let row = self.cells.get(cell.row as usize)?;
        *row.get(cell.column as usize)?
    }

    pub(super) fn entity_at(&self, cell: Cell) -> Option<Entity> {
        self.get(cell).map(|(entity, _)| entity)
    }

    pub fn kind_at(&self, cell: Cell) -> Option<BrickKind> {
        self.get(cell).map(|(_, kind)| kind)
    }

    pub fn has(&self, cell: Cell) -> bool {
        self.get(cell).is_some()
    }

    /// Whether the cell holds a brick that must be broken to win.
    pub fn has_target(&self, cell: Cell) -> bool {
        self.kind_at(cell).is_some_and(BrickKind::is_target)
    }

    /// How many bricks must still be broken.
    pub fn targets(&self) -> u32 {
        self.targets
    }

    /// The targets' cells, row by row from the top.
    pub fn target_cells(&self) -> impl DoubleEndedIterator<Item = Cell> {
        let cells =
            (0..=ROWS).flat_map(|row| (0..COLUMNS).map(move |column| Cell::new(column, row)));
        cells.filter(|&cell| self.has_target(cell))
    }

    /// The lowest target in the column at this x, which is the one that a drill would hit.
    pub fn lowest_target_at(&self, x: f64, court: &Court) -> Option<Cell> {
        let column = court.cell_at(DVec2::new(x, 0.0)).column;
        (0..=ROWS).map(|row| Cell::new(column, row)).rfind(|&cell| self.has_target(cell))
    }

    pub fn nearest_target(&self, point: DVec2, court: &Court) -> Option<Cell> {
        let distance = |cell: &Cell| court.centre_of(*cell).distance_squared(point);
        self.target_cells().min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    pub fn insert(&mut self, brick: &Brick, entity: Entity) {
        self.cells[brick.cell.row as usize][brick.cell.column as usize] =
            Some((entity, brick.kind));
        if brick.kind.is_target() {
            self.targets += 1;
        }
    }

    pub(super) fn remove(&mut self, brick: &Brick) {
        self.cells[brick.cell.row as usize][brick.cell.column as usize] = None;
        if brick.kind.is_target() {
            self.targets -= 1;
        }
    }
}
