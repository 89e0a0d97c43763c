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

#[test]
fn i9_on_every_screen_a_miss_and_the_tail_of_a_double_press_change_nothing() {
    let start = much_to_lose();
    [Hand::Mouse, Hand::Finger, Hand::Keys].into_par_iter().for_each(|hand| {
        let mut walker = Walker::new(hand, start.clone());
        let met = walker.walk();
        let types = walker.game.resource::<AppTypeRegistry>().read();
        let states: Vec<_> =
            types.iter_with_data::<ReflectState>().map(|it| it.0.type_info()).collect();
        assert!(states.len() >= 5);
        for state in states {
            let TypeInfo::Enum(state) = state else { unreachable!() };
            for value in state.variant_names() {
                let name = format!("{}::{value}", state.type_path_table().short_path());
                assert!(met.contains(&name), "the walk by {hand:?} did not come to {name}");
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
            [true, false].into_iter().for_each(|down| game.hold_button(GamepadButton::South, down))
        },
        |game| {
            game.move_mouse(Vec2::new(640.0, 360.0));
            game.mouse_button(MouseButton::Left, ButtonState::Pressed);
            game.mouse_button(MouseButton::Left, ButtonState::Released);
        },
    ];
    for press in presses {
        for screen in [Screen::EnterHighScore, Screen::Upgrade] {
            let mut game = Game::new();
            game.plug_in();
            if screen == Screen::Upgrade {
                game.click_through(&["GAUNTLET", "NEW RUN", "NEON"]);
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
            game.seconds(0.3);
            game.strike(KeyCode::Enter, None);
            assert_ne!(game.screen(), screen);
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
    (0..2).for_each(|_| game.strike(KeyCode::Enter, None));
    game.assert_shows("Press the key for LEFT");
    assert_eq!(*game.settings(), default());

    let mut game = Game::new();
    game.click_on("LEVELS");
    (0..2).for_each(|_| game.strike(KeyCode::KeyF, Some('f')));
    assert!(game.words().contains(&"_".to_owned()));
}

#[test]
fn i9_a_first_touch_presses_what_it_landed_on_before_the_menu_was_laid_out_for_fingers() {
    let mut game = Game::new();
    game.touch("HIGH SCORES");
    assert_eq!(game.screen(), Screen::HighScore);
}

#[test]
fn i10_even_a_late_second_press_on_the_same_spot_destroys_nothing() {
    let start = much_to_lose();
    for phone in [None, Some((375.0, 553.0)), Some((390.0, 844.0)), Some((844.0, 390.0))] {
        for (way, label) in
            [(&["CONTINUE"][..], "END THIS RUN"), (&["LEVELS", "My levels"], "DELETE")]
        {
            let mut game = Memory::of(start.clone()).open();
            phone.into_iter().for_each(|(width, height)| game.become_phone(width, height));
            let press = if phone.is_some() { Game::touch } else { Game::click_on };
            way.iter().for_each(|label| press(&mut game, label));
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
