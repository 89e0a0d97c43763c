//! The level editor.

use bevy::{
    input::{ButtonState::*, touch::TouchPhase},
    prelude::{KeyCode::*, *},
};
use breakout::{
    app::{exchange::PlatformRequest, state::Screen},
    editor::{draft::Brush, grid::grid_area},
    levels::{BrickKind, CapsuleKind, Cell, Level, campaign, share, text::parse_own_text},
    library::files::file_name_for,
    storage::{Folder, SavedScores},
};
use tempfile::TempDir;

use crate::support::*;

/// The brush that the editor starts with.
const RED: Brush = Brush::Brick(Some(BrickKind::Red));

/// The editor, open on a new set.
fn editing(folder: &TempDir) -> Game {
    let mut game = Game::in_folder(folder.path());
    game.click_on("LEVELS");
    game.click_on("NEW SET");
    game
}

/// The set that was saved last, as another process would find it.
fn stored(folder: &TempDir) -> Vec<Level> {
    let mut saves = open_saves(Folder::new(Some(folder.path().to_owned())));
    let id = saves.stored_sets()[0].id;
    parse_own_text(&saves.set_text(id)).unwrap()
}

/// Where the middle of a cell is in the window.
fn place(game: &Game, column: i32, row: i32) -> Vec2 {
    let area = grid_area(game.resource());
    let share = (IVec2::new(column, row).as_vec2() + 0.5) / Vec2::new(14.0, 18.0);
    game.in_window(area.min + area.size() * share)
}

/// Presses a mouse button on the first cell, moves through the others, and lets go.
fn drag(game: &mut Game, button: MouseButton, cells: &[(i32, i32)]) {
    for (step, &(column, row)) in cells.iter().enumerate() {
        game.move_mouse(place(game, column, row));
        if step == 0 {
            game.mouse_button(button, Pressed);
        }
    }
    game.mouse_button(button, Released);
}

/// Chooses an item of the editor's menu.
fn choose(game: &mut Game, item: &str) {
    game.click_on("MENU");
    game.click_on(item);
}

/// Moves along the page of brushes with the keys, from one brush to another.
fn change_brush(game: &mut Game, from: Brush, to: Brush) {
    let index_of = |brush| Brush::all().iter().position(|&other| other == brush).unwrap();
    let key = if index_of(to) < index_of(from) { ArrowLeft } else { ArrowRight };
    game.write("b");
    for _ in 0..index_of(from).abs_diff(index_of(to)) {
        game.tap(key);
    }
    game.tap(Enter);
}

#[test]
fn the_mouse_paints_without_gaps_mirrors_and_erases_and_each_stroke_is_saved_and_undone_whole() {
    let folder = TempDir::new().unwrap();
    let mut game = editing(&folder);
    let bricks = || stored(&folder)[0].bricks.len();
    drag(&mut game, MouseButton::Left, &[(0, 2), (0, 11)]);
    assert_eq!(bricks(), 10);
    game.click_on("MIRROR");
    drag(&mut game, MouseButton::Left, &[(2, 2), (4, 2)]);
    assert_eq!(bricks(), 16);
    assert!(stored(&folder)[0].bricks.contains_key(&Cell::new(11, 2)));
    drag(&mut game, MouseButton::Right, &[(3, 2)]);
    for (tool, count) in [
        ("UNDO", 16),
        ("UNDO", 10),
        ("UNDO", 0),
        ("UNDO", 0),
        ("REDO", 10),
        ("REDO", 16),
        ("REDO", 14),
    ] {
        game.click_on(tool);
        assert_eq!(bricks(), count);
    }
}

#[test]
fn keys_a_finger_and_a_pad_paint_bricks_and_capsules() {
    let folder = TempDir::new().unwrap();
    let mut game = editing(&folder);
    game.tap(Space);
    let extra_ball = Brush::Capsule(Some(CapsuleKind::ExtraBall));
    change_brush(&mut game, RED, extra_ball);
    game.tap(ArrowRight);
    game.tap(Enter);
    change_brush(&mut game, extra_ball, Brush::Brick(Some(BrickKind::Orange)));
    game.finger(TouchPhase::Started, place(&game, 0, 0));
    game.finger(TouchPhase::Moved, place(&game, 1, 0));
    game.finger(TouchPhase::Ended, place(&game, 1, 0));
    game.plug_in();
    game.push(&[GamepadButton::DPadDown, GamepadButton::South]);
    let mut expected = level_of(&[(6, 5, 'd'), (0, 0, 'e'), (1, 0, 'e'), (1, 1, 'e')]);
    expected.capsules.insert(Cell::new(7, 5), CapsuleKind::ExtraBall);
    assert_eq!(stored(&folder), [expected]);
}

#[test]
fn fill_stays_inside_an_outline_and_sealed_bricks_are_shown_as_they_arise() {
    let folder = TempDir::new().unwrap();
    let mut game = editing(&folder);
    let wall = Brush::Brick(Some(BrickKind::Wall));
    change_brush(&mut game, RED, wall);
    drag(&mut game, MouseButton::Left, &[(2, 2), (6, 2), (6, 5), (2, 5), (2, 2)]);
    change_brush(&mut game, wall, RED);
    // F switches the fill tool on and off.
    game.write("f");
    drag(&mut game, MouseButton::Left, &[(4, 3), (9, 9)]);
    let levels = stored(&folder);
    let red_bricks = levels[0].bricks.values().filter(|&&kind| kind == BrickKind::Red);
    assert_eq!(red_bricks.count(), 6);
    game.assert_shows("6 SEALED IN");
    game.write("f");
    drag(&mut game, MouseButton::Right, &[(4, 5)]);
    assert!(!game.shows("SEALED"));
}

#[test]
fn levels_are_added_copied_reordered_named_and_deleted() {
    let folder = TempDir::new().unwrap();
    let mut game = editing(&folder);
    let names =
        || stored(&folder).into_iter().map(|level| level.name).collect::<Vec<_>>().join(",");
    let type_into = |game: &mut Game, item, words| {
        choose(game, item);
        game.write(words);
        game.tap(Enter);
    };
    type_into(&mut game, "NAME LEVEL", "Wé a");
    choose(&mut game, "COPY LEVEL");
    type_into(&mut game, "NAME LEVEL", "2");
    choose(&mut game, "ADD A LEVEL");
    choose(&mut game, "MOVE EARLIER");
    assert_eq!(names(), "Wé a,,Wé a2");
    choose(&mut game, "DELETE LEVEL");
    assert_eq!(names(), "Wé a,Wé a2");
    // Z undoes the deletion.
    game.write("z");
    type_into(&mut game, "SIGN LEVEL", "Me");
    type_into(&mut game, "NAME THE SET", "!");
    assert_eq!(stored(&folder)[1].author, "Me");
    assert_eq!(game.stored_sets()[0].name, "My levels!");
}

#[test]
fn one_key_plays_the_level_and_escape_returns_with_nothing_lost_or_kept() {
    let folder = TempDir::new().unwrap();
    let mut game = editing(&folder);
    // T tries the level out.
    game.write("t");
    game.assert_shows("Paint something");
    game.tap(Space);
    game.write("t");
    assert_eq!(game.screen(), Screen::Serve);
    assert_eq!(game.snapshot().bricks.len(), 1);
    game.tap(Escape);
    game.write("t");
    game.clear_level();
    game.leave_result_screen();
    assert_eq!(game.screen(), Screen::Editor);
    assert_eq!(stored(&folder)[0].bricks.len(), 1);
    assert!(game.resource::<SavedScores>().tables().is_empty());
    assert!(game.latest_run().is_none());
    game.write("z");
    assert!(stored(&folder)[0].bricks.is_empty());
}

#[test]
fn editing_another_set_makes_a_copy_that_can_be_timed_shared_and_exported() {
    let folder = TempDir::new().unwrap();
    let mut game = Game::in_folder(folder.path());
    for label in ["LEVELS", "Campaign", "EDIT A COPY"] {
        game.click_on(label);
    }
    assert!(game.stored_sets().is_empty());
    drag(&mut game, MouseButton::Left, &[(0, 0)]);
    let levels = stored(&folder);
    assert_ne!(levels[0], campaign::LEVELS[0]);
    assert_eq!(levels[1..], campaign::LEVELS[1..]);

    choose(&mut game, "AUTOPILOT");
    game.assert_shows("The autopilot cleared it in ");
    choose(&mut game, "SHARE LEVEL");
    assert_eq!(game.request(), PlatformRequest::CopyLevelCode(share::encode(&levels[0])));
    choose(&mut game, "EXPORT THE SET");
    let PlatformRequest::Export { text, remark, .. } = game.request() else {
        panic!("EXPORT THE SET exported nothing")
    };
    assert!(!text.contains("Extras"));
    assert_eq!(parse_own_text(&text).unwrap()[5].bricks, levels[5].bricks);
    let count = levels.iter().filter(|level| !level.extras.is_empty()).count();
    let remark = english(remark.unwrap());
    assert!(
        remark.contains(&format!("{count} levels lost theirs in the file: slide, sway")),
        "{remark}"
    );
    choose(&mut game, "EXPORT WITH EXTRAS");
    let PlatformRequest::Export { file_name, text, remark: None } = game.request() else {
        panic!("EXPORT WITH EXTRAS did not export everything")
    };
    assert_eq!(file_name, "Campaign_copy");
    assert_eq!(parse_own_text(&text).unwrap(), levels);
}

#[test]
fn two_windows_that_edit_one_set_both_keep_their_work() {
    let folder = TempDir::new().unwrap();
    let mut one = editing(&folder);
    one.tap(Space);
    let mut other = Game::in_folder(folder.path());
    for label in ["LEVELS", "My levels", "EDIT"] {
        other.click_on(label);
    }
    drag(&mut other, MouseButton::Left, &[(0, 0), (3, 0)]);
    drag(&mut one, MouseButton::Left, &[(9, 9)]);
    let mut brick_counts = Vec::new();
    for set in Game::in_folder(folder.path()).stored_sets() {
        let levels = parse_own_text(&one.set_text(set.id)).unwrap();
        brick_counts.push(levels[0].bricks.len());
    }
    assert_eq!(brick_counts, [2, 5]);
}

#[test]
fn a_name_cannot_steer_where_an_export_goes() {
    assert_eq!(file_name_for("../../.bashrc"), "_______bashrc");
    assert_eq!(file_name_for("C:\\x\n"), "C__x_");
    assert_eq!(file_name_for("NUL"), "NUL_set");
    assert_eq!(file_name_for(""), "_set");
}

#[test]
fn a_tool_answers_to_its_letter_wherever_that_is_and_whatever_is_bound_to_it() {
    let folder = TempDir::new().unwrap();
    let mut game = editing(&folder);
    game.tap(Space);
    // Z undoes. On AZERTY, it is where QWERTY has W.
    game.tap_printed(KeyW, Some('z'));
    assert!(stored(&folder)[0].is_empty());
    // Y redoes, even on the key that is bound to PAUSE.
    game.tap_printed(KeyP, Some('y'));
    assert!(!stored(&folder)[0].is_empty());
    game.write("t");
    assert_eq!(game.run().seed, 1);
}

#[test]
fn in_the_menu_a_tools_letter_is_a_direction_again() {
    let folder = TempDir::new().unwrap();
    let mut game = editing(&folder);
    game.tap(Escape);
    // This key is bound to UP, which goes from the first item to BACK, and wraps to LEAVE.
    game.tap_printed(KeyW, Some('z'));
    game.tap_printed(KeyW, Some('z'));
    game.tap(Enter);
    assert_eq!(game.screen(), Screen::Levels);
}

#[test]
fn i6_on_a_russian_layout_a_tool_answers_to_its_keys_place() {
    let folder = TempDir::new().unwrap();
    let mut game = editing(&folder);
    game.tap(Space);
    game.tap_printed(KeyZ, Some('я'));
    assert!(stored(&folder)[0].is_empty());
    game.press(ControlLeft);
    game.tap_printed(KeyY, Some('н'));
    assert!(!stored(&folder)[0].is_empty());
}

#[test]
fn on_a_phone_a_cell_is_large_enough_for_a_finger() {
    let folder = TempDir::new().unwrap();
    let mut game = editing(&folder);
    game.become_phone(390.0, 664.0);
    assert!((place(&game, 1, 1) - place(&game, 0, 0)).min_element() >= 24.0);
    for (column, row) in [(0, 0), (13, 17)] {
        game.touch_at(place(&game, column, row));
    }
    assert_eq!(stored(&folder)[0].bricks, level_of(&[(0, 0, 'd'), (13, 17, 'd')]).bricks);
}

#[test]
fn i16_a_pinch_paints_nothing_and_leaves_the_last_stroke_to_undo() {
    use TouchPhase::*;

    let folder = TempDir::new().unwrap();
    let mut game = editing(&folder);
    game.become_phone(390.0, 664.0);
    game.touch_at(place(&game, 0, 0));
    // One finger lands early and moves, and the other stays still and lifts last, like a tap.
    let pinch = [
        (1, Started, 5),
        (1, Moved, 6),
        (2, Started, 12),
        (1, Moved, 9),
        (1, Ended, 9),
        (2, Ended, 12),
    ];
    for (id, phase, row) in pinch {
        let (window, position) = (game.window, place(&game, 7, row));
        game.write_message(TouchInput { phase, position, window, force: None, id });
        game.frames(2);
    }
    assert_eq!(stored(&folder)[0].bricks, level_of(&[(0, 0, 'd')]).bricks);
    game.touch_at(place(&game, 1, 1));
    assert_eq!(stored(&folder)[0].bricks.len(), 2);
    game.touch("UNDO");
    game.touch("UNDO");
    assert_eq!(stored(&folder)[0].bricks.len(), 0);
}

#[test]
fn i16_a_stray_second_finger_ends_a_long_stroke_and_does_not_erase_it() {
    let folder = TempDir::new().unwrap();
    let mut game = editing(&folder);
    game.become_phone(390.0, 664.0);
    game.look();
    game.finger(TouchPhase::Started, place(&game, 0, 5));
    game.seconds(1.1);
    game.finger(TouchPhase::Moved, place(&game, 3, 5));
    let (window, position) = (game.window, place(&game, 13, 17));
    game.write_message(TouchInput {
        phase: TouchPhase::Started,
        position,
        window,
        force: None,
        id: 2,
    });
    game.finger(TouchPhase::Moved, place(&game, 6, 5));
    assert_eq!(stored(&folder)[0].bricks.len(), 4);
}

#[test]
fn the_eraser_takes_a_brick_first_and_with_another_stroke_the_extra_there() {
    let folder = TempDir::new().unwrap();
    let mut game = Game::in_folder(folder.path());
    game.click_through(&["LEVELS", "Campaign", "EDIT A COPY"]);
    let extras = &campaign::LEVELS[0].extras;
    let cell = (extras[0].from.column, extras[0].from.row);
    drag(&mut game, MouseButton::Left, &[cell]);
    for count in [extras.len(), extras.len() - 1] {
        drag(&mut game, MouseButton::Right, &[cell, cell, cell]);
        assert_eq!(stored(&folder)[0].extras.len(), count);
    }
}
