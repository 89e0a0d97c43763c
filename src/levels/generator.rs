//! Makes symmetric levels from a seed. They grow taller and tougher with their depth.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::{
    BrickKind::{self, *},
    COLUMNS, CapsuleKind, Cell, Level,
    patterns::{SHAPES, ShapeParameters},
};

type Dice = Xoshiro256PlusPlus;

/// The depth past which levels get no harder.
const HARDEST: u32 = 30;
const TOP_ROW: i32 = 2;

/// What a band can be made of instead of plain bricks. Later ones need a greater depth.
const TOUGH_BANDS: [BrickKind; 6] = [Armour1, Armour2, Healing1, Armour3, Healing2, Healing3];
const ACCENTS: [BrickKind; 4] = [Bomb, Bomb, Seed, Hidden];
const OBSTACLES: [BrickKind; 3] = [Steel, Bumper, Wall];

/// Capsules by their characters, each as often as it should drop. None takes control away.
const GIFTS: &str = "bbbb+++ppmm**sw<}g&j?0112";
const HAZARDS: &str = "-->W{!";

/// The generated level at `depth`, counted from 1. It has targets, and none of them is sealed in.
pub fn generate(seed: u64, depth: u32) -> Level {
    // Each shape comes once in every round of shapes, so neighbours never look alike.
    let (name, shape) = SHAPES[((seed % 97 + u64::from(depth) * 3) % SHAPES.len() as u64) as usize];
    let dice = &mut Dice::seed_from_u64(seed.rotate_left(32) ^ u64::from(depth));
    let difficulty = depth.min(HARDEST);
    let knobs = ShapeParameters::roll(6 + difficulty as i32 / 6 + dice.random_range(0..=2), dice);
    let bands = roll_bands(difficulty, dice);

    let mut level = Level { name: name.to_owned(), ..Level::default() };
    for y in 0..knobs.height {
        for x in 0..COLUMNS / 2 {
            if let Some(band) = shape(x, y, knobs) {
                let cell = Cell::new(COLUMNS / 2 + x, TOP_ROW + y);
                place_pair(&mut level, cell, bands[band as usize % bands.len()]);
            }
        }
    }
    add_accents(&mut level, dice);
    add_obstacles(&mut level, TOP_ROW + knobs.height + 2, difficulty, dice);
    add_capsules(&mut level, difficulty, dice);
    level
}

fn place_pair(level: &mut Level, cell: Cell, kind: BrickKind) {
    level.bricks.extend([(cell, kind), (cell.mirrored(), kind)]);
}

fn pick<T: Copy>(choices: &[T], dice: &mut Dice) -> T {
    *choices.choose(dice).expect("there is something to choose from")
}

/// A run of the rainbow in which some bands are tough.
fn roll_bands(difficulty: u32, dice: &mut Dice) -> [BrickKind; 8] {
    let mut bands = BrickKind::PLAIN;
    bands.rotate_left(dice.random_range(0..8_u32) as usize);
    let unlocked = (2 + difficulty as usize / 4).min(TOUGH_BANDS.len());
    for band in [0, 3, 5].into_iter().take(1 + difficulty as usize / 10) {
        bands[band] = pick(&TOUGH_BANDS[..unlocked], dice);
    }
    bands
}

fn add_accents(level: &mut Level, dice: &mut Dice) {
    let targets: Vec<Cell> = level.targets().collect();
    for kind in [Bomb, pick(&ACCENTS, dice), pick(&ACCENTS, dice)] {
        place_pair(level, pick(&targets, dice), kind);
    }
}

/// Obstacles stand in a row of their own with gaps between them, so they seal nothing in.
fn add_obstacles(level: &mut Level, row: i32, difficulty: u32, dice: &mut Dice) {
    let (kind, first) = (pick(&OBSTACLES, dice), dice.random_range(1..=2));
    for pair in 0..dice.random_range(0..=1) + i32::from(difficulty > HARDEST / 2) {
        place_pair(level, Cell::new(first + 3 * pair, row), kind);
    }
}

fn add_capsules(level: &mut Level, difficulty: u32, dice: &mut Dice) {
    for cell in level.targets().collect::<Vec<Cell>>() {
        if dice.random_ratio(1, 6) {
            let symbols = if dice.random_ratio(difficulty + 6, 100) { HAZARDS } else { GIFTS };
            let kind = CapsuleKind::from_symbol(pick(symbols.as_bytes(), dice).into());
            level.capsules.insert(cell, kind.expect("the character is in the table"));
        }
    }
}
