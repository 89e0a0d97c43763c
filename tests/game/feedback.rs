//! How a combo, a lost life and the place in a world are shown and heard.

use bevy::prelude::*;
use breakout::{
    app::{Palette, SpriteId, settings::Settings, state::Screen},
    audio::SoundEffect,
    levels::CapsuleKind,
    rules::court::Run,
    runs::Place,
    screens::progress::ProgressMarks,
    view::{ComboLight, Particle},
};

use crate::{count, support::*};

/// Breaks a plain brick as number `combo` of a combo.
fn reach_combo(game: &mut Game, combo: u32) {
    let mut staged = stage(&[FAR_CORNER, (5, 5, 'd')], &[under(5, 5)]);
    staged.round.combo = combo - 1;
    game.resource_mut::<Run>().score = 0;
    game.sounds();
    game.put(staged);
}

fn height_of_light(game: &mut Game) -> f32 {
    let mut lights = game.query_filtered::<&Sprite, With<ComboLight>>();
    lights.iter(game).next().unwrap().custom_size.unwrap().y
}

#[test]
fn m2_the_multiplier_on_show_is_what_the_last_brick_paid() {
    let mut game = Game::started();
    for (combo, shown, points) in
        [(2, "COMBO 2 ×1.1", 110), (11, "COMBO 11 ×2.0", 200), (30, "COMBO 30 ×3.0", 300)]
    {
        reach_combo(&mut game, combo);
        game.assert_shows(shown);
        assert_eq!(game.run().score, points);
    }
}

#[test]
fn a_combo_builds_in_light_and_sound_until_a_catch() {
    let mut game = Game::started();
    game.set(|settings| settings.reduced_motion = Some(true));
    let mut heights = Vec::new();
    let mut fanfares = Vec::new();
    for combo in 1..=22 {
        reach_combo(&mut game, combo);
        heights.push(height_of_light(&mut game));
        let heard = game.sounds().into_iter().filter(|sound| sound.effect == SoundEffect::Combo);
        fanfares.extend(heard.map(|sound| (combo, sound.pitch)));
    }
    assert_eq!(heights[0], 0.0);
    assert!(heights[..21].is_sorted_by(|a, b| a < b));
    assert_eq!(heights[21], (WIDE.paddle_top - WIDE.ceiling) as f32);
    assert_eq!(fanfares, [(6, 1.0), (11, 1.5), (21, 2.0)]);

    let mut caught = stage(&[FAR_CORNER], &[LANDING]);
    caught.round.combo = 22;
    game.put(caught);
    assert_eq!(height_of_light(&mut game), 0.0);
}

/// Loses the ball of a run that has this many lives.
fn drop_ball(game: &mut Game, lives: u32) {
    game.resource_mut::<Run>().lives = lives;
    game.put(stage(&[FAR_CORNER], &[DRIFTER]));
    game.sounds();
    game.put(stage(&[FAR_CORNER], &[FALLING_OUT]));
}

#[test]
fn after_a_lost_life_the_serve_waits_a_beat_while_the_paddle_moves() {
    let mut game = Game::started();
    game.listen();
    drop_ball(&mut game, 3);
    game.assert_shows("2 LIVES LEFT");
    assert!(game.announcements().iter().any(|words| words.contains("2 LIVES LEFT")));
    assert!(!game.shows("SERVE"));
    game.tap(KeyCode::Space);
    game.press(KeyCode::KeyD);
    assert!(game.paddle_travel(5) > 0.0);
    assert!(!game.shows("SPACE"));

    game.seconds(0.8);
    assert_eq!(game.screen(), Screen::Serve);
    game.assert_shows("2 LIVES LEFT");
    game.assert_shows("SERVE");
    game.tap(KeyCode::Space);
    assert_eq!(game.screen(), Screen::Play);
}

#[test]
fn the_beat_can_be_paused_and_rewound() {
    let mut game = Game::started();
    drop_ball(&mut game, 3);
    game.tap(KeyCode::Escape);
    assert!(game.is_paused());
    assert!(!game.shows("LIVES LEFT"));

    let mut game = Game::started();
    game.set(|settings| settings.rewind = true);
    game.put(stage(&[FAR_CORNER], &[[100.0, 340.0, 0.0, 300.0]]));
    game.seconds(0.2);
    game.assert_shows("2 LIVES LEFT");
    game.press(KeyCode::KeyR);
    game.seconds(0.1);
    assert!(!game.shows("LIVES LEFT"));
}

#[test]
fn the_last_life_has_a_warning_and_a_heart_that_throbs_unless_motion_is_reduced() {
    let throbs = |game: &mut Game| {
        game.put(stage(&[FAR_CORNER], &[DRIFTER]));
        (0..100).any(|_| {
            game.frames(1);
            game.query::<&ImageNode>()
                .iter(game)
                .any(|image| image.rect == Some(SpriteId::HeartLit.rect()))
        })
    };
    let mut game = Game::started();
    drop_ball(&mut game, 3);
    assert_eq!(count!(game.effects_heard(), SoundEffect::LastLife), 0);
    assert!(!throbs(&mut game));
    drop_ball(&mut game, 2);
    game.assert_shows("LAST LIFE!");
    assert_eq!(count!(game.effects_heard(), SoundEffect::LastLife), 1);
    assert!(throbs(&mut game));
    game.set(|settings| settings.reduced_motion = Some(true));
    assert!(!throbs(&mut game));
}

#[test]
fn energy_and_bomb_balls_shed_sparks_of_their_own_unless_motion_is_reduced() {
    let sheds = |kind: CapsuleKind, color: Palette, is_calm: bool| {
        let mut game = Game::started();
        game.resource_mut::<Settings>().reduced_motion = Some(is_calm);
        let mut staged = stage(&[FAR_CORNER], &[[320.0, 300.0, 0.0, -220.0]]);
        start_effect(&mut staged.effects, kind);
        game.put(staged);
        game.seconds(0.3);
        let mut sparks = game.query_filtered::<&Sprite, With<Particle>>();
        sparks.iter(&game).any(|sprite| sprite.color.with_alpha(1.0) == color.color())
    };
    assert!(sheds(CapsuleKind::Energy, Palette::White, false));
    assert!(sheds(CapsuleKind::Explosive, Palette::Red, false));
    assert!(!sheds(CapsuleKind::Energy, Palette::Red, false));
    assert!(!sheds(CapsuleKind::Explosive, Palette::Red, true));
}

#[test]
fn m2_the_hud_shows_the_levels_place_in_its_world() {
    let mut game = Game::started();
    for (level, number) in [(1, 1), (8, 8), (11, 3), (41, 1)] {
        game.resource_mut::<Run>().level = level;
        game.frames(2);
        let (shown, marks) = game.query::<(&ProgressMarks, &Children)>().single(&game).unwrap();
        assert_eq!(shown.0, Some(Place { number, count: 8 }));
        assert_eq!(marks.len(), 8);
    }
}
