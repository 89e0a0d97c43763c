//! Bricks: how they are found by cell, damaged and destroyed, and how they grow and heal.

use bevy::{ecs::system::SystemParam, prelude::*};
use serde::{Deserialize, Serialize};

use super::{
    LevelScoped, Round, RuleEvent,
    ball::Ball,
    blasts::Fuses,
    court::{self, Court},
    dice::Dice,
    score::{self, Run},
    ticks,
};
use crate::levels::{BrickKind, COLUMNS, Cell, ROWS};

pub const TICKS_TO_HEAL: u32 = ticks(4.0);
const FULLY_HEALED: u8 = 3;

#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[require(LevelScoped)]
pub struct Brick {
    pub cell: Cell,
    pub kind: BrickKind,
    pub hits_left: u8,
    /// The tick of the round at which it was last struck or healed.
    changed_at: u32,
}

impl Brick {
    pub fn new(cell: Cell, kind: BrickKind) -> Self {
        Self { cell, kind, hits_left: kind.starting_hits(), changed_at: 0 }
    }

    pub fn is_unseen(&self) -> bool {
        self.kind == BrickKind::Hidden && self.hits_left == self.kind.starting_hits()
    }
}

/// Finds bricks by cell. A destroyed brick leaves it at once, before its entity is despawned, so
/// no second ball can hit it in the same tick.
#[derive(Resource, Clone, Default)]
pub struct BrickGrid {
    cells: [[Option<(Entity, BrickKind)>; COLUMNS as usize]; ROWS as usize + 1],
    targets: u32,
}

impl BrickGrid {
    fn get(&self, cell: Cell) -> Option<(Entity, BrickKind)> {
        *self.cells.get(cell.row as usize)?.get(cell.column as usize)?
    }

    pub fn has(&self, cell: Cell) -> bool {
        self.get(cell).is_some()
    }

    pub fn has_target(&self, cell: Cell) -> bool {
        self.get(cell).is_some_and(|(_, kind)| kind.counts())
    }

    /// The targets' cells, from the top.
    pub fn target_cells(&self) -> impl DoubleEndedIterator<Item = Cell> {
        let cells =
            (0..=ROWS).flat_map(|row| (0..COLUMNS).map(move |column| Cell::new(column, row)));
        cells.filter(|&cell| self.has_target(cell))
    }

    /// What a drill that is shot from `x` would hit.
    pub fn lowest_target_at(&self, x: f64) -> Option<Cell> {
        let column = court::cell_at([x, 0.0].into()).column;
        (0..=ROWS).map(|row| Cell::new(column, row)).rfind(|&cell| self.has_target(cell))
    }

    /// How many bricks must still be broken.
    pub fn targets(&self) -> u32 {
        self.targets
    }

    pub(super) fn insert(&mut self, brick: &Brick, entity: Entity) {
        self.cells[brick.cell.row as usize][brick.cell.column as usize] =
            Some((entity, brick.kind));
        self.targets += u32::from(brick.kind.counts());
    }

    fn remove(&mut self, brick: &Brick) {
        self.cells[brick.cell.row as usize][brick.cell.column as usize] = None;
        self.targets -= u32::from(brick.kind.counts());
    }
}

/// How a brick is destroyed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Blow {
    /// The brick goes off as a bomb, whatever its kind.
    pub explodes: bool,
    /// It pays points and drops its capsule. A handout does neither, so waiting never pays.
    pub earned: bool,
}

impl Blow {
    pub const PLAIN: Self = Self { explodes: false, earned: true };
    pub const EXPLOSIVE: Self = Self { explodes: true, earned: true };
    pub const HANDOUT: Self = Self { explodes: false, earned: false };
}

/// What befell the bricks in this tick, for the later systems of the tick. It is empty between ticks.
#[derive(Resource, Default)]
pub(super) struct Wreckage {
    pub destroyed: Vec<(Cell, Blow)>,
    pub seeds: Vec<Cell>,
}

/// The one way to harm a brick.
#[derive(SystemParam)]
pub(super) struct Bricks<'w, 's> {
    pub commands: Commands<'w, 's>,
    pub bricks: Query<'w, 's, &'static mut Brick>,
    wreckage: ResMut<'w, Wreckage>,
    pub run: ResMut<'w, Run>,
    pub grid: ResMut<'w, BrickGrid>,
    pub fuses: ResMut<'w, Fuses>,
    pub round: ResMut<'w, Round>,
    pub events: MessageWriter<'w, RuleEvent>,
}

impl Bricks<'_, '_> {
    pub fn kind_at(&self, cell: Cell) -> Option<BrickKind> {
        self.grid.get(cell).map(|(_, kind)| kind)
    }

    /// Takes one hit off a target.
    pub fn damage(&mut self, cell: Cell) {
        let Some((entity, _)) = self.grid.get(cell) else { return };
        let Ok(mut brick) = self.bricks.get_mut(entity) else { return };
        if brick.hits_left == 1 {
            return self.destroy(cell, Blow::PLAIN);
        }
        brick.hits_left -= 1;
        brick.changed_at = self.round.ticks;
        self.round.stall.note_damage();
        self.events.write(RuleEvent::BrickCracked { brick: *brick });
    }

    pub fn destroy(&mut self, cell: Cell, blow: Blow) {
        let Some((entity, _)) = self.grid.get(cell) else { return };
        let Ok(&brick) = self.bricks.get(entity) else { return };
        self.grid.remove(&brick);
        self.commands.entity(entity).despawn();

        if blow.explodes || brick.kind == BrickKind::Bomb {
            self.fuses.light(cell, blow.earned);
        } else if brick.kind == BrickKind::Seed && blow.earned {
            self.wreckage.seeds.push(cell);
        }
        self.wreckage.destroyed.push((cell, blow));
        self.round.stall.note_break(blow);

        let mut points = 0;
        if blow.earned {
            self.round.combo += 1;
            self.round.best_combo = self.round.best_combo.max(self.round.combo);
            points = score::with_combo(brick.kind.row().points, self.round.combo);
            self.run.add(points);
        }
        self.events.write(RuleEvent::BrickBroken { brick, points, combo: self.round.combo });
    }
}

/// Fills the empty cells around each seed that broke, except where a ball is.
pub(super) fn grow(
    mut commands: Commands,
    mut wreckage: ResMut<Wreckage>,
    mut grid: ResMut<BrickGrid>,
    mut dice: ResMut<Dice>,
    court: Res<Court>,
    balls: Query<&Ball>,
    mut events: MessageWriter<RuleEvent>,
) {
    for seed in wreckage.seeds.drain(..) {
        for cell in seed.around() {
            let block = court::block_of(cell);
            let under = |ball: &Ball| block.overlaps_circle(ball.position, court.ball_radius);
            if !grid.has(cell) && !balls.iter().any(under) {
                let brick = Brick::new(cell, dice.pick(&BrickKind::PLAIN[2..]));
                grid.insert(&brick, commands.spawn(brick).id());
            }
        }
        events.write(RuleEvent::BricksGrew);
    }
}

pub(super) fn heal(round: Res<Round>, mut bricks: Query<&mut Brick>) {
    for mut brick in &mut bricks {
        let hurt = brick.kind.heals() && brick.hits_left < FULLY_HEALED;
        if hurt && round.ticks.saturating_sub(brick.changed_at) >= TICKS_TO_HEAL {
            brick.hits_left += 1;
            brick.changed_at = round.ticks;
        }
    }
}
