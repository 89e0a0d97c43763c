//! What is heard, and how loud.

use std::{env, fs, sync::Arc, thread, time::Duration};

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
    // Discards the sounds of the menus.
    game.sounds();
    let bricks = [FAR_CORNER, (2, 5, 'd'), (4, 5, 'd'), (6, 5, 'd')];
    game.put(stage(&bricks, &[under(2, 5), under(4, 5), under(6, 5)]));
    let pitches: Vec<_> = game.sounds().iter().map(|sound| sound.pitch).collect();
    assert_eq!(pitches, [1.0, 1.125, 1.25]);
}

#[test]
fn the_title_and_each_world_have_their_own_tune_and_muting_stops_it() {
    let mut game = Game::new();
    assert_eq!(*game.resource::<WantedTune>(), WantedTune(Some(Tune::Title)));
    game.start();
    for (level, world) in [(1, 0), (8, 0), (9, 1), (40, 4)] {
        game.resource_mut::<Run>().level = level;
        game.frames(1);
        assert_eq!(*game.resource::<WantedTune>(), WantedTune(Some(Tune::World(world))));
    }
    game.tap(KeyCode::KeyM);
    assert_eq!(*game.resource::<WantedTune>(), WantedTune(None));
}

#[test]
fn quick_repeats_overlap_and_a_crowd_is_thinned_and_quietened() {
    let mut mixer = Mixer::default();
    let at = Duration::from_millis;
    assert_eq!(mixer.amplitude_for(SoundEffect::Brick, at(0)), Some(1.0));
    assert_eq!(mixer.amplitude_for(SoundEffect::Brick, at(40)), Some(1.0));
    // One explosion a millisecond, for as many bricks as a level can hold.
    let amplitudes =
        (1000..1252).filter_map(|ms| mixer.amplitude_for(SoundEffect::Explosion, at(ms)));
    assert!(amplitudes.sum::<f32>() < 5.0);
    assert_eq!(mixer.amplitude_for(SoundEffect::Brick, at(2000)), Some(1.0));
}

/// A game that plays sound through ALSA, with this configuration.
///
/// ALSA reads its configuration once per process, so this runs the test again in a child process.
/// It returns the game in the child, and `None` in the parent once the child has passed.
#[cfg(target_os = "linux")]
fn with_alsa(configuration: &str, folder: &TempDir) -> Option<Game> {
    if env::var_os("BREAKOUT_TEST_HAS_ALSA").is_none() {
        let path = folder.path().join("alsa.conf");
        fs::write(&path, configuration).unwrap();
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
    // Sounds finish in real time, so this waits up to ten seconds for only the music to be left.
    let playing = |game: &Game| game.resource::<Assets<AudioInstance>>().len();
    for _ in 0..1000 {
        thread::sleep(Duration::from_millis(10));
        game.frames(1);
        if playing(&game) == 1 {
            break;
        }
    }
    assert_eq!(playing(&game), 1);
}

#[test]
#[cfg(target_os = "linux")]
fn i8_with_no_sound_device_nothing_piles_up() {
    let folder = TempDir::new().unwrap();
    let Some(mut game) = with_alsa("", &folder) else { return };
    // A request that waits in the audio plugin's queue holds a handle, so this counts the handles.
    let play_and_count_handles = |game: &mut Game| {
        for key in [KeyCode::KeyS, KeyCode::KeyM, KeyCode::KeyW, KeyCode::KeyM].repeat(5) {
            game.tap(key);
            game.seconds(0.5);
        }
        let mut sources = game.resource_mut::<Assets<AudioSource>>();
        let ids: Vec<_> = sources.ids().collect();
        let holders = |id| match sources.get_strong_handle(id) {
            Some(Handle::Strong(handle)) => Arc::strong_count(&handle),
            _ => 0,
        };
        ids.into_iter().map(holders).sum::<usize>()
    };
    let first_count = play_and_count_handles(&mut game);
    let second_count = play_and_count_handles(&mut game);
    assert_eq!(first_count, second_count);
}
