//! Finds bricks by their cell, without a search through all of them.
//!
//! A brick that moves keeps the cell in which the level put it. Ask here where it is now.

use bevy::{math::DVec2, prelude::*};

use super::{Ball, Brick};
use crate::{
    levels::{Area, BrickKind, COLUMNS, Cell, ROWS},
    rules::{
        court::Court,
        physics::{Block, SKIN},
    },
};

/// One more than a level has, because bricks can grow in the row below its last.
const GRID_ROWS: usize = ROWS as usize + 1;

/// An index of the [`Brick`] entities. A broken brick leaves it at once, before its entity is
/// despawned, so no second ball can hit that brick in the same tick.
#[derive(Resource, Clone, Default)]
pub struct BrickGrid {
    cells: [[Option<(Entity, BrickKind)>; COLUMNS as usize]; GRID_ROWS],
    targets: u32,
    /// One for each mover, in the order of their serial numbers.
    pub groups: Vec<Group>,
}

/// The bricks of an area, and how far they are from their cells, measured in cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Group {
    pub area: Area,
    pub offset: DVec2,
}

impl BrickGrid {
    pub fn with_groups(groups: Vec<Group>) -> Self {
        Self { groups, ..default() }
    }

    /// Gives `None` for an empty cell, and for one outside the grid.
    fn get(&self, cell: Cell) -> Option<(Entity, BrickKind)> {
        let row = self.cells.get(cell.row as usize)?;
        *row.get(cell.column as usize)?
    }

    pub fn entity_at(&self, cell: Cell) -> Option<Entity> {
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
        Area::WHOLE.cells().filter(|&cell| self.has_target(cell))
    }

    /// The index of the group that moves this cell, if one does.
    pub fn group_of(&self, cell: Cell) -> Option<usize> {
        self.groups.iter().position(|group| group.area.contains(cell))
    }

    pub(super) fn offset_of(&self, cell: Cell) -> DVec2 {
        self.group_of(cell).map_or(DVec2::ZERO, |index| self.groups[index].offset)
    }

    /// The rectangle that this cell's brick covers now, or would if there were one.
    pub fn block_of(&self, cell: Cell, court: &Court) -> Block {
        court.block_of(cell).moved(self.offset_of(cell) * court.cell_size)
    }

    pub fn centre_of(&self, cell: Cell, court: &Court) -> DVec2 {
        self.block_of(cell, court).centre()
    }

    /// The cells of the bricks that now reach into a rectangle. Those that stand still come first.
    pub fn bricks_in(&self, block: Block, court: &Court) -> impl Iterator<Item = Cell> {
        let still = (None, Group { area: Area::WHOLE, offset: DVec2::ZERO });
        let moving = self.groups.iter().enumerate().map(|(index, &group)| (Some(index), group));
        std::iter::once(still).chain(moving).flat_map(move |(index, group)| {
            let Block { min, max } = block.moved(-group.offset * court.cell_size);
            let covered = Area { first: court.cell_at(min), last: court.cell_at(max) };
            let cells = covered.overlap(group.area).cells();
            cells.filter(move |&cell| self.has(cell) && self.group_of(cell) == index)
        })
    }

    /// The targets that now touch this cell's brick, by an edge or a corner.
    pub fn targets_around(&self, cell: Cell, court: &Court) -> Vec<Cell> {
        let reach = Block::around(self.centre_of(cell, court), court.cell_size * 2.0);
        let is_wanted = |&other: &Cell| other != cell && self.has_target(other);
        self.bricks_in(reach, court).filter(is_wanted).collect()
    }

    /// Whether a brick can grow here: the cell is empty, between the walls, and clear of all balls.
    pub fn has_room(&self, cell: Cell, balls: &Query<&Ball>, court: &Court) -> bool {
        let block = self.block_of(cell, court);
        !self.has(cell)
            && block.min.x > court.left - SKIN
            && block.max.x < court.right + SKIN
            && !balls.iter().any(|ball| block.overlaps_circle(ball.position, court.ball_radius))
    }

    /// The lowest target above this x, which is the one that a drill would hit.
    pub fn lowest_target_at(&self, x: f64, court: &Court) -> Option<Cell> {
        let line = Block { min: DVec2::new(x, court.ceiling), max: DVec2::new(x, court.floor) };
        let bottom = |cell: &Cell| self.block_of(*cell, court).max.y;
        let targets = self.bricks_in(line, court).filter(|&cell| self.has_target(cell));
        targets.max_by(|a, b| bottom(a).total_cmp(&bottom(b)))
    }

    pub fn nearest_target(&self, point: DVec2, court: &Court) -> Option<Cell> {
        let distance = |cell: &Cell| self.centre_of(*cell, court).distance_squared(point);
        self.target_cells().min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    pub fn insert(&mut self, brick: &Brick, entity: Entity) {
        self.cells[brick.cell.row as usize][brick.cell.column as usize] =
            Some((entity, brick.kind));
        if brick.kind.is_target() {
            self.targets += 1;
        }
    }

    pub fn remove(&mut self, brick: &Brick) {
        self.cells[brick.cell.row as usize][brick.cell.column as usize] = None;
        if brick.kind.is_target() {
            self.targets -= 1;
        }
    }
}
