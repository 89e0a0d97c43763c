//! Each setting is changed on its page, and then shown to work after a restart.

use std::fs;

use bevy::{prelude::*, window::WindowMode};
use breakout::{
    app::{Palette, SpriteId, layout::Layout, settings::Settings, state::Screen},
    audio::{SoundEffect, Volumes},
    levels::CapsuleKind,
    rules::{court::Round, powers::Capsule},
    view::Backdrop,
};
use tempfile::TempDir;

use crate::support::*;

/// Runs a trial on two games at their first serve, and returns both results. The first game has the
/// default settings. The second was restarted after `dial` was turned up by `steps`, or down if
/// that is negative.
fn without_and_with<T>(
    page: &str,
    dial: &str,
    steps: i32,
    trial: impl Fn(&mut Game) -> T,
) -> [T; 2] {
    let folder = TempDir::new().unwrap();
    let mut game = Game::in_folder(folder.path());
    game.click_on("SETTINGS");
    game.click_on(page);
    let place = game.place_of(dial);
    game.move_mouse(place);
    let key = if steps < 0 { KeyCode::ArrowLeft } else { KeyCode::ArrowRight };
    for _ in 0..steps.abs() {
        game.tap(key);
    }
    [Game::new(), Game::in_folder(folder.path())].map(|mut game| {
        game.start();
        trial(&mut game)
    })
}

#[test]
fn volumes_and_mute_set_the_loudness() {
    let volumes = |game: &mut Game| *game.resource::<Volumes>();
    for (dial, steps, music, effects) in
        [("MUSIC", -5, 0.25, 1.0), ("EFFECTS", -20, 1.0, 0.0), ("MUTE", 1, 0.0, 0.0)]
    {
        let [usual, changed] = without_and_with("SOUND", dial, steps, volumes);
        assert_eq!(usual, Volumes { music: 1.0, effects: 1.0 });
        assert_eq!(changed, Volumes { music, effects }, "{dial}");
    }
}

#[test]
fn full_screen_is_remembered_and_f11_toggles_it() {
    let [usual, changed] = without_and_with("PICTURE", "FULL SCREEN", 1, |game| {
        let mut was_full_screen = Vec::new();
        for _ in 0..2 {
            let mode = game.get::<Window>(game.window).unwrap().mode;
            was_full_screen.push(mode != WindowMode::Windowed);
            game.tap(KeyCode::F11);
        }
        was_full_screen
    });
    assert_eq!(usual, [false, true]);
    assert_eq!(changed, [true, false]);
}

#[test]
fn whole_scaling_rounds_the_picture_down() {
    let [usual, whole] = without_and_with("PICTURE", "WHOLE SCALING", 1, |game| {
        [1600.0, 320.0].map(|width| {
            game.resize(width, 600.0_f32.max(width), 1.0);
            game.resource::<Layout>().picture.width()
        })
    });
    assert_eq!(usual, [1600.0, 320.0]);
    // 1280 is twice the canvas. A window that is smaller than the canvas is still filled.
    assert_eq!(whole, [1280.0, 320.0]);
}

#[test]
fn reduced_motion_has_no_shake_flash_or_slow_motion() {
    #[derive(Debug, Default, PartialEq)]
    struct Motion {
        shake: bool,
        flash: bool,
        slow: bool,
    }

    let [usual, reduced] = without_and_with("PICTURE", "REDUCED MOTION", 1, |game| {
        let camera = |game: &mut Game| {
            *game.query_filtered::<&Transform, With<Camera2d>>().single(game).unwrap()
        };
        let at_rest = camera(game);
        // One ball sets off a bomb, while another nears the last brick.
        game.put(stage(&[(5, 5, '*'), (9, 5, 'd')], &[under(5, 5), [420.0, 200.0, 0.0, -240.0]]));
        let mut seen = Motion::default();
        for _ in 0..60 {
            game.frames(1);
            seen.shake |= camera(game) != at_rest;
            seen.flash |= game
                .query::<&Sprite>()
                .iter(game)
                .any(|sprite| sprite.rect == Some(SpriteId::Blast0.rect()));
            seen.slow |= game.resource::<Time<Virtual>>().relative_speed() < 1.0;
        }
        seen
    });
    assert_eq!(usual, Motion { shake: true, flash: true, slow: true });
    assert_eq!(reduced, Motion { shake: false, flash: false, slow: false });
}

#[test]
fn high_contrast_has_no_backdrop_and_no_dim_text() {
    #[derive(Debug, PartialEq)]
    struct Seen {
        dim_text: bool,
        backdrop: bool,
    }

    let [usual, high] = without_and_with("PICTURE", "HIGH CONTRAST", 1, |game| {
        let grey = TextColor(Palette::Grey.color());
        let dim_text = game.all::<TextColor>().contains(&grey);
        Seen { dim_text, backdrop: game.resource::<Backdrop>().image.is_some() }
    });
    assert_eq!(usual, Seen { dim_text: true, backdrop: true });
    assert_eq!(high, Seen { dim_text: false, backdrop: false });
}

#[test]
fn mouse_sensitivity_scales_its_reach_and_at_its_lowest_still_finds_the_wall() {
    let places = |game: &mut Game| {
        game.line_up();
        [740.0, 1280.0].map(|x| {
            game.move_mouse(Vec2::new(x, 400.0));
            game.paddle().x
        })
    };
    // The paddle is against the right wall at 564.
    let [usual, highest] = without_and_with("SENSITIVITY", "MOUSE", 10, places);
    assert_eq!(usual, [370.0, 564.0]);
    assert_eq!(highest, [420.0, 564.0]);
    let [_, lowest] = without_and_with("SENSITIVITY", "MOUSE", -9, places);
    assert_eq!(lowest, [365.0, 564.0]);
}

#[test]
fn stick_and_keyboard_speeds_scale_the_paddle() {
    let [usual, slow] = without_and_with("SENSITIVITY", "STICK", -5, |game| {
        game.plug_in();
        game.lean(1.0, 0.0);
        game.paddle_travel(20)
    });
    assert!(usual > 0.0);
    assert!((slow / usual - 0.5).abs() < 0.01, "{slow} against {usual}");
    let [usual, quick] = without_and_with("SENSITIVITY", "KEYBOARD", 5, |game| {
        game.press(KeyCode::KeyD);
        game.paddle_travel(20)
    });
    assert!(usual > 0.0);
    assert!((quick / usual - 1.5).abs() < 0.02, "{quick} against {usual}");
}

/// Like [`without_and_with`], for an assist. Also asserts that only the run with it is marked.
#[track_caller]
fn without_and_with_assist<T>(dial: &str, steps: i32, trial: impl Fn(&mut Game) -> T) -> [T; 2] {
    let [(without, is_marked_without), (with, is_marked_with)] =
        without_and_with("ASSISTS", dial, steps, |game| (trial(game), game.run().assisted));
    assert!(!is_marked_without, "a run without {dial} is marked as assisted");
    assert!(is_marked_with, "a run with {dial} is not marked as assisted");
    [without, with]
}

#[test]
fn game_speed_slows_the_clock_and_marks_the_run() {
    let [usual, slow] = without_and_with_assist("GAME SPEED", -9, |game| {
        game.put(stage(&[FAR_CORNER], &[DRIFTER]));
        game.seconds(1.0);
        game.resource::<Round>().ticks
    });
    // A second is 120 ticks at full speed. Dividing by ten drops the few that staging takes.
    assert_eq!(usual / 10, 12);
    assert_eq!(slow / 10, 6);
}

#[test]
fn the_wide_paddle_adds_to_every_width_and_marks_the_run() {
    let [usual, wide] = without_and_with_assist("WIDE PADDLE", 1, |game| {
        let mut staged = stage(&[FAR_CORNER], &[DRIFTER]);
        staged.capsules.push(capsule(9, CapsuleKind::Wide, 320.0, 330.0));
        game.put(staged);
        let widened = game.paddle().width;
        game.lose_life();
        [widened, game.paddle().width]
    });
    // The width after a capsule, and then at the start of the next life.
    assert_eq!(usual, [90.0, 72.0]);
    assert_eq!(wide, [126.0, 108.0]);
}

#[test]
fn the_guide_line_shows_the_path_and_marks_the_run() {
    let [dots_without, dots_with] = without_and_with_assist("GUIDE LINE", 1, |game| {
        game.put(stage(&[FAR_CORNER], &[[100.0, 100.0, 0.0, 220.0]]));
        let mut sprites = game.query::<(&Sprite, &Transform, &InheritedVisibility)>();
        let on_path = sprites.iter(game).filter(|(sprite, at, shown)| {
            shown.get() && sprite.color == Palette::Cyan.color() && at.translation.x == 100.0
        });
        on_path.count()
    });
    assert!(dots_without <= 20, "{dots_without}");
    assert!(dots_with > 20, "{dots_with}");
}

#[test]
fn with_no_bad_capsules_only_good_ones_fall_or_come_from_a_mystery() {
    #[derive(Debug, PartialEq)]
    struct Outcome {
        heard_bad: bool,
        still_falling: usize,
    }

    let [usual, assisted] = without_and_with_assist("NO BAD CAPSULES", 1, |game| {
        let mut staged = stage(&[FAR_CORNER], &[DRIFTER]);
        staged.capsules =
            (0..40).map(|serial| capsule(serial, CapsuleKind::Mystery, 320.0, 330.0)).collect();
        game.put(staged.clone());
        let heard_bad = game.effects_heard().contains(&SoundEffect::CapsuleBad);
        staged.capsules = vec![
            capsule(1, CapsuleKind::Fast, 99.0, 99.0),
            capsule(2, CapsuleKind::Slow, 99.0, 99.0),
        ];
        game.put(staged);
        Outcome { heard_bad, still_falling: game.all::<Capsule>().len() }
    });
    assert_eq!(usual, Outcome { heard_bad: true, still_falling: 2 });
    assert_eq!(assisted, Outcome { heard_bad: false, still_falling: 1 });
}

#[test]
fn rewind_works_only_when_it_is_on() {
    let [lives_without, lives_with] = without_and_with("ASSISTS", "REWIND", 1, |game| {
        game.put(stage(&[FAR_CORNER], &[[100.0, 300.0, 0.0, 220.0]]));
        game.seconds(1.0);
        game.press(KeyCode::KeyR);
        game.seconds(0.2);
        game.run().lives
    });
    assert_eq!(lives_without, 2);
    assert_eq!(lives_with, 3);
}

#[test]
fn settings_open_from_a_pause_take_effect_at_once_and_lead_back_to_it() {
    let mut game = Game::started();
    game.tap(KeyCode::Enter);
    game.tap(KeyCode::KeyP);
    let snapshot = game.snapshot();
    game.click_through(&["SETTINGS", "SOUND", "MUSIC"]);
    game.tap(KeyCode::Enter);
    assert_eq!(game.resource::<Volumes>().music, 1.0);
    for _ in 0..5 {
        game.tap(KeyCode::ArrowLeft);
    }
    assert_eq!(game.resource::<Volumes>().music, 0.25);
    game.click_on("MUTE");
    game.assert_shows("ON");
    game.click_on("BACK");
    game.tap(KeyCode::Escape);
    assert!(game.is_paused());
    assert_eq!(game.screen(), Screen::Play);
    assert_eq!(game.snapshot(), snapshot);
}

#[test]
fn a_damaged_or_out_of_range_setting_falls_back_alone() {
    let folder = TempDir::new().unwrap();
    Game::in_folder(folder.path()).play_and_enter_score("abc", 700);
    let stored = r#"{"version":1,"data":{"paddle":3,"game_speed":5,"music_volume":"loud","effects_volume":30,
        "name":"toolong","rewind":true,"keys":{"left":7,"right":{"place":"KeyL","label":"L"}},"buttons":{"mute":"?"}}}"#;
    fs::write(folder.path().join("settings.json"), stored).unwrap();
    let game = Game::in_folder(folder.path());
    let good = r#"{"paddle":3,"effects_volume":30,"rewind":true,"keys":{"right":{"place":"KeyL","label":"L"}}}"#;
    assert_eq!(*game.resource::<Settings>(), serde_json::from_str(good).unwrap());
    assert_eq!(game.table(), [("ABC".into(), 700)]);
    assert_eq!(fs::read_to_string(folder.path().join("settings-damaged-1.json")).unwrap(), stored);
}
