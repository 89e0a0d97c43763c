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

/// Games at their first serve: with the defaults, and restarted after a dial was turned `steps` up.
fn without_and_with<T>(page: &str, dial: &str, steps: i32, trial: fn(&mut Game) -> T) -> [T; 2] {
    let folder = TempDir::new().unwrap();
    let mut game = Game::in_folder(folder.path());
    game.click_on("SETTINGS");
    game.click_on(page);
    let place = game.place_of(dial);
    game.move_mouse(place);
    let key = if steps < 0 { KeyCode::ArrowLeft } else { KeyCode::ArrowRight };
    (0..steps.abs()).for_each(|_| game.tap(key));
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
        let full = Volumes { music: 1.0, effects: 1.0 };
        assert_eq!(
            without_and_with("SOUND", dial, steps, volumes),
            [full, Volumes { music, effects }]
        );
    }
}

#[test]
fn full_screen_is_remembered_and_f11_toggles_it() {
    let modes = without_and_with("PICTURE", "FULL SCREEN", 1, |game| {
        [(); 2].map(|()| {
            let is_full = game.get::<Window>(game.window).unwrap().mode != WindowMode::Windowed;
            game.tap(KeyCode::F11);
            is_full
        })
    });
    assert_eq!(modes, [[false, true], [true, false]]);
}

#[test]
fn whole_scaling_rounds_the_picture_down() {
    let widths = without_and_with("PICTURE", "WHOLE SCALING", 1, |game| {
        [1600.0, 320.0].map(|width| {
            game.resize(width, 600.0_f32.max(width), 1.0);
            game.resource::<Layout>().picture.width()
        })
    });
    assert_eq!(widths, [[1600.0, 320.0], [1280.0, 320.0]]);
}

#[test]
fn reduced_motion_has_no_shake_flash_or_slow_motion() {
    let seen = without_and_with("PICTURE", "REDUCED MOTION", 1, |game| {
        let camera = |game: &mut Game| {
            *game.query_filtered::<&Transform, With<Camera2d>>().single(game).unwrap()
        };
        let at_rest = camera(game);
        game.put(stage(&[(5, 5, '*'), (9, 5, 'd')], &[under(5, 5), [420.0, 200.0, 0.0, -240.0]]));
        let (mut shake, mut flash, mut slow) = (false, false, false);
        for _ in 0..60 {
            game.frames(1);
            shake |= camera(game) != at_rest;
            flash |= game
                .query::<&Sprite>()
                .iter(game)
                .any(|it| it.rect == Some(SpriteId::Blast0.rect()));
            slow |= game.resource::<Time<Virtual>>().relative_speed() < 1.0;
        }
        [shake, flash, slow]
    });
    assert_eq!(seen, [[true; 3], [false; 3]]);
}

#[test]
fn high_contrast_has_no_backdrop_and_no_dim_text() {
    let seen = without_and_with("PICTURE", "HIGH CONTRAST", 1, |game| {
        let dim = game.query::<&TextColor>().iter(game).any(|it| it.0 == Palette::Grey.color());
        [dim, game.resource::<Backdrop>().image.is_some()]
    });
    assert_eq!(seen, [[true; 2], [false; 2]]);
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
    assert_eq!(
        without_and_with("SENSITIVITY", "MOUSE", 10, places),
        [[370.0, 564.0], [420.0, 564.0]]
    );
    assert_eq!(without_and_with("SENSITIVITY", "MOUSE", -9, places)[1], [365.0, 564.0]);
}

#[test]
fn stick_and_keyboard_speeds_scale_the_paddle() {
    let [usual, slow] = without_and_with("SENSITIVITY", "STICK", -5, |game| {
        game.plug_in();
        game.lean(1.0, 0.0);
        game.paddle_travel(20)
    });
    assert!(usual > 0.0 && (slow / usual - 0.5).abs() < 0.01);
    let [usual, quick] = without_and_with("SENSITIVITY", "KEYBOARD", 5, |game| {
        game.press(KeyCode::KeyD);
        game.paddle_travel(20)
    });
    assert!(usual > 0.0 && (quick / usual - 1.5).abs() < 0.02);
}

#[test]
fn game_speed_slows_the_clock_and_marks_the_run() {
    let [usual, slow] = without_and_with("ASSISTS", "GAME SPEED", -9, |game| {
        game.put(stage(&[FAR_CORNER], &[DRIFTER]));
        game.seconds(1.0);
        (game.resource::<Round>().ticks / 10, game.run().assisted)
    });
    assert_eq!([usual, slow], [(12, false), (6, true)]);
}

#[test]
fn the_wide_paddle_adds_to_every_width_and_marks_the_run() {
    let seen = without_and_with("ASSISTS", "WIDE PADDLE", 1, |game| {
        let mut court = stage(&[FAR_CORNER], &[DRIFTER]);
        court.capsules.push(capsule(9, CapsuleKind::Wide, 320.0, 330.0));
        game.put(court);
        let widened = game.paddle().width;
        game.lose_life();
        (widened, game.paddle().width, game.run().assisted)
    });
    assert_eq!(seen, [(90.0, 72.0, false), (126.0, 108.0, true)]);
}

#[test]
fn the_guide_line_shows_the_path_and_marks_the_run() {
    let seen = without_and_with("ASSISTS", "GUIDE LINE", 1, |game| {
        game.put(stage(&[FAR_CORNER], &[[100.0, 100.0, 0.0, 220.0]]));
        let mut sprites = game.query::<(&Sprite, &Transform, &InheritedVisibility)>();
        let on_path = sprites.iter(game).filter(|(sprite, at, shown)| {
            shown.get() && sprite.color == Palette::Cyan.color() && at.translation.x == 100.0
        });
        (on_path.count() > 20, game.run().assisted)
    });
    assert_eq!(seen, [(false, false), (true, true)]);
}

#[test]
fn with_no_bad_capsules_only_good_ones_fall_or_come_from_a_mystery() {
    let seen = without_and_with("ASSISTS", "NO BAD CAPSULES", 1, |game| {
        let mut court = stage(&[FAR_CORNER], &[DRIFTER]);
        court.capsules = (0..40).map(|n| capsule(n, CapsuleKind::Mystery, 320.0, 330.0)).collect();
        game.put(court.clone());
        let heard_bad = game.effects_heard().contains(&SoundEffect::CapsuleBad);
        court.capsules = vec![
            capsule(1, CapsuleKind::Fast, 99.0, 99.0),
            capsule(2, CapsuleKind::Slow, 99.0, 99.0),
        ];
        game.put(court);
        (heard_bad, game.all::<Capsule>().len(), game.run().assisted)
    });
    assert_eq!(seen, [(true, 2, false), (false, 1, true)]);
}

#[test]
fn rewind_works_only_when_it_is_on() {
    let lives = without_and_with("ASSISTS", "REWIND", 1, |game| {
        game.put(stage(&[FAR_CORNER], &[[100.0, 300.0, 0.0, 220.0]]));
        game.seconds(1.0);
        game.press(KeyCode::KeyR);
        game.seconds(0.2);
        game.run().lives
    });
    assert_eq!(lives, [2, 3]);
}

#[test]
fn settings_open_from_a_pause_take_effect_at_once_and_lead_back_to_it() {
    let mut game = Game::started();
    game.tap(KeyCode::Enter);
    game.tap(KeyCode::KeyP);
    let paused = game.snapshot();
    for label in ["SETTINGS", "SOUND", "MUSIC"] {
        game.click_on(label);
    }
    game.tap(KeyCode::Enter);
    assert_eq!(game.resource::<Volumes>().music, 1.0);
    (0..5).for_each(|_| game.tap(KeyCode::ArrowLeft));
    assert_eq!(game.resource::<Volumes>().music, 0.25);
    game.click_on("▶");
    game.assert_shows("ON");
    game.click_on("BACK");
    game.tap(KeyCode::Escape);
    assert!(game.is_paused() && game.screen() == Screen::Play && game.snapshot() == paused);
}

#[test]
fn a_damaged_or_out_of_range_setting_falls_back_alone() {
    let folder = TempDir::new().unwrap();
    Game::in_folder(folder.path()).set_score("abc", 700);
    let stored = r#"{"version":1,"data":{"paddle":3,"game_speed":5,"music_volume":"loud","effects_volume":30,
        "name":"toolong","rewind":true,"keys":{"left":7,"right":{"place":"KeyL","label":"L"}},"buttons":{"mute":"?"}}}"#;
    fs::write(folder.path().join("settings.json"), stored).unwrap();
    let game = Game::in_folder(folder.path());
    let good = r#"{"paddle":3,"effects_volume":30,"rewind":true,"keys":{"right":{"place":"KeyL","label":"L"}}}"#;
    assert_eq!(*game.resource::<Settings>(), serde_json::from_str(good).unwrap());
    assert_eq!(game.table(), [("ABC".into(), 700)]);
    assert_eq!(fs::read_to_string(folder.path().join("settings-damaged-1.json")).unwrap(), stored);
}
