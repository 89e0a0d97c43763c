//! The level format, the generator and the campaign.

use std::collections::BTreeSet;

use breakout::levels::{BrickKind, CapsuleKind, Cell, Level, campaign, generate, text::parse_set};

use crate::support::*;

#[test]
fn a_level_is_read_with_its_name_bricks_and_capsules() {
    let levels = parse_set(&level_text("Café", "d.F..........E", ".b............")).unwrap();
    let mut expected = level_of(&[(0, 0, 'd'), (2, 0, 'f'), (13, 0, 'E')]);
    (expected.name, expected.author) = ("Café".into(), "Tests".into());
    expected.capsules.insert(Cell::new(1, 0), CapsuleKind::ExtraBall);
    assert_eq!(levels, [expected]);
}

#[test]
fn no_two_kinds_share_a_character() {
    assert!(BrickKind::ALL.iter().all(|&it| BrickKind::from_symbol(it.info().symbol) == Some(it)));
    assert!(
        CapsuleKind::ALL.iter().all(|&it| CapsuleKind::from_symbol(it.info().symbol) == Some(it))
    );
}

fn generated(depths: std::ops::RangeInclusive<u32>) -> Vec<Level> {
    depths.flat_map(|depth| (0..50).map(move |seed| generate(seed, depth))).collect()
}

#[test]
fn r10_a_generated_level_is_symmetric_and_has_targets_with_none_sealed_in() {
    for level in generated(1..=30) {
        assert!(level.targets().count() >= 8 && level.sealed().is_empty(), "{level:?}");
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
    assert!(hits(1..=5) < hits(11..=15) && hits(11..=15) < hits(21..=25));
    assert_eq!(kinds(1..=30).collect::<BTreeSet<_>>().len(), BrickKind::ALL.len());
}

#[test]
fn the_campaign_has_forty_named_levels_that_bring_in_one_kind_of_brick_at_a_time() {
    let levels = &*campaign::LEVELS;
    assert_eq!(levels.iter().map(|level| &level.name).collect::<BTreeSet<_>>().len(), 40);
    let mut known = BTreeSet::new();
    for level in levels {
        let before = known.len();
        known.extend(level.bricks.values().map(|kind| kind.info().name));
        assert!(known.len() <= before + 1, "{}", level.name);
    }
    assert_eq!(known, BrickKind::ALL.iter().map(|kind| kind.info().name).collect());
}

#[test]
fn hazards_that_take_control_away_come_late_and_seldom() {
    use CapsuleKind::{Chaos, Darkness, Freeze, Ghost};
    let is_harsh = |level: &Level| {
        level.bricks.values().any(|&kind| kind == BrickKind::Hidden)
            || level.capsules.values().any(|kind| [Freeze, Darkness, Ghost, Chaos].contains(kind))
    };
    let harsh: Vec<_> = (1..=40).filter(|&number| is_harsh(&campaign::level(number, 0))).collect();
    assert!(harsh.len() <= 8 && harsh[0] > 24, "{harsh:?}");
}
