//! Plays the wanted sounds and music on the sound device.

use std::time::Duration;

use bevy::{math::ops, prelude::*, window::RequestRedraw};
use bevy_kira_audio::prelude::{Frame as Sample, *};

use super::{
    Mixer, Sound, SoundEffect, Volumes, WantedTune,
    synth::{Rendering, SAMPLE_RATE},
};
use crate::app::AppSystems;

/// Music is synthesised a slice each frame, so that a new tune never holds up the picture.
const SAMPLES_PER_FRAME: usize = SAMPLE_RATE as usize;
const MUSIC_FADE: Duration = Duration::from_millis(150);

pub fn plugin(app: &mut App) {
    app.add_plugins(AudioPlugin)
        .add_audio_channel::<Music>()
        .insert_resource(EffectSources::default())
        .insert_resource(Playback::default())
        .add_systems(
            Update,
            (render_next_effect, play_effects, play_music)
                .chain()
                .after(AppSystems::Sound)
                .run_if(has_device),
        )
        .add_systems(Last, remove_finished_sounds);
}

/// Names the audio channel for music. Effects play on the main channel, `Audio`.
#[derive(Resource)]
struct Music;

/// The samples of each effect. One is rendered when it is first needed, or earlier by
/// [`render_next_effect`].
#[derive(Resource)]
struct EffectSources([Option<Handle<AudioSource>>; SoundEffect::ALL.len()]);

impl Default for EffectSources {
    fn default() -> Self {
        Self([const { None }; SoundEffect::ALL.len()])
    }
}

impl EffectSources {
    fn get(
        &mut self,
        effect: SoundEffect,
        assets: &mut Assets<AudioSource>,
    ) -> Handle<AudioSource> {
        let render = || assets.add(source_of(Rendering::new(effect.piece())));
        self.0[effect as usize].get_or_insert_with(render).clone()
    }
}

/// What is playing, and what is being prepared.
#[derive(Resource, Default)]
struct Playback {
    mixer: Mixer,
    /// The tune that is playing or being rendered.
    tune: WantedTune,
    /// The work on that tune, until it is finished.
    rendering: Option<Rendering>,
    /// The latest effect and tune that were started, which [`has_device`] checks.
    last_effect: Handle<AudioInstance>,
    last_tune: Handle<AudioInstance>,
}

/// Finishes a rendering, and wraps its samples as an asset that the plugin can play.
fn source_of(rendering: Rendering) -> AudioSource {
    let frames =
        rendering.finish().into_iter().map(|[left, right]| Sample::new(left, right)).collect();
    let settings = StaticSoundSettings::default();
    AudioSource {
        sound: StaticSoundData { sample_rate: SAMPLE_RATE, frames, settings, slice: None },
    }
}

fn decibels(amplitude: f32) -> f32 {
    20.0 * ops::log10(amplitude)
}

/// Whether the plugin is starting the sounds that it is given. With no device it never empties its
/// queue, so nothing more may be added.
fn has_device(
    playback: Res<Playback>,
    effects: Res<Audio>,
    music: Res<AudioChannel<Music>>,
) -> bool {
    effects.state(&playback.last_effect) != PlaybackState::Queued
        && music.state(&playback.last_tune) != PlaybackState::Queued
}

/// Renders one effect in each frame, so that the first frame does not wait for them all.
fn render_next_effect(mut sources: ResMut<EffectSources>, mut assets: ResMut<Assets<AudioSource>>) {
    if let Some(missing) = sources.0.iter().position(Option::is_none) {
        sources.get(SoundEffect::ALL[missing], &mut assets);
    }
}

/// Plays each requested [`Sound`] that the mixer lets through.
fn play_effects(
    mut sounds: MessageReader<Sound>,
    time: Res<Time<Real>>,
    volumes: Res<Volumes>,
    mut sources: ResMut<EffectSources>,
    mut assets: ResMut<Assets<AudioSource>>,
    audio: Res<Audio>,
    mut playback: ResMut<Playback>,
) {
    for sound in sounds.read() {
        if volumes.effects > 0.0
            && let Some(amplitude) = playback.mixer.amplitude_for(sound.effect, time.elapsed())
        {
            let source = sources.get(sound.effect, &mut assets);
            playback.last_effect = audio
                .play(source)
                .with_volume(decibels(amplitude * volumes.effects))
                .with_playback_rate(sound.pitch.into())
                .handle();
        }
    }
}

/// When the wanted tune changes, fades the old one out, renders the new one, and then plays it.
fn play_music(
    wanted: Res<WantedTune>,
    volumes: Res<Volumes>,
    channel: Res<AudioChannel<Music>>,
    mut sources: ResMut<Assets<AudioSource>>,
    mut playback: ResMut<Playback>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let tune_has_changed = playback.tune != *wanted;
    if (volumes.is_changed() || tune_has_changed) && volumes.music > 0.0 {
        channel.set_volume(decibels(volumes.music));
    }
    if tune_has_changed {
        channel.stop().linear_fade_out(MUSIC_FADE);
        playback.tune = *wanted;
        playback.rendering = wanted.0.map(|tune| Rendering::new(tune.piece()));
    }
    let Some(mut rendering) = playback.rendering.take() else { return };
    let is_finished = rendering.advance(SAMPLES_PER_FRAME);
    if is_finished {
        // No handle to the samples is kept, so they are freed when the tune stops.
        playback.last_tune = channel.play(sources.add(source_of(rendering))).looped().handle();
    } else {
        playback.rendering = Some(rendering);
        // The next slice needs another frame, even if the game is idle.
        redraw.write(RequestRedraw);
    }
}

/// Frees the sounds that have stopped. The plugin itself keeps every sound that it has played.
fn remove_finished_sounds(mut instances: ResMut<Assets<AudioInstance>>) {
    let mut finished = Vec::new();
    for (id, instance) in instances.iter() {
        if instance.state() == PlaybackState::Stopped {
            finished.push(id);
        }
    }
    for id in finished {
        instances.remove(id);
    }
}
