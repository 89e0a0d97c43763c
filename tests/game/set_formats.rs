//! The two readers, of set files and of share codes, under any input.

use breakout::levels::{
    BrickKind, COLUMNS, CapsuleKind, Cell, Level, ROWS, campaign,
    share::{self, CodeError, MAX_CODE_BYTES},
    text::{self, parse_file, parse_own_text, tidy_label, write_set},
};
use proptest::{
    collection::{btree_map, vec},
    prelude::*,
    sample::{Index, select},
};

use crate::support::*;

/// Generates levels. Some have a name or an author that looks like a heading of the file format.
fn any_level() -> impl Strategy<Value = Level> {
    let cell = || (0..COLUMNS, 0..ROWS).prop_map(|(column, row)| Cell::new(column, row));
    let label = || {
        prop_oneof![".{0,100}", "Level:|Bricks:|Bonus:|Extras:"].prop_map(|text| tidy_label(&text))
    };
    let bricks = btree_map(cell(), select(BrickKind::ALL), 0..220);
    let capsules = btree_map(cell(), select(CapsuleKind::ALL), 0..220);
    let extras = prop_oneof![Just(Vec::new()), any::<u64>().prop_map(random_extras)];
    (label(), label(), bricks, capsules, extras).prop_map(
        |(name, author, bricks, capsules, extras)| Level { extras, name, author, bricks, capsules },
    )
}

/// At `place`, removes this many bytes and adds these.
#[derive(Debug)]
struct Edit {
    place: Index,
    removed: usize,
    added: Vec<u8>,
}

/// The bytes of this text after these edits.
fn mutated(text: &str, edits: &[Edit]) -> Vec<u8> {
    let mut bytes = text.as_bytes().to_vec();
    for edit in edits {
        let start = edit.place.index(bytes.len() + 1);
        let end = (start + edit.removed).min(bytes.len());
        bytes.splice(start..end, edit.added.clone());
    }
    bytes
}

fn any_edits() -> impl Strategy<Value = Vec<Edit>> {
    let edit = (any::<Index>(), 0..20_usize, vec(any::<u8>(), 0..4))
        .prop_map(|(place, removed, added)| Edit { place, removed, added });
    vec(edit, 1..5)
}

proptest! {
    #![proptest_config(repeatable_cases(200))]

    #[test]
    fn any_level_survives_a_file_and_a_code(levels in vec(any_level(), 1..3)) {
        prop_assert_eq!(&parse_own_text(&write_set(&levels)).unwrap(), &levels);
        prop_assert_eq!(&share::decode(&share::encode(&levels[0])).unwrap(), &levels[0]);
    }

    #[test]
    fn arbitrary_bytes_are_refused(
        bytes in vec(any::<u8>(), 0..600),
        body in "[A-Za-z0-9_-]{0,300}",
    ) {
        prop_assert!(parse_file(&bytes).is_err());
        prop_assert!(share::decode(&String::from_utf8_lossy(&bytes)).is_err());
        prop_assert_eq!(share::decode(&format!("B1-{body}")), Err(CodeError::Damaged));
    }

    #[test]
    fn a_mutated_file_never_loses_a_level_in_silence(edits in any_edits()) {
        let bytes = mutated(&write_set(&campaign::LEVELS[..3]), &edits);
        let read: Vec<_> = text::read_each(&text::from_bytes(&bytes).unwrap()).collect();
        prop_assert!(read.len() == 3 || read.iter().any(Result::is_err));
    }

    #[test]
    fn a_mutated_code_is_refused_or_is_the_same_level(edits in any_edits()) {
        let level = &campaign::LEVELS[7];
        let read = share::decode(&String::from_utf8_lossy(&mutated(&share::encode(level), &edits)));
        if let Ok(read) = read {
            prop_assert_eq!(&read, level);
        }
    }
}

#[test]
fn a_code_is_short_and_is_read_from_a_link_or_from_broken_lines() {
    for level in campaign::LEVELS.iter() {
        let code = share::encode(level);
        assert!(code.len() < 260 + 20 * level.extras.len(), "{code}");
        let (head, tail) = code.split_at(30);
        for pasted in [
            format!(" <https://example.org/a-b/#level={code}>.\n"),
            format!("{head}\r\n{tail}"),
            format!("> {head}\n> {tail}"),
            format!("Beat this: https://example.org/#level={code} - it is B12-rich. Bob"),
            format!("#level={code}.%20Try%20it"),
            format!("By Bob, {code} and have fun"),
        ] {
            assert_eq!(share::decode(&pasted).as_ref(), Ok(level));
        }
    }
}

#[test]
fn a_code_of_version_1_opens() {
    let level = share::decode("B1-cypKTczOLy3hCkjMLOLSA4OUFL0RC5JGpK8BUb5zaQ").unwrap();
    assert_eq!(level.name, "Pair");
    assert_eq!(level.bricks.len(), 2);
    assert_eq!(level.capsules.len(), 1);
}

#[test]
fn a_bad_code_says_what_is_wrong() {
    let code = share::encode(&level_of(&[FAR_CORNER]));
    assert_eq!(share::decode(&code[..code.len() - 4]), Err(CodeError::Damaged));
    assert_eq!(share::decode(&code.replacen("B1", "B3", 1)), Err(CodeError::Newer));
    assert_eq!(share::decode("my-shopping list"), Err(CodeError::NotACode));
    assert_eq!(share::decode("B12-rich"), Err(CodeError::NotACode));
    assert_eq!(share::decode(&"A".repeat(MAX_CODE_BYTES + 1)), Err(CodeError::TooLong));
}

#[test]
fn a_name_in_an_old_encoding_or_with_control_characters_does_not_cost_the_level() {
    let brick_row = "dd............";
    let capsule_row = EMPTY_ROW;
    let text = level_text("Caf% \x1b[2J", brick_row, capsule_row);
    // 0xe9 is "é" in Latin-1, and is not valid UTF-8.
    let latin_1: Vec<u8> =
        text.bytes().map(|byte| if byte == b'%' { 0xe9 } else { byte }).collect();
    assert_eq!(parse_file(&latin_1).unwrap().levels[0].name, "Caf\u{fffd} [2J");
}
