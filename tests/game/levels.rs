//! The level format, the generator and the campaign.

use std::collections::BTreeSet;

use breakout::levels::{
    BrickKind, CapsuleKind, Cell, Level, campaign, generate,
    text::{Cause, MAX_SET_BYTES, SetError, parse_set},
};

use crate::support::*;

fn broken(line: usize, level: usize, cause: Cause) -> Result<Vec<Level>, SetError> {
    Err(SetError::Broken { line, level, cause })
}

#[test]
fn a_level_is_read_with_its_name_bricks_and_capsules() {
    let levels =
        parse_set(level_text("Café", "d.F..........E", ".b............").as_bytes()).unwrap();
    let mut expected = level_of(&[(0, 0, 'd'), (2, 0, 'f'), (13, 0, 'E')]);
    (expected.name, expected.author) = ("Café".into(), "Tests".into());
    expected.capsules.insert(Cell::new(1, 0), CapsuleKind::ExtraBall);
    assert_eq!(levels, [expected]);
}

#[test]
fn a_file_as_people_save_it_reads_like_a_clean_one() {
    let one = level_text("One", "dd..........dd", EMPTY_ROW);
    let clean = one.repeat(2);
    let variants = [
        format!("\u{feff}{clean}"),
        format!("Version: 1.00\n{clean}\n\n"),
        format!("\n{one}\n \n{one}"),
        clean.trim_end().to_owned(),
        clean.replace('\n', "\r\n"),
        clean.replace('\n', " \n"),
        clean.replace("dd\n", "ddx\n"),
        clean.replace("Bricks:", "bricks: below"),
    ];
    for variant in variants {
        assert_eq!(parse_set(variant.as_bytes()), parse_set(clean.as_bytes()), "{variant:?}");
    }
}

#[test]
fn a_broken_file_is_refused_with_the_line_and_the_cause() {
    let good = level_text("One", "dddddddddddddd", EMPTY_ROW);
    let second = |text: String| parse_set(format!("{good}{text}").as_bytes());
    assert_eq!(second(level_text("Two", "ddd", EMPTY_ROW)), broken(46, 2, Cause::ShortRow(3)));
    assert_eq!(
        second(level_text("Two", EMPTY_ROW, "Q.............")),
        broken(65, 2, Cause::UnknownSymbol('Q', "bonus"))
    );
    assert_eq!(second(good.replace("Bonus:\n", "")), broken(64, 2, Cause::MissingTag("Bonus:")));
    assert_eq!(second("Level:\nTests\n".into()), broken(43, 2, Cause::Unfinished));
    assert_eq!(parse_set(b""), Err(SetError::NoLevel));
    assert_eq!(parse_set(&vec![b'\n'; MAX_SET_BYTES as usize + 1]), Err(SetError::TooLarge));
}

#[test]
fn no_two_kinds_share_a_character() {
    assert!(BrickKind::ALL.iter().all(|&it| BrickKind::from_symbol(it.row().symbol) == Some(it)));
    assert!(
        CapsuleKind::ALL.iter().all(|&it| CapsuleKind::from_symbol(it.row().symbol) == Some(it))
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
        known.extend(level.bricks.values().map(|kind| kind.row().name));
        assert!(known.len() <= before + 1, "{}", level.name);
    }
    assert_eq!(known, BrickKind::ALL.iter().map(|kind| kind.row().name).collect());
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
