//! Typing and editing a line of text.

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput},
    },
    prelude::{KeyCode::*, *},
    text::{EditableText, TextEdit},
};
use breakout::{
    app::{exchange::PlatformRequest, state::Screen},
    runs::RunSetup,
};

use crate::support::*;

fn asking_for_a_seed() -> Game {
    let mut game = Game::new();
    game.click_through(&["GAUNTLET", "ENTER A SEED"]);
    game
}

/// Puts text in the field as a paste does. `window.rs` tries the real clipboard.
fn paste(game: &mut Game, text: &str) {
    game.query::<&mut EditableText>()
        .single_mut(game)
        .unwrap()
        .queue_edit(TextEdit::Insert(text.into()));
    game.frames(3);
}

#[test]
fn the_caret_moves_and_a_selection_is_typed_over() {
    let mut game = asking_for_a_seed();
    game.write("1279");
    game.tap(ArrowLeft);
    game.tap(Backspace);
    game.write("34");
    assert_eq!(game.field_text(), "12349");
    game.press(ShiftLeft);
    game.tap(Home);
    game.release(ShiftLeft);
    game.frames(1);
    game.write("5");
    assert_eq!(game.field_text(), "59");
}

#[test]
fn a_dead_key_makes_an_accented_letter() {
    let mut game = asking_for_a_seed();
    let window = game.window;
    for (logical_key, text) in
        [(Key::Dead(Some('´')), None), (Key::Character("e".into()), Some("é".into()))]
    {
        let state = ButtonState::Pressed;
        game.write_message(KeyboardInput {
            key_code: KeyE,
            logical_key,
            state,
            text,
            repeat: false,
            window,
        });
        game.look();
        game.frames(1);
    }
    assert_eq!(game.field_text(), "é");
}

#[test]
fn a_mistake_keeps_the_text_and_is_explained_until_it_is_edited() {
    let mut game = asking_for_a_seed();
    game.write("47x");
    game.tap(Enter);
    assert_eq!(game.screen(), Screen::TextEntry);
    assert_eq!(game.field_text(), "47x");
    game.assert_shows("A seed is a whole number");
    game.tap(Backspace);
    assert!(!game.shows("A seed is a whole number"));
    game.tap(Enter);
    assert_eq!(game.resource::<RunSetup>().seed, Some(47));
}

#[test]
fn a_name_that_is_too_long_is_kept_for_the_player_to_shorten() {
    let mut game = Game::new();
    game.click_through(&["LEVELS", "NEW SET", "MENU", "NAME LEVEL"]);
    paste(&mut game, &"é".repeat(31));
    game.tap(Enter);
    game.assert_shows("30 letters at most, and this has 31");
    game.tap(Backspace);
    game.tap(Enter);
    assert_eq!(game.screen(), Screen::Editor);
    game.assert_shows("ééé");
}

#[test]
fn all_that_is_typed_in_the_frame_of_enter_counts() {
    let mut game = asking_for_a_seed();
    for (key, printed) in [(Digit4, Some('4')), (Digit2, Some('2')), (Enter, None)] {
        game.send_key(key, printed, ButtonState::Pressed);
    }
    game.frames(3);
    assert_eq!(game.resource::<RunSetup>().seed, Some(42));
}

#[test]
fn a_click_in_the_field_types_nothing_and_puts_the_caret_there() {
    let mut game = asking_for_a_seed();
    game.write("23");
    let field = game.control("SEED");
    let area = game.area_of(field);
    game.move_mouse(game.in_window(Vec2::new(area.min.x + 3.0, area.center().y)));
    game.click();
    assert_eq!(game.field_text(), "23");
    game.write("1");
    assert_eq!(game.field_text(), "123");
}

#[test]
fn typing_brings_the_focus_back_to_the_field() {
    let mut game = asking_for_a_seed();
    game.tap(Tab);
    assert_eq!(game.focused_name(), "DONE");
    game.write("8");
    assert_eq!(game.field_text(), "8");
}

#[test]
fn the_letters_on_screen_are_for_a_pad() {
    let mut game = Game::new();
    game.plug_in();
    game.click_through(&["LEVELS", "SEARCH"]);
    assert!(!game.shows("SPACE"));
    game.tap(Escape);

    use GamepadButton::*;
    game.push(&[North, DPadRight, DPadRight, South, DPadLeft, DPadLeft, South, South, West]);
    assert_eq!(game.field_text(), "CA");
    game.push(&[Start]);
    game.assert_shows("“CA”");
}

#[test]
fn a_pasted_summary_or_link_gives_its_seed() {
    let mut played = Game::new();
    played.click_through(&["GAUNTLET", "ENTER A SEED"]);
    played.write("4711");
    played.click_through(&["DONE", "NEON"]);
    played.prepare();
    played.lose_run(12_345);
    played.click_on("COPY SUMMARY");
    let PlatformRequest::CopyRunSummary { summary, .. } = played.request() else {
        panic!("nothing was copied")
    };

    for text in [
        summary.clone(),
        format!("Beat this!\n{summary}\nI had 3 lives left."),
        format!("{summary} · https://example.org/#gauntlet=4711"),
        "https://example.org/#gauntlet=4711\n".to_owned(),
    ] {
        let mut game = asking_for_a_seed();
        paste(&mut game, &text);
        assert_eq!(game.field_text(), "4711", "{text}");
    }
}

#[test]
fn shift_does_not_get_in_the_way_of_space_and_backspace() {
    let mut game = asking_for_a_seed();
    game.press(ShiftLeft);
    game.write("MYY");
    game.tap(Backspace);
    game.tap(Space);
    game.write("L");
    assert_eq!(game.field_text(), "MY L");
}

#[test]
fn backspace_erases_one_letter_even_while_the_mouse_moves() {
    let mut game = asking_for_a_seed();
    game.write("123");
    game.press(Backspace);
    game.move_mouse(Vec2::new(30.0, 30.0));
    assert_eq!(game.field_text(), "12");
}

#[test]
fn i6_a_shortcut_works_in_any_script_and_when_it_fits_in_one_frame() {
    use ButtonState::{Pressed, Released};
    let mut game = asking_for_a_seed();
    game.write("123");
    game.send_key(ControlLeft, None, Pressed);
    game.send_key(KeyA, Some('ф'), Pressed);
    game.send_key(ControlLeft, None, Released);
    game.send_key(Digit9, Some('9'), Pressed);
    game.frames(2);
    assert_eq!(game.field_text(), "9");
}
