//! Decides what should be heard. [`output`] plays it, when there is a device to play it on.

mod catalogue;
mod mixer;
pub mod output;
pub mod synth;

use bevy::prelude::*;

pub use catalogue::{Effect, Tune};
pub use mixer::Mixer;

use crate::{
    Frame,
    levels::{Course, Nature},
    rules::{RuleEvent, score::Run},
    settings::{Percent, Settings},
    state::InRun,
};

/// A combo climbs the major pentatonic scale for an octave.
const COMBO_PITCHES: [f32; 6] = [1.0, 9.0 / 8.0, 5.0 / 4.0, 3.0 / 2.0, 5.0 / 3.0, 2.0];

pub fn plugin(app: &mut App) {
    app.add_message::<Sound>()
        .init_resource::<WantedTune>()
        .init_resource::<Loudness>()
        .add_systems(
            Update,
            (voice_rule_events, follow_volumes, choose_tune).chain().in_set(Frame::Sound),
        );
}

/// Asks for an effect to be played.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct Sound {
    pub effect: Effect,
    /// Multiplies the frequency.
    pub pitch: f32,
}

impl From<Effect> for Sound {
    fn from(effect: Effect) -> Self {
        Self { effect, pitch: 1.0 }
    }
}

/// The music that should be playing, if any.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct WantedTune(pub Option<Tune>);

/// The amplitudes at which to play, from 0 to 1.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct Loudness {
    pub music: f32,
    pub effects: f32,
}

fn follow_volumes(settings: Res<Settings>, mut loudness: ResMut<Loudness>) {
    // Squared, so that each step of a volume sounds about as large as the last.
    let amplitude = |volume: Percent<0, 100>| {
        if settings.muted { 0.0 } else { (volume.factor() * volume.factor()) as f32 }
    };
    let (music, effects) = (amplitude(settings.music_volume), amplitude(settings.effects_volume));
    loudness.set_if_neq(Loudness { music, effects });
}

fn choose_tune(
    in_run: Option<Res<State<InRun>>>,
    (run, course): (Res<Run>, Res<Course>),
    loudness: Res<Loudness>,
    mut wanted: ResMut<WantedTune>,
) {
    let tune = in_run.map_or(Tune::Title, |_| Tune::World(course.world_of(run.level)));
    wanted.set_if_neq(WantedTune((loudness.music > 0.0).then_some(tune)));
}

fn voice_rule_events(mut events: MessageReader<RuleEvent>, mut sounds: MessageWriter<Sound>) {
    sounds.write_batch(events.read().filter_map(sound_of));
}

fn sound_of(event: &RuleEvent) -> Option<Sound> {
    let effect = match *event {
        RuleEvent::CourtSpawned | RuleEvent::BrickPierced => return None,
        RuleEvent::BrickBroken { combo, .. } => {
            let step = (combo.saturating_sub(1) as usize).min(COMBO_PITCHES.len() - 1);
            return Some(Sound { effect: Effect::Brick, pitch: COMBO_PITCHES[step] });
        }
        RuleEvent::Served => Effect::Serve,
        RuleEvent::PaddleHit { .. } => Effect::Paddle,
        RuleEvent::WallHit { .. } => Effect::Wall,
        RuleEvent::BrickResisted { .. } => Effect::Clank,
        RuleEvent::BrickCracked { .. } => Effect::Crack,
        RuleEvent::BricksGrew => Effect::Grow,
        RuleEvent::Exploded { .. } => Effect::Explosion,
        RuleEvent::ShotFired => Effect::Shot,
        RuleEvent::CapsuleCaught { kind } if kind.row().nature == Nature::Bad => Effect::CapsuleBad,
        RuleEvent::CapsuleCaught { .. } => Effect::CapsuleGood,
        RuleEvent::Handout => Effect::Handout,
        RuleEvent::BallLost => Effect::BallLost,
        RuleEvent::LifeLost => Effect::LifeLost,
        RuleEvent::LifeGained => Effect::ExtraLife,
        RuleEvent::LevelCleared => Effect::Victory,
    };
    Some(effect.into())
}
