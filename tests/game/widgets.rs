//! Buttons, lists, sliders and switches work as they do in other programs.

use std::fs;

use bevy::{
    input::{
        ButtonState::{Pressed, Released},
        mouse::{MouseScrollUnit, MouseWheel},
        touch::TouchPhase,
    },
    prelude::{KeyCode::*, *},
    ui::InteractionDisabled,
    ui_widgets::ScrollArea,
};
use breakout::{app::state::Screen, library::InstalledSets};
use tempfile::TempDir;

use crate::support::*;

/// LEVELS, with forty sets after the campaign. The folder must outlive the game.
fn long_list() -> (Game, TempDir) {
    let folder = TempDir::new().unwrap();
    for number in 10..50 {
        let text = level_text("Place", "ddd...........", EMPTY_ROW);
        fs::write(folder.path().join(format!("Set{number}")), text).unwrap();
    }
    let mut game = Game::new();
    game.insert_resource(InstalledSets::in_folders(vec![folder.path().to_owned()]));
    game.click_on("LEVELS");
    (game, folder)
}

fn scrolled(game: &mut Game) -> f32 {
    game.query_filtered::<&ScrollPosition, With<ScrollArea>>().single(game).unwrap().y
}

fn assert_focus_is_in_view(game: &mut Game) {
    game.frames(1);
    assert_eq!(game.visible_area_of(game.focused()), game.area_of(game.focused()));
}

/// A control's fill and edge.
fn look_of(game: &Game, control: Entity) -> (Color, Color) {
    (game.get::<BackgroundColor>(control).unwrap().0, game.get::<BorderColor>(control).unwrap().top)
}

#[test]
fn a_click_acts_as_the_button_comes_up_and_not_if_the_mouse_has_left() {
    let mut game = Game::new();
    let help = game.place_of("HELP");
    game.move_mouse(help);
    game.mouse_button(MouseButton::Left, Pressed);
    assert_eq!(game.screen(), Screen::Title);
    game.move_mouse(Vec2::new(20.0, 20.0));
    game.mouse_button(MouseButton::Left, Released);
    game.frames(2);
    assert_eq!(game.screen(), Screen::Title);
    game.click_on("HELP");
    assert_eq!(game.screen(), Screen::Help);
}

#[test]
fn i2_a_tap_that_fits_in_one_frame_presses_a_button() {
    let mut game = Game::new();
    let position = game.place_of("HELP");
    let window = game.window;
    for phase in [TouchPhase::Started, TouchPhase::Ended] {
        game.write_message(TouchInput { phase, position, window, force: None, id: 7 });
    }
    game.frames(3);
    assert_eq!(game.screen(), Screen::Help);
}

#[test]
fn a_list_scrolls_by_the_wheel() {
    let (mut game, _folder) = long_list();
    let place = game.place_of("Set12");
    game.move_mouse(place);
    let window = game.window;
    game.write_message(MouseWheel {
        unit: MouseScrollUnit::Line,
        x: 0.0,
        y: -2.0,
        window,
        phase: TouchPhase::Moved,
    });
    game.frames(2);
    assert_eq!(scrolled(&mut game), 80.0);
    // The highlight stays under the mouse.
    assert_eq!(game.focused_name(), "Set16");
}

#[test]
fn a_list_scrolls_by_a_drag_which_opens_nothing() {
    let (mut game, _folder) = long_list();
    let place = game.place_of("Set17");
    game.move_mouse(place);
    game.look();
    game.mouse_button(MouseButton::Left, Pressed);
    // The window is twice the size of the canvas.
    game.move_mouse(place - Vec2::Y * 100.0);
    game.frames(1);
    game.mouse_button(MouseButton::Left, Released);
    game.frames(2);
    assert_eq!(scrolled(&mut game), 50.0);
    assert_eq!(game.screen(), Screen::Levels);

    let (mut game, _folder) = long_list();
    game.become_phone(360.0, 640.0);
    let place = game.place_of("Set15");
    game.look();
    game.finger(TouchPhase::Started, place);
    game.finger(TouchPhase::Moved, place - Vec2::Y * 90.0);
    game.finger(TouchPhase::Ended, place - Vec2::Y * 90.0);
    game.frames(2);
    assert_eq!(scrolled(&mut game), 90.0);
    assert_eq!(game.screen(), Screen::Levels);
}

#[test]
fn a_list_scrolls_to_follow_the_keys_and_is_as_it_was_after_a_visit_to_a_set() {
    let (mut game, _folder) = long_list();
    for (key, name) in [
        (ArrowRight, "Set21"),
        (PageDown, "Set33"),
        (ArrowDown, "Set34"),
        (ArrowLeft, "Set22"),
        (Home, "Campaign"),
        (End, "Set49"),
    ] {
        game.tap(key);
        assert!(game.focused_name().starts_with(name), "{key:?} led to {}", game.focused_name());
        assert_focus_is_in_view(&mut game);
    }
    game.tap(Enter);
    game.tap(Escape);
    assert!(game.focused_name().starts_with("Set49"));
    assert_focus_is_in_view(&mut game);
}

#[test]
fn tab_goes_through_the_controls_both_ways_and_leaves_a_long_list_at_once() {
    let (mut game, _folder) = long_list();
    for name in ["SEARCH", "NEW SET", "PASTE CODE"] {
        game.tap(Tab);
        assert_eq!(game.focused_name(), name);
    }
    assert_eq!(scrolled(&mut game), 0.0);
    game.press(ShiftLeft);
    game.tap(Tab);
    game.release(ShiftLeft);
    assert_eq!(game.focused_name(), "NEW SET");
    game.tap(Enter);
    assert_eq!(game.screen(), Screen::Editor);
}

#[test]
fn a_slider_follows_a_click_a_drag_and_the_keys() {
    let mut game = Game::new();
    game.click_through(&["SETTINGS", "SOUND"]);
    let slider = game.control("MUSIC");
    let track = game.area_of(slider);
    game.move_mouse(game.in_window(track.center()));
    game.look();
    game.mouse_button(MouseButton::Left, Pressed);
    assert_eq!(game.settings().music_volume.factor(), 0.5);
    game.move_mouse(game.in_window(track.center() - Vec2::X * 18.0));
    game.mouse_button(MouseButton::Left, Released);
    assert_eq!(game.settings().music_volume.factor(), 0.3);
    for (key, volume) in [(ArrowRight, 0.4), (Home, 0.0), (ArrowLeft, 0.0), (End, 1.0)] {
        game.tap(key);
        assert_eq!(game.settings().music_volume.factor(), volume, "{key:?}");
    }
}

#[test]
fn a_switch_shows_a_change_that_was_made_elsewhere() {
    let mut game = Game::new();
    game.click_through(&["SETTINGS", "SOUND"]);
    game.assert_shows("OFF");
    game.tap(KeyM);
    assert!(!game.shows("OFF"));
    game.click_on("MUTE");
    assert!(!game.settings().muted);
}

#[test]
fn hover_focus_on_and_disabled_each_look_different() {
    let mut game = Game::new();
    game.click_through(&["LEVELS", "Campaign"]);
    game.tap(ArrowRight);
    game.tap(ArrowDown);
    let play = game.control("PLAY FROM HERE");
    assert!(game.get::<InteractionDisabled>(play).is_some());
    let mut looks = vec![look_of(&game, play)];

    game.click_on("EDIT A COPY");
    let mirror = game.control("MIRROR");
    let place = game.place_of("MIRROR");
    for _ in ["off", "on"] {
        game.move_mouse(Vec2::ONE);
        looks.push(look_of(&game, mirror));
        game.move_mouse(place);
        looks.push(look_of(&game, mirror));
        game.click();
    }
    while game.focused() != mirror {
        game.tap(Tab);
    }
    looks.push(look_of(&game, mirror));
    game.tap(Enter);
    looks.push(look_of(&game, mirror));

    for (index, look) in looks.iter().enumerate() {
        assert!(!looks[..index].contains(look), "look {index} of {looks:?}");
    }
}

#[test]
fn a_disabled_button_does_nothing_for_any_device() {
    let mut game = Game::new();
    game.plug_in();
    game.click_through(&["LEVELS", "Campaign", "▶", "PLAY FROM HERE"]);
    game.tap(Enter);
    game.push(&[GamepadButton::South]);
    game.touch("PLAY FROM HERE");
    assert_eq!(game.screen(), Screen::LevelSet);
    game.touch("◀");
    game.touch("PLAY FROM HERE");
    assert_eq!(game.screen(), Screen::PaddleSelect);
}

#[test]
fn down_goes_one_row_down_a_grid_in_any_window() {
    for (width, height) in [(1280.0, 720.0), (390.0, 844.0)] {
        let mut game = Game::new();
        game.resize(width, height, 1.0);
        game.click_through(&["LEVELS", "NEW SET", "BRUSH"]);
        let first = game.area_of(game.focused());
        game.tap(ArrowDown);
        assert_eq!(game.area_of(game.focused()).min, first.min + Vec2::Y * first.height());
    }
}

#[test]
fn a_click_on_a_tool_leaves_the_keys_to_paint() {
    let mut game = Game::new();
    game.click_through(&["LEVELS", "NEW SET", "MIRROR"]);
    game.tap(Space);
    assert_eq!(game.focused_name(), "The level");
    assert_eq!(game.stored_sets().len(), 1);
}

#[test]
fn the_title_explains_each_entry_in_its_order() {
    let mut game = Game::new();
    for (entry, words) in [
        ("START", "forty levels"),
        ("HIGH SCORES", "ten best"),
        ("GAUNTLET", "upgrades"),
        ("LEVELS", "make your own"),
        ("MAP", "medals"),
        ("PRACTICE", "A lesson in how the game works"),
    ] {
        assert_eq!(game.focused_name(), entry);
        game.assert_shows(words);
        game.tap(ArrowDown);
        assert!(!game.shows(words));
    }
}

#[test]
fn help_opens_from_a_pause_and_leads_back_to_it() {
    let mut game = Game::started();
    game.tap(Space);
    game.tap(KeyP);
    let snapshot = game.snapshot();
    game.click_on("HELP");
    for armour in ["One hit.", "Two hits.", "Three hits."] {
        game.assert_shows(armour);
    }
    assert!(!game.shows("STEEL"));
    game.tap(Enter);
    for words in ["need not be broken", "STEEL", "BUMPER", "WALL"] {
        game.assert_shows(words);
    }
    game.tap(Escape);
    assert!(game.is_paused());
    assert_eq!(game.snapshot(), snapshot);
}

#[test]
fn i1_victory_and_game_over_answer_to_escape_after_their_half_second() {
    let mut game = Game::started();
    game.clear_level();
    game.tap(Escape);
    assert_eq!(game.screen(), Screen::Victory);
    game.seconds(0.55);
    game.tap(Escape);
    assert_eq!(game.screen(), Screen::Serve);
    assert!(!game.is_paused());

    game.lose_run(500);
    game.tap(Escape);
    assert_eq!(game.screen(), Screen::GameOver);
    game.seconds(0.55);
    game.tap(Escape);
    assert_eq!(game.screen(), Screen::EnterHighScore);
}

#[test]
fn each_initial_can_be_corrected_and_the_arrows_stop_at_done() {
    let mut game = Game::started();
    game.lose_run(500);
    game.leave_result_screen();
    game.write("abc");
    let third = game.control("Letter 3");
    game.move_mouse(game.in_window(game.area_of(third).center()));
    game.click();
    game.click_on("Z");
    for (key, name) in [(ArrowLeft, "Letter 1"), (ArrowRight, "DONE")] {
        for _ in 0..5 {
            game.tap(key);
        }
        assert_eq!(game.focused_name(), name);
    }
    game.tap(Enter);
    assert_eq!(game.table(), [("ABZ".into(), 500)]);
}

#[test]
fn in_english_no_menu_and_no_page_of_help_needs_scrolling_in_a_wide_window() {
    tour(&mut Game::new(), Game::click_on, |game| {
        let mut nodes = game.controls();
        if game.screen() == Screen::Help {
            nodes.extend(game.texts().into_iter().map(|(_, text)| text));
        }
        for node in nodes {
            assert_eq!(game.visible_area_of(node), game.area_of(node), "on {:?}", game.screen());
        }
    });
}
