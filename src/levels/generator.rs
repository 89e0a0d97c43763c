//! Makes symmetric levels from a seed. They grow taller and tougher with their depth, which is
//! their number among the generated levels.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::{
    BrickKind::{self, *},
    COLUMNS, CapsuleKind, Cell, Level,
    patterns::{SHAPES, ShapeParameters},
};

/// The source of all chance here. Changing the order of its draws changes every generated level.
type LevelRng = Xoshiro256PlusPlus;

/// The depth past which levels get no harder.
const MAX_DIFFICULTY: u32 = 30;
const TOP_ROW: i32 = 2;

/// What a band can be made of instead of plain bricks. Later ones need a greater depth.
const TOUGH_BANDS: [BrickKind; 6] = [Armour1, Armour2, Healing1, Armour3, Healing2, Healing3];
/// Special bricks that replace a few of the shape's own. A bomb is twice as likely as the others.
const ACCENTS: [BrickKind; 4] = [Bomb, Bomb, Seed, Hidden];
const OBSTACLES: [BrickKind; 3] = [Steel, Bumper, Wall];

/// Capsules by their characters in a level's text. One that is listed more often drops more often.
/// Neither list has a capsule that takes control away from the player.
const GOOD_CAPSULES: &str = "bbbb+++ppmm**sw<}g&j?0112";
const BAD_CAPSULES: &str = "-->W{!";

/// The generated level at `depth`, counted from 1. It has targets, and none of them is sealed in.
pub fn generate(seed: u64, depth: u32) -> Level {
    // Stepping by 3 visits all ten shapes before one repeats, so neighbours never look alike.
    let shape_index = (seed % 97 + u64::from(depth) * 3) % SHAPES.len() as u64;
    let (name, shape) = SHAPES[shape_index as usize];
    let rng = &mut LevelRng::seed_from_u64(seed.rotate_left(32) ^ u64::from(depth));
    let difficulty = depth.min(MAX_DIFFICULTY);
    let height = 6 + difficulty as i32 / 6 + rng.random_range(0..=2);
    let parameters = ShapeParameters::random(height, rng);
    let bands = random_bands(difficulty, rng);

    let mut level = Level { name: name.to_owned(), ..Level::default() };
    for y in 0..height {
        for x in 0..COLUMNS / 2 {
            if let Some(band) = shape(x, y, parameters) {
                let cell = Cell::new(COLUMNS / 2 + x, TOP_ROW + y);
                place_pair(&mut level, cell, bands[band as usize % bands.len()]);
            }
        }
    }
    add_accents(&mut level, rng);
    add_obstacles(&mut level, TOP_ROW + height + 2, difficulty, rng);
    add_capsules(&mut level, difficulty, rng);
    level
}

/// Puts a brick in a cell, and another in its mirror image.
fn place_pair(level: &mut Level, cell: Cell, kind: BrickKind) {
    level.bricks.insert(cell, kind);
    level.bricks.insert(cell.mirrored(), kind);
}

fn pick<T: Copy>(choices: &[T], rng: &mut LevelRng) -> T {
    *choices.choose(rng).expect("there is something to choose from")
}

/// The kind of brick for each band: the plain colours in order, with up to three tough kinds.
fn random_bands(difficulty: u32, rng: &mut LevelRng) -> [BrickKind; 8] {
    let mut bands = BrickKind::PLAIN;
    bands.rotate_left(rng.random_range(0..8_u32) as usize);
    let unlocked = (2 + difficulty as usize / 4).min(TOUGH_BANDS.len());
    let tough_count = 1 + difficulty as usize / 10;
    for band in [0, 3, 5].into_iter().take(tough_count) {
        bands[band] = pick(&TOUGH_BANDS[..unlocked], rng);
    }
    bands
}

/// Replaces three random pairs of targets with special bricks. The first pair is bombs.
fn add_accents(level: &mut Level, rng: &mut LevelRng) {
    let targets: Vec<Cell> = level.targets().collect();
    for kind in [Bomb, pick(&ACCENTS, rng), pick(&ACCENTS, rng)] {
        place_pair(level, pick(&targets, rng), kind);
    }
}

/// Obstacles stand in a row of their own with gaps between them, so they seal nothing in.
fn add_obstacles(level: &mut Level, row: i32, difficulty: u32, rng: &mut LevelRng) {
    let kind = pick(&OBSTACLES, rng);
    let first_column: i32 = rng.random_range(1..=2);
    let mut pairs: i32 = rng.random_range(0..=1);
    if difficulty > MAX_DIFFICULTY / 2 {
        pairs += 1;
    }
    for pair in 0..pairs {
        place_pair(level, Cell::new(first_column + 3 * pair, row), kind);
    }
}

/// Hides a capsule in about one target in six. The share of bad ones grows with the difficulty.
fn add_capsules(level: &mut Level, difficulty: u32, rng: &mut LevelRng) {
    let targets: Vec<Cell> = level.targets().collect();
    for cell in targets {
        if rng.random_ratio(1, 6) {
            let is_bad = rng.random_ratio(difficulty + 6, 100);
            level.capsules.insert(cell, random_capsule(is_bad, rng));
        }
    }
}

pub fn random_capsule(is_bad: bool, rng: &mut LevelRng) -> CapsuleKind {
    let symbols = if is_bad { BAD_CAPSULES } else { GOOD_CAPSULES };
    let symbol = pick(symbols.as_bytes(), rng);
    CapsuleKind::from_symbol(symbol.into()).expect("the character is in the table")
}
