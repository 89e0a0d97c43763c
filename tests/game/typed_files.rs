//! Level files as people type them, and as their editors save them.

use breakout::{
    app::{exchange::Arrival, state::Screen},
    levels::text::{MAX_SET_BYTES, MAX_SET_LEVELS, ParseError, parse_file},
};

use crate::support::*;

/// A file of two levels, exactly as the format has it.
fn clean() -> String {
    let first = level_text("Café", "..dd##..*!xy..", "..b....l......");
    first + &level_text("Two", "abcabcabcabcab", EMPTY_ROW)
}

/// The clean file, with this edit made to every line.
fn each_line(edit: impl Fn(&str) -> String) -> String {
    clean().lines().map(|line| edit(line) + "\n").collect()
}

/// The clean file, with this edit made to every row of a grid.
fn each_row(edit: impl Fn(&str) -> String) -> String {
    each_line(|line| if line.len() == EMPTY_ROW.len() { edit(line) } else { line.to_owned() })
}

/// The message with which this file is refused.
fn error_of(text: impl AsRef<[u8]>) -> String {
    english(parse_file(text.as_ref()).unwrap_err())
}

#[test]
fn f1_a_file_whose_meaning_is_plain_reads_like_the_clean_one_with_no_warning() {
    let clean = clean();
    let utf_16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{clean}").encode_utf16().flat_map(bytes).collect::<Vec<_>>()
    };
    let spaced = each_row(|row| row.replace('.', " "));
    let trimmed = each_row(|row| row.replace('.', " ").trim_end().to_owned());
    // U+FEFF is a byte order mark, U+001A ends a DOS file, and U+00A0 is a no-break space.
    let texts = [
        format!("\u{feff}{clean}"),
        format!("Version: 1.00\n{clean}\n\n"),
        format!("Bricks\n\n{clean}\nMade by me, 2026\n\nEnjoy...\n-----\n"),
        format!("```\n{clean}```\n"),
        format!("{trimmed}The end\n"),
        format!("{clean}\u{1a}"),
        clean.trim_end().to_owned(),
        clean.replace("Level:", "\n \nLevel:"),
        clean.replace("Level:", "# Here comes one\n\u{feff}Level 7:"),
        clean.replace("Bricks:", "bricks: below").replace("Bonus:", "BONUS"),
        clean.replace("Bricks:\n", "\nBricks:\n\n"),
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r\r\n"),
        clean.replace('\n', "\r"),
        clean.replace('\n', " \t\n"),
        clean.replace('\n', "\n\n"),
        clean.replace("...", "…"),
        clean.replace("Bonus:", &format!("{EMPTY_ROW}\nBonus:")),
        clean.replace(&format!("{EMPTY_ROW}\nBonus:"), "Bonus:"),
        clean.strip_suffix(&format!("{EMPTY_ROW}\n")).unwrap().to_owned(),
        each_line(|line| format!("    {line}")),
        each_line(|line| format!("\t{line}")),
        each_line(|line| format!("> {line}")),
        each_row(|row| format!("  {row}")),
        each_row(|row| format!("{row}.")),
        each_row(|row| row.chars().flat_map(|cell| [cell, ' ']).collect()),
        each_row(|row| row.trim_end_matches('.').to_owned()),
        clean.replace("abcabc", " abcabc").replace("abcabc abcabc", "abcabcabcabc"),
        spaced.replace(' ', "\u{a0}"),
        spaced,
        trimmed.lines().map(|line| format!("  {line}\n")).collect(),
        trimmed.trim_end().to_owned(),
        trimmed,
    ];
    let files = texts.map(String::into_bytes).into_iter();
    for file in files.chain([utf_16(u16::to_le_bytes), utf_16(u16::to_be_bytes)]) {
        assert_eq!(
            parse_file(&file),
            parse_file(clean.as_bytes()),
            "{:?}",
            String::from_utf8_lossy(&file)
        );
    }
}

#[test]
fn f2_a_broken_file_is_refused_with_the_line_the_cause_and_the_character() {
    let last_row = format!("{EMPTY_ROW}\nBonus:");
    for (old, new, error) in [
        ("..dd##", "..dD##", "line 5, level 1: 'D' in column 4 is not a kind of brick"),
        ("..dd##", "··dd##", "line 5, level 1: '·' in column 1 is not a kind of brick"),
        ("..dd##", "..d\td#", "line 5, level 1: '\\t' in column 4 is not a kind of brick"),
        ("..b.", "..b—", "line 24, level 1: '—' in column 4 is not a kind of bonus"),
        (
            "Bonus:",
            "..dd\nBonus:",
            "line 23, level 1: \"..dd\" is below the last row (a grid has 18)",
        ),
        ("Bonus:", "Bonsu:", "line 23, level 1: \"Bonsu:\" is below the last row (a grid has 18)"),
        (
            &last_row,
            "Bonsu:",
            "line 23, level 1: \"..b....l......\" is below the last row (a grid has 18)",
        ),
        ("Bricks:", "Brix:", "line 4, level 1: expected \"Bricks:\" here, and found \"Brix:\""),
        (
            "\nLevel:",
            "\nLevle:",
            "line 45, level 1: expected \"Level:\" here, and found \"Bricks:\"",
        ),
    ] {
        assert_eq!(error_of(clean().replacen(old, new, 1)), error);
    }

    // 0x85 is "…" in Windows-1252, and is not valid UTF-8.
    let mut ansi = clean().into_bytes();
    ansi[clean().find("..dd").unwrap()] = 0x85;
    assert!(
        error_of(ansi).starts_with("line 5, level 1: column 1 has a character that is not UTF-8")
    );
    assert_eq!(
        error_of(clean() + "Level:\nMe\n"),
        "line 84, level 3: the file ends in the middle of the level"
    );

    let refusal = |bytes: &[u8]| parse_file(bytes).unwrap_err();
    assert_eq!(refusal(b""), ParseError::NoLevel);
    // The start of a zip file, and of an RTF document.
    assert_eq!(refusal(b"PK\x03\x04\0\0"), ParseError::NotPlainText);
    assert_eq!(refusal(format!("{{\\rtf1\n{}", clean()).as_bytes()), ParseError::NotPlainText);
    assert_eq!(refusal(&vec![b'\n'; MAX_SET_BYTES as usize + 1]), ParseError::TooLarge);
    let tiny = "Level:\nBricks:\nd\nBonus:\n";
    assert_eq!(
        parse_file(tiny.repeat(MAX_SET_LEVELS).as_bytes()).unwrap().levels.len(),
        MAX_SET_LEVELS
    );
    assert_eq!(refusal(tiny.repeat(MAX_SET_LEVELS + 1).as_bytes()), ParseError::TooManyLevels);
}

#[test]
fn f2_nothing_is_left_out_or_guessed_without_a_word() {
    let clean = clean();
    let cut_after = |words: &str| clean[..clean.rfind(words).unwrap() + words.len()].to_owned();
    for (text, warning) in [
        (
            clean.replace("\nabc", "\n..abc"),
            "line 46, level 2: \"ab\" is left out, because a row has 14 cells",
        ),
        (
            clean.replace("..dd##", "..d##"),
            "line 5, level 1: the row has 13 cells of 14, so it is filled up on the right",
        ),
        (
            cut_after("cab\n"),
            "line 46, level 2: the level has no \"Bonus:\" part, so it has no capsules",
        ),
        (cut_after("Bonus:\n....."), "line 65, level 2: the file ends in the middle of the level"),
    ] {
        assert_eq!(english(parse_file(text.as_bytes()).unwrap().warning().unwrap()), warning);
        let mut game = Game::new();
        game.receive(Arrival::File { name: "Mine".into(), bytes: text.into(), start_level: 1 });
        assert_eq!(game.screen(), Screen::Serve);
        game.assert_shows(warning);
    }
}
