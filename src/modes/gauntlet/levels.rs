//! Makes a gauntlet's levels: a drawn shape, with armour, foes and capsules to suit the run.

use std::sync::LazyLock;

use itertools::Itertools;
use rand::{RngExt, seq::SliceRandom};

use super::tiers::Handicap::*;
use crate::{
    levels::{
        BossKind, BrickKind, COLUMNS, Cell, Level, Role, campaign, generator::random_capsule,
        text::parse_own_text,
    },
    rules::{
        court::{Dice, Run},
        powers::Route,
    },
};

/// Each has plain bricks, something that moves, and three foes, the gentlest first.
pub static SHAPES: LazyLock<Vec<Level>> = LazyLock::new(|| {
    let text = include_str!("../../../assets/levels/gauntlet.txt");
    parse_own_text(text).expect("the gauntlet's file has no errors")
});

const LEVELS_PER_BOSS: u32 = 6;
/// The per cent of bricks that are armoured grows by this with each step of toughness, up to a
/// limit that leaves the picture its colours. Further steps thicken the armour.
const ARMOUR_PER_STEP: u32 = 8;
const MOST_ARMOUR: u32 = 80;
const STEPS_BEFORE_THICK_ARMOUR: u32 = 3;
const MOST_STEPS_OF_THICK_ARMOUR: u32 = 8;

/// The level that a route leads to.
pub fn level_for(run: &Run, route: Route) -> Level {
    if run.level.is_multiple_of(LEVELS_PER_BOSS) {
        return campaign::BOSS_LEVELS[boss_for(run, route) as usize].clone();
    }
    let richness = u32::from(route == Route::Richer);
    let mut level = shape_for(run, richness).clone();
    let dice = &mut Dice::for_level(run.seed.rotate_left(8) ^ u64::from(richness), run.level);
    let toughness =
        (run.level - 1).min(20) * 3 / 2 + 2 * richness + Armoured.amount_at(run.tier, 2);
    add_armour(&mut level, toughness, dice);
    let foes = 1 + u32::from(run.level > 3) + richness + Swarming.amount_at(run.tier, 1);
    keep_foes(&mut level, foes);
    hide_capsules(&mut level, run.tier, dice);
    level
}

/// One of the first three bosses stands in the middle of a run, and one of the last two at its end.
fn boss_for(run: &Run, route: Route) -> BossKind {
    let is_middle = !run.level.is_multiple_of(2 * LEVELS_PER_BOSS);
    let mut dice = Dice::for_level(run.seed.rotate_left(8), run.level);
    match (is_middle, route) {
        (true, Route::Safer) => dice.pick(&[BossKind::Kraken, BossKind::Queen]),
        (true, Route::Richer) => BossKind::Furnace,
        (false, Route::Safer) => BossKind::Mothership,
        (false, Route::Richer) => BossKind::Yeti,
    }
}

/// The seed shuffles the shapes, and each level is dealt the next two.
fn shape_for(run: &Run, richness: u32) -> &'static Level {
    let mut deck = SHAPES.iter().collect_vec();
    deck.shuffle(&mut *Dice::for_level(run.seed.rotate_left(8), 0));
    let plain_levels_before = (run.level - 1 - run.level / LEVELS_PER_BOSS) % deck.len() as u32;
    deck[(2 * plain_levels_before + richness) as usize % deck.len()]
}

/// Armours one colour after another, from the middle outward, so that the picture stays whole.
fn add_armour(level: &mut Level, toughness: u32, dice: &mut Dice) {
    let mut colours = BrickKind::PLAIN;
    colours.shuffle(&mut **dice);
    let order = |cell: &Cell| {
        let colour = colours.iter().position(|&colour| colour == level.bricks[cell]);
        (colour, (2 * cell.column + 1 - COLUMNS).abs(), cell.row)
    };
    let cells = level.targets().sorted_by_key(order).collect_vec();
    // The count is even, so that a brick and its mirror image are alike.
    let count_for =
        |steps: u32| cells.len() * (steps * ARMOUR_PER_STEP).min(MOST_ARMOUR) as usize / 200 * 2;
    let thick_steps = toughness.saturating_sub(STEPS_BEFORE_THICK_ARMOUR);
    let thick = count_for(thick_steps.min(MOST_STEPS_OF_THICK_ARMOUR));
    for (index, &cell) in cells[..count_for(toughness)].iter().enumerate() {
        let kind = if index < thick { BrickKind::Armour3 } else { BrickKind::Armour2 };
        level.bricks.insert(cell, kind);
    }
}

fn keep_foes(level: &mut Level, count: u32) {
    let mut foes = 0;
    level.extras.retain(|extra| {
        let is_foe = matches!(extra.kind.info().role, Role::Foe(_));
        foes += u32::from(is_foe);
        !is_foe || foes <= count
    });
}

fn hide_capsules(level: &mut Level, tier: u32, dice: &mut Dice) {
    let good_per_cent = 4 - Thin.amount_at(tier, 2);
    let bad_per_cent = 2 + Tainted.amount_at(tier, 2);
    for cell in level.targets().collect_vec() {
        let roll: u32 = dice.random_range(0..100);
        if roll < good_per_cent + bad_per_cent {
            level.capsules.insert(cell, random_capsule(roll < bad_per_cent, dice));
        }
    }
}
