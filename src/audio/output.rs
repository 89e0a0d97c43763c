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
        .insert_resource(Player::default())
        .add_systems(
            Update,
            (prepare_an_effect, play_effects, play_music)
                .chain()
                .after(AppSystems::Sound)
                .run_if(device_is_listening),
        )
        .add_systems(Last, forget_finished_sounds);
}

#[derive(Resource)]
struct Music;

/// Each is rendered when it is first needed, or earlier by [`prepare_an_effect`].
#[derive(Resource, Default)]
struct EffectSources([Option<Handle<AudioSource>>; SoundEffect::ALL.len()]);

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

#[derive(Resource, Default)]
struct Player {
    mixer: Mixer,
    tune: WantedTune,
    rendering: Option<Rendering>,
    last_effect: Handle<AudioInstance>,
    last_tune: Handle<AudioInstance>,
}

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

/// With no device the plugin never drains its queue, so nothing more may be added to it.
fn device_is_listening(
    player: Res<Player>,
    effects: Res<Audio>,
    music: Res<AudioChannel<Music>>,
) -> bool {
    effects.state(&player.last_effect) != PlaybackState::Queued
        && music.state(&player.last_tune) != PlaybackState::Queued
}

/// One to a frame, so that the first frame does not wait for them all.
fn prepare_an_effect(mut sources: ResMut<EffectSources>, mut assets: ResMut<Assets<AudioSource>>) {
    if let Some(missing) = sources.0.iter().position(Option::is_none) {
        sources.get(SoundEffect::ALL[missing], &mut assets);
    }
}

fn play_effects(
    mut sounds: MessageReader<Sound>,
    time: Res<Time<Real>>,
    volumes: Res<Volumes>,
    mut sources: ResMut<EffectSources>,
    mut assets: ResMut<Assets<AudioSource>>,
    audio: Res<Audio>,
    mut player: ResMut<Player>,
) {
    for sound in sounds.read().filter(|_| volumes.effects > 0.0) {
        if let Some(amplitude) = player.mixer.admit(sound.effect, time.elapsed()) {
            player.last_effect = (audio.play(sources.get(sound.effect, &mut assets)))
                .with_volume(decibels(amplitude * volumes.effects))
                .with_playback_rate(sound.pitch.into())
                .handle();
        }
    }
}

fn play_music(
    wanted: Res<WantedTune>,
    volumes: Res<Volumes>,
    channel: Res<AudioChannel<Music>>,
    mut sources: ResMut<Assets<AudioSource>>,
    mut player: ResMut<Player>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if (volumes.is_changed() || player.tune != *wanted) && volumes.music > 0.0 {
        channel.set_volume(decibels(volumes.music));
    }
    if player.tune != *wanted {
        channel.stop().linear_fade_out(MUSIC_FADE);
        player.tune = *wanted;
        player.rendering = wanted.0.map(|tune| Rendering::new(tune.piece()));
    }
    if let Some(finished) =
        player.rendering.take_if(|rendering| rendering.advance(SAMPLES_PER_FRAME))
    {
        // The samples live only as long as they play.
        player.last_tune = channel.play(sources.add(source_of(finished))).looped().handle();
    }
    redraw.write_batch(player.rendering.is_some().then_some(RequestRedraw));
}

/// The plugin itself keeps every sound that it has ever played.
fn forget_finished_sounds(mut instances: ResMut<Assets<AudioInstance>>) {
    let finished = instances.iter().filter(|(_, it)| it.state() == PlaybackState::Stopped);
    for id in finished.map(|(id, _)| id).collect::<Vec<AssetId<AudioInstance>>>() {
        instances.remove(id);
    }
}
