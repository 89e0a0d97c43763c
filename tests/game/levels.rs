//! The level format, the generator and the campaign.

use std::{collections::BTreeSet, ops::RangeInclusive};

use breakout::levels::{
    BrickKind, CapsuleKind, Cell, Level, campaign, generate, text::parse_own_text,
};

use crate::support::*;

#[test]
fn a_level_is_read_with_its_name_bricks_and_capsules() {
    let levels = parse_own_text(&level_text("Café", "d.F..........E", ".b............")).unwrap();
    let mut expected = level_of(&[(0, 0, 'd'), (2, 0, 'f'), (13, 0, 'E')]);
    expected.name = "Café".into();
    expected.author = "Tests".into();
    expected.capsules.insert(Cell::new(1, 0), CapsuleKind::ExtraBall);
    assert_eq!(levels, [expected]);
}

#[test]
fn no_two_kinds_share_a_character() {
    for &kind in BrickKind::ALL {
        let symbol = kind.info().symbol;
        let owner = BrickKind::from_symbol(symbol).unwrap();
        assert_eq!(owner, kind, "{kind:?} needs a symbol of its own: {owner:?} has {symbol:?}");
    }
    for &kind in CapsuleKind::ALL {
        let symbol = kind.info().symbol;
        let owner = CapsuleKind::from_symbol(symbol).unwrap();
        assert_eq!(owner, kind, "{kind:?} needs a symbol of its own: {owner:?} has {symbol:?}");
    }
}

/// The generated levels of fifty seeds at each of these depths.
fn generated(depths: RangeInclusive<u32>) -> Vec<Level> {
    depths.flat_map(|depth| (0..50).map(move |seed| generate(seed, depth))).collect()
}

#[test]
fn r10_a_generated_level_is_symmetric_and_has_targets_with_none_sealed_in() {
    for level in generated(1..=30) {
        assert!(level.targets().count() >= 8, "{level:?}");
        assert!(level.sealed_targets().is_empty(), "{level:?}");
        for (cell, kind) in &level.bricks {
            assert!(cell.can_hold_brick());
            assert_eq!(level.bricks.get(&cell.mirrored()), Some(kind));
        }
    }
}

#[test]
fn generated_levels_repeat_by_seed_get_harder_and_use_every_kind_of_brick() {
    assert_eq!(generate(4, 9), generate(4, 9));
    assert_ne!(generate(4, 9), generate(5, 9));
    let kinds = |depths| generated(depths).into_iter().flat_map(|level| level.bricks.into_values());
    let hits = |depths| kinds(depths).map(|kind| u32::from(kind.starting_hits())).sum::<u32>();
    assert!(hits(1..=5) < hits(11..=15));
    assert!(hits(11..=15) < hits(21..=25));
    let used: BTreeSet<_> = kinds(1..=30).collect();
    for kind in BrickKind::ALL {
        assert!(
            used.contains(kind),
            "no generated level has {kind:?}: add it to a list in src/levels/generator.rs"
        );
    }
}

#[test]
fn the_campaign_has_forty_named_levels_that_bring_in_one_kind_of_brick_at_a_time() {
    let levels = &*campaign::LEVELS;
    let names: BTreeSet<_> = levels.iter().map(|level| &level.name).collect();
    assert_eq!(names.len(), 40);

    // Bricks that share a name, such as the plain ones, count as one kind here.
    let mut known = BTreeSet::from([english(BrickKind::Red.name())]);
    for level in levels {
        let mut new: BTreeSet<_> = level.bricks.values().map(|kind| english(kind.name())).collect();
        new.retain(|name| !known.contains(name));
        assert!(new.len() <= 1, "{} brings in more than one kind: {new:?}", level.name);
        known.extend(new);
    }
    for kind in BrickKind::ALL {
        let symbol = kind.info().symbol;
        assert!(
            known.contains(&english(kind.name())),
            "the campaign has no {kind:?}: put {symbol:?} in a level in assets/levels"
        );
    }
}

#[test]
fn hazards_that_take_control_away_come_late_and_seldom() {
    use CapsuleKind::{Chaos, Darkness, Freeze, Ghost};
    let is_harsh = |level: &Level| {
        level.bricks.values().any(|&kind| kind == BrickKind::Hidden)
            || level.capsules.values().any(|kind| [Freeze, Darkness, Ghost, Chaos].contains(kind))
    };
    let harsh: Vec<_> = (1..=40).filter(|&number| is_harsh(&campaign::level(number, 0))).collect();
    assert!(harsh.len() <= 8, "{harsh:?}");
    // The first three worlds, of eight levels each, have none.
    assert!(harsh[0] > 24, "{harsh:?}");
}
