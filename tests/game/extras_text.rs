//! The `Extras:` part of a level's text, and the campaign's use of it.

use std::collections::BTreeSet;

use breakout::levels::{
    ExtraKind, Level, campaign, share,
    text::{parse_own_text, write_plain_set, write_set},
};

use crate::support::*;

#[test]
fn f1_extras_are_read_as_people_type_them() {
    let clean = read_extras("slide C3:H5 by 4,0 in 8\ngull B15:M15 in 14\nkraken\n").unwrap();
    assert_eq!(clean.len(), 3);
    for typed in [
        "slide C3:H5 by 4,0\ngull B15:M15\nkraken\nVersion: 1.00\n",
        "Slide c3 : h5  BY +4, 0\r\n\r\n\tGull B15 M15\r\nKRAKEN",
        "\nslide C3:H5 by 4 0\n# B2 is free\ngull B15:M15\nkraken\n\nHave fun with it!\n",
    ] {
        assert_eq!(read_extras(typed).unwrap(), clean, "{typed}");
    }
}

#[test]
fn f2_a_bad_extra_is_refused_with_its_line_and_cause() {
    for (lines, line, cause) in [
        ("gul B3", 43, "\"gul\" is not a kind of extra"),
        ("slide C3:H5", 43, "written like \"slide C3:H5 by 2,0 in 8\""),
        ("belt C3:H3 in 4", 43, "written like \"belt C3:H5\""),
        ("gull B3\nkrakken", 44, "\"krakken\" is not a kind"),
        ("gull B3\n\ngul B4", 45, "\"gul\" is not a kind"),
        ("gull", 43, "written like"),
        ("yeti C3", 43, "written like \"yeti\""),
        ("gull O3", 43, "outside the grid"),
        ("gull A0", 43, "outside the grid"),
        ("sway B3:D3 by 2,0", 43, "outside the grid"),
        ("circle C16 by 1,2", 43, "outside the grid"),
        ("slide C3 by 2147483647,0", 43, "outside the grid"),
        ("gull B3 in 1", 43, "from 2 to 120"),
        ("floe C3:E3\nslide E3 by 1,0", 44, "overlaps"),
        ("yeti\nqueen", 44, "only one boss"),
        (&"bee C3\n".repeat(33), 75, "at most 32"),
    ] {
        let error = english(read_extras(lines).unwrap_err());
        assert!(error.contains(cause), "{lines}: {error}");
        assert!(error.contains(&format!("ine {line},")), "{lines}: {error}");
    }
}

#[test]
fn f2_no_extra_is_dropped_for_a_slip_in_its_tag() {
    let read =
        |tail: &str| parse_own_text(&(level_text("Test", "d.............", EMPTY_ROW) + tail));
    assert_eq!(read("Extras: kraken").unwrap()[0].extras.len(), 1);
    for tail in ["gull B15:M15", "Extra:\nkraken"] {
        let error = english(read(tail).unwrap_err());
        assert!(error.contains("\"Extras:\""), "{error}");
    }
}

#[test]
fn an_extra_with_nothing_to_work_with_is_found_and_the_campaign_has_none() {
    let idle = "slide C3 by 1,0\nvine C5:H5\nvine A1\npiston C7:H7\nyeti";
    let level = Level { extras: read_extras(idle).unwrap(), ..level_of(&[FAR_CORNER]) };
    assert_eq!(level.idle_extras().count(), 5);
    for level in campaign::LEVELS.iter().chain(&*campaign::BOSS_LEVELS) {
        assert_eq!(level.idle_extras().next(), None, "{}", level.name);
    }
}

#[test]
fn only_a_level_with_extras_needs_a_code_of_version_2() {
    let plain = level_of(&[FAR_CORNER]);
    let moving = Level { extras: read_extras("gull B3:M3").unwrap(), ..plain.clone() };
    assert!(share::encode(&plain).starts_with("B1-"));
    assert!(share::encode(&moving).starts_with("B2-"));
    assert_eq!(write_plain_set([&moving]), write_set([&plain]));
}

#[test]
fn a_stored_code_of_version_2_opens_whole() {
    let level = share::decode(include_str!("../saves/code-version-2.txt")).unwrap();
    assert_eq!(level.name, "Pair");
    assert_eq!(level.bricks, level_of(&[(6, 0, 'd'), (7, 0, 'd')]).bricks);
    assert_eq!(level.extras, read_extras("sway G1:H1 by 3,0 in 5\ngull B9:M9 in 7").unwrap());
}

#[test]
fn a_belt_can_seal_a_brick_in_and_a_wall_that_moves_cannot() {
    let sealed = |extras: &str| {
        let bricks = level_of(&[FAR_CORNER, (1, 0, 'E')]);
        Level { extras: read_extras(extras).unwrap(), ..bricks }.sealed_targets().len()
    };
    assert_eq!(sealed("belt A2"), 1);
    assert_eq!(sealed("belt A2\nslide A2 by 3,0"), 1);
    assert_eq!(sealed("belt A2\nslide B1 by 3,0"), 0);
}

#[test]
fn a_level_with_only_a_boss_has_something_to_play() {
    let levels = parse_own_text("Level:\nBricks:\nBonus:\nExtras:\nqueen").unwrap();
    assert!(!levels[0].is_empty());
}

#[test]
fn most_of_the_campaign_moves_and_it_teaches_one_extra_at_a_time() {
    assert!(campaign::LEVELS.iter().filter(|level| !level.extras.is_empty()).count() >= 25);
    let mut taught = BTreeSet::new();
    for number in 1..=campaign::LAST_LEVEL {
        let new: BTreeSet<_> = campaign::new_extras(number).collect();
        assert!(new.len() <= 1, "level {number} brings in {new:?}");
        taught.extend(new);
    }
    taught.extend(campaign::BOSS_LEVELS.iter().map(|level| level.boss().unwrap().extra()));
    assert_eq!(Vec::from_iter(taught), ExtraKind::ALL);
}

#[test]
fn the_serve_explains_an_extra_in_the_first_level_that_has_it() {
    let number = (2..40).find(|&number| campaign::new_extras(number).next().is_some()).unwrap();
    let help = english(campaign::new_extras(number).next().unwrap().help());
    let mut game = Game::started();
    while game.run().level < number {
        assert!(!game.shows(&help));
        game.clear_level();
        game.leave_result_screen();
    }
    game.assert_shows(&help);
}
