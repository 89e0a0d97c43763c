//! Misses, double presses and a player who keeps pressing.

use bevy::{
    input::{ButtonState, touch::TouchPhase},
    prelude::*,
    reflect::TypeInfo,
    state::reflect::ReflectState,
};
use breakout::app::state::Screen;
use rayon::prelude::*;

use crate::support::*;

/// The walk by pad also checks that the pad reaches every control, and that each has a name.
#[test]
fn i9_on_every_screen_a_miss_and_the_tail_of_a_double_press_change_nothing() {
    let start = saves_with_progress();
    let methods = [InputMethod::Mouse, InputMethod::Finger, InputMethod::Keys, InputMethod::Pad];
    methods.into_par_iter().for_each(|method| {
        let mut walker = Walker::new(method, start.clone());
        let visited = walker.walk();

        // The walk must have come to every value of every state.
        let types = walker.game.resource::<AppTypeRegistry>().read();
        let states: Vec<_> = types
            .iter_with_data::<ReflectState>()
            .map(|(registration, _)| registration.type_info())
            .collect();
        // If reflection found no states, the loop below would check nothing.
        assert!(states.len() >= 5);
        for state in states {
            let TypeInfo::Enum(state) = state else { panic!("every state should be an enum") };
            for value in state.variant_names() {
                let name = format!("{}::{value}", state.type_path_table().short_path());
                assert!(visited.contains(&name), "the walk by {method:?} did not come to {name}");
            }
        }
    });
}

#[test]
fn i9_a_player_who_keeps_pressing_stops_at_the_initials_and_at_the_upgrades() {
    let presses: [fn(&mut Game); 4] = [
        |game| game.strike(KeyCode::Space, None),
        |game| game.strike(KeyCode::Enter, None),
        |game| {
            game.hold_button(GamepadButton::South, true);
            game.hold_button(GamepadButton::South, false);
        },
        |game| {
            game.move_mouse(Vec2::new(640.0, 360.0));
            game.mouse_button(MouseButton::Left, ButtonState::Pressed);
            game.mouse_button(MouseButton::Left, ButtonState::Released);
        },
    ];
    for press in presses {
        for screen in [Screen::EnterHighScore, Screen::Prepare] {
            let mut game = Game::new();
            game.plug_in();
            if screen == Screen::Prepare {
                game.click_through(&["GAUNTLET", "NEW RUN", "NEON"]);
                game.prepare();
                game.clear_level();
            } else {
                game.start();
                game.lose_run(100);
            }
            for _ in 0..10 {
                press(&mut game);
                game.seconds(0.4);
            }
            assert_eq!(game.screen(), screen);
            // After a longer pause, a press counts again.
            game.seconds(0.3);
            let words = game.words();
            game.strike(KeyCode::Enter, None);
            game.frames(1);
            assert_ne!(game.words(), words);
        }
    }
}

#[test]
fn i9_with_nothing_to_lose_enter_at_a_brisk_pace_goes_from_the_title_to_the_serve() {
    let mut game = Game::started();
    game.tap(KeyCode::KeyP);
    game.click_on("QUIT TO TITLE");
    game.tap(KeyCode::ArrowDown);
    for screen in [Screen::PaddleSelect, Screen::Serve, Screen::Play] {
        game.strike(KeyCode::Enter, None);
        assert_eq!(game.screen(), screen);
        game.seconds(0.3);
    }
}

#[test]
fn i9_a_double_press_neither_binds_itself_nor_types_itself() {
    let mut game = Game::new();
    game.click_through(&["SETTINGS", "KEYS"]);
    game.strike(KeyCode::Enter, None);
    game.strike(KeyCode::Enter, None);
    game.assert_shows("Press the key for LEFT");
    assert_eq!(*game.settings(), default());

    let mut game = Game::new();
    game.click_on("LEVELS");
    game.strike(KeyCode::KeyF, Some('f'));
    game.strike(KeyCode::KeyF, Some('f'));
    assert_eq!(game.field_text(), "");
}

#[test]
fn i9_a_first_touch_presses_what_it_landed_on_before_the_menu_was_laid_out_for_fingers() {
    let mut game = Game::new();
    game.touch("HIGH SCORES");
    assert_eq!(game.screen(), Screen::HighScore);
}

#[test]
fn i10_even_a_late_second_press_on_the_same_spot_destroys_nothing() {
    let start = saves_with_progress();
    for phone in [None, Some((375.0, 553.0)), Some((390.0, 844.0)), Some((844.0, 390.0))] {
        for (path, label) in
            [(&["CONTINUE"][..], "END THIS RUN"), (&["LEVELS", "My levels"], "DELETE")]
        {
            let mut game = Memory::of(start.clone()).open();
            if let Some((width, height)) = phone {
                game.become_phone(width, height);
            }
            let press = if phone.is_some() { Game::touch } else { Game::click_on };
            for step in path {
                press(&mut game, step);
            }
            let spot = game.place_of(label);
            press(&mut game, label);
            if phone.is_some() {
                game.touch_at(spot)
            } else {
                game.click()
            }
            game.frames(2);
            assert_ne!(game.screen(), Screen::GameOver, "{phone:?}");
            assert_eq!(game.stored_sets().len(), 1, "{phone:?}");
        }
    }
}

#[test]
fn i9_a_finger_that_lifts_on_a_new_screen_presses_nothing_there() {
    let mut game = Game::new();
    game.become_phone(390.0, 844.0);
    game.tap(KeyCode::Enter);
    let card = game.place_of("NEON");
    game.tap(KeyCode::Escape);
    game.finger(TouchPhase::Started, card);
    game.resource_mut::<NextState<Screen>>().set(Screen::PaddleSelect);
    game.frames(2);
    game.finger(TouchPhase::Ended, card);
    assert_eq!(game.screen(), Screen::PaddleSelect);
}

#[test]
fn i9_two_presses_in_one_frame_take_one_upgrade() {
    let fingers = |game: &mut Game, cards: &[Vec2], phase: TouchPhase| {
        let window = game.window;
        for (id, &position) in (1..).zip(cards) {
            game.write_message(TouchInput { phase, position, window, force: None, id });
        }
    };
    for (finger_count, with_enter) in [(2, false), (1, true)] {
        let mut game = Game::new();
        game.click_through(&["GAUNTLET", "NEW RUN", "NEON"]);
        game.leave_result_screen();
        game.become_phone(1280.0, 720.0);
        game.seconds(0.7);
        let cards = game.controls().into_iter().take(finger_count);
        let cards: Vec<Vec2> =
            cards.map(|card| game.in_window(game.area_of(card).center())).collect();
        fingers(&mut game, &cards, TouchPhase::Started);
        game.frames(3);
        fingers(&mut game, &cards, TouchPhase::Ended);
        if with_enter {
            game.send_key(KeyCode::Enter, None, ButtonState::Pressed);
        }
        game.frames(4);
        let held = game.snapshot().upgrades;
        let stacks: u32 = held.held().map(|upgrade| held.stacks(upgrade)).sum();
        assert_eq!((game.screen(), stacks), (Screen::Serve, 1), "{finger_count} fingers");
    }
}

#[test]
fn i9_a_key_that_is_held_as_the_screen_changes_does_not_repeat_on_the_new_one() {
    let mut game = Game::new();
    game.click_through(&["GAUNTLET", "NEW RUN", "NEON"]);
    game.prepare();
    game.press(KeyCode::ArrowLeft);
    game.lose_run(100);
    game.send_key(KeyCode::ArrowLeft, None, ButtonState::Pressed);
    assert_eq!(game.focused_name(), "GO ON");

    let mut game = Game::new();
    game.click_on("LEVELS");
    for _ in 0..3 {
        game.send_key(KeyCode::KeyF, Some('f'), ButtonState::Pressed);
        game.seconds(0.5);
    }
    assert_eq!(game.field_text(), "");
}
