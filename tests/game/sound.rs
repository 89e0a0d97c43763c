//! What is heard, and how loud.

use std::{env, time::Duration};

use bevy::prelude::*;
use bevy_kira_audio::{AudioInstance, AudioSource};
use breakout::{
    audio::{self, Mixer, SoundEffect, Tune, WantedTune},
    rules::court::Run,
    storage::Folder,
};
use tempfile::TempDir;

use crate::support::*;

#[test]
fn moving_the_highlight_plays_the_paddle_sound() {
    let mut game = Game::new();
    for key in [KeyCode::KeyS, KeyCode::KeyW, KeyCode::ArrowDown, KeyCode::ArrowUp] {
        game.tap(key);
        assert_eq!(game.effects_heard(), [SoundEffect::Paddle]);
    }
}

#[test]
fn a_combo_raises_the_pitch() {
    let mut game = Game::started();
    game.sounds();
    let bricks = [FAR_CORNER, (2, 5, 'd'), (4, 5, 'd'), (6, 5, 'd')];
    game.put(stage(&bricks, &[under(2, 5), under(4, 5), under(6, 5)]));
    let pitches: Vec<_> = game.sounds().iter().map(|sound| sound.pitch).collect();
    assert_eq!(pitches, [1.0, 1.125, 1.25]);
}

#[test]
fn the_title_and_each_world_have_their_own_tune_and_muting_stops_it() {
    let mut game = Game::new();
    assert_eq!(game.resource::<WantedTune>().0, Some(Tune::Title));
    game.start();
    for (level, world) in [(1, 0), (8, 0), (9, 1), (40, 4)] {
        game.resource_mut::<Run>().level = level;
        game.frames(1);
        assert_eq!(game.resource::<WantedTune>().0, Some(Tune::World(world)));
    }
    game.tap(KeyCode::KeyM);
    assert_eq!(game.resource::<WantedTune>().0, None);
}

#[test]
fn quick_repeats_overlap_and_a_crowd_is_thinned_and_quietened() {
    let (mut mixer, at) = (Mixer::default(), Duration::from_millis);
    assert_eq!([0, 40].map(|ms| mixer.admit(SoundEffect::Brick, at(ms))), [Some(1.0); 2]);
    let crowd = (1000..1252).filter_map(|ms| mixer.admit(SoundEffect::Explosion, at(ms)));
    assert!(crowd.sum::<f32>() < 5.0);
    assert_eq!(mixer.admit(SoundEffect::Brick, at(2000)), Some(1.0));
}

/// A game that plays through ALSA as this configuration has it. ALSA reads that once in a process,
/// so the test is run again in one of its own, and only that run gets the game.
#[cfg(target_os = "linux")]
fn with_alsa(configuration: &str, folder: &TempDir) -> Option<Game> {
    if env::var_os("BREAKOUT_TEST_HAS_ALSA").is_none() {
        let path = folder.path().join("alsa.conf");
        std::fs::write(&path, configuration).unwrap();
        let mut again = this_test_again();
        let output = again
            .env("ALSA_CONFIG_PATH", path)
            .env("BREAKOUT_TEST_HAS_ALSA", "1")
            .output()
            .unwrap();
        assert!(output.status.success(), "{output:?}");
        return None;
    }
    let mut app = headless(Folder::new(Some(folder.path().to_owned())));
    app.add_plugins(audio::output::plugin);
    Some(Game::of(app))
}

#[test]
#[cfg(target_os = "linux")]
fn with_a_sound_device_finished_sounds_are_forgotten() {
    let folder = TempDir::new().unwrap();
    let Some(mut game) = with_alsa("pcm.default { type null }", &folder) else { return };
    for _ in 0..20 {
        game.tap(KeyCode::KeyS);
        game.seconds(0.1);
    }
    let only_music_is_left = (0..1000).any(|_| {
        std::thread::sleep(Duration::from_millis(10));
        game.frames(1);
        game.resource::<Assets<AudioInstance>>().len() == 1
    });
    assert!(only_music_is_left);
}

#[test]
#[cfg(target_os = "linux")]
fn i8_with_no_sound_device_nothing_piles_up() {
    let folder = TempDir::new().unwrap();
    let Some(mut game) = with_alsa("", &folder) else { return };
    // Each request that waits in the plugin's queue holds on to its source.
    let held_after_playing = |game: &mut Game| {
        for key in [KeyCode::KeyS, KeyCode::KeyM, KeyCode::KeyW, KeyCode::KeyM].repeat(5) {
            game.tap(key);
            game.seconds(0.5);
        }
        let mut sources = game.resource_mut::<Assets<AudioSource>>();
        let ids: Vec<_> = sources.ids().collect();
        let holders = |id| match sources.get_strong_handle(id) {
            Some(Handle::Strong(handle)) => std::sync::Arc::strong_count(&handle),
            _ => 0,
        };
        ids.into_iter().map(holders).sum::<usize>()
    };
    assert_eq!(held_after_playing(&mut game), held_after_playing(&mut game));
}
