//! Decides what should be heard. [`output`] plays it, when there is a device to play it on.

mod catalogue;
mod mixer;
pub mod output;
pub mod synth;

use bevy::prelude::*;

pub use catalogue::{SoundEffect, Tune};
pub use mixer::Mixer;

use crate::{
    app::{
        AppSystems,
        scenery::Scenery,
        settings::{Percent, Settings},
    },
    rules::{
        RuleEvent,
        court::score::{COMBO_TIERS, tier_reached_by},
        extras::Body,
        powers::Family,
    },
};

/// A combo climbs the major pentatonic scale for an octave.
const COMBO_PITCHES: [f32; 6] = [1.0, 9.0 / 8.0, 5.0 / 4.0, 3.0 / 2.0, 5.0 / 3.0, 2.0];
const TIER_PITCHES: [f32; COMBO_TIERS.len()] = [1.0, 3.0 / 2.0, 2.0];

pub fn plugin(app: &mut App) {
    app.add_message::<Sound>()
        .init_resource::<WantedTune>()
        .init_resource::<Volumes>()
        .add_systems(
            Update,
            (play_rule_events, follow_volumes, choose_tune).chain().in_set(AppSystems::Sound),
        );
}

/// Asks for an effect to be played.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct Sound {
    pub effect: SoundEffect,
    /// Multiplies the frequency.
    pub pitch: f32,
}

impl From<SoundEffect> for Sound {
    fn from(effect: SoundEffect) -> Self {
        Self { effect, pitch: 1.0 }
    }
}

/// The music that should be playing, if any.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct WantedTune(pub Option<Tune>);

/// The amplitudes at which to play, from 0 to 1.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct Volumes {
    pub music: f32,
    pub effects: f32,
}

/// Works out the [`Volumes`] from the settings.
fn follow_volumes(settings: Res<Settings>, mut volumes: ResMut<Volumes>) {
    // Squared, so that each step of a volume sounds about as large as the last.
    let amplitude = |volume: Percent<0, 100>| {
        if settings.muted { 0.0 } else { (volume.factor() * volume.factor()) as f32 }
    };
    let music = amplitude(settings.music_volume);
    let effects = amplitude(settings.effects_volume);
    volumes.set_if_neq(Volumes { music, effects });
}

/// Picks the tune that goes with the scenery, or none if the music is turned off.
fn choose_tune(scenery: Res<Scenery>, volumes: Res<Volumes>, mut wanted: ResMut<WantedTune>) {
    let tune = match *scenery {
        Scenery::Menus | Scenery::Plain => Tune::Title,
        Scenery::World(world) => Tune::World(world),
        Scenery::Fight { boss, .. } => Tune::Boss(boss),
    };
    let audible_tune = if volumes.music > 0.0 { Some(tune) } else { None };
    wanted.set_if_neq(WantedTune(audible_tune));
}

/// Asks for a sound for each event of the rules that has one.
fn play_rule_events(mut events: MessageReader<RuleEvent>, mut sounds: MessageWriter<Sound>) {
    for event in events.read() {
        sounds.write_batch(sound_of(event).into_iter().chain(fanfare_of(event)));
    }
}

/// A combo that reaches a new tier gets a fanfare, each one higher than the last.
fn fanfare_of(event: &RuleEvent) -> Option<Sound> {
    let tier = tier_reached_by(event)?;
    Some(Sound { effect: SoundEffect::Combo, pitch: TIER_PITCHES[tier] })
}

fn sound_of(event: &RuleEvent) -> Option<Sound> {
    let effect = match *event {
        // A broken brick is heard when it is scored, because the combo decides the pitch.
        RuleEvent::BrickPierced { .. } | RuleEvent::BrickBroken { .. } => return None,
        RuleEvent::BrickScored { combo, .. } => {
            let step = (combo.saturating_sub(1) as usize).min(COMBO_PITCHES.len() - 1);
            return Some(Sound { effect: SoundEffect::Brick, pitch: COMBO_PITCHES[step] });
        }
        RuleEvent::Served { .. } => SoundEffect::Serve,
        RuleEvent::PaddleHit { .. } => SoundEffect::Paddle,
        RuleEvent::WallHit { .. } => SoundEffect::Wall,
        RuleEvent::BrickResisted { .. } => SoundEffect::Clank,
        RuleEvent::BrickCracked { .. } => SoundEffect::Crack,
        RuleEvent::BricksGrew => SoundEffect::Grow,
        RuleEvent::Exploded { .. } => SoundEffect::Explosion,
        RuleEvent::ShotFired { .. } => SoundEffect::Shot,
        RuleEvent::CapsuleCaught { kind, .. } if kind.is_bad() => SoundEffect::CapsuleBad,
        RuleEvent::CapsuleCaught { .. } => SoundEffect::CapsuleGood,
        RuleEvent::Struck { body: Body::Belt, .. } => SoundEffect::Belt,
        // What these did is heard instead.
        RuleEvent::Struck { .. } | RuleEvent::GroupPushed { .. } => return None,
        RuleEvent::ComboEnded { .. } => return None,
        RuleEvent::UpgradeFired { upgrade, .. } => match upgrade.info().family {
            Family::Swarm => SoundEffect::UpgradeSwarm,
            Family::Storm => SoundEffect::UpgradeStorm,
            Family::Blast => SoundEffect::UpgradeBlast,
            Family::Arsenal => SoundEffect::UpgradeArsenal,
            Family::Guard => SoundEffect::UpgradeGuard,
            Family::Fortune => SoundEffect::UpgradeFortune,
        },
        RuleEvent::FoeHurt { .. } => SoundEffect::FoeHit,
        RuleEvent::FoeBeaten { .. } | RuleEvent::LimbLost { .. } => SoundEffect::FoeDown,
        RuleEvent::AttackBegan => SoundEffect::Warning,
        RuleEvent::AttackLanded { .. } => SoundEffect::Splat,
        RuleEvent::AttackBlocked { .. } => SoundEffect::Clank,
        RuleEvent::PaddleChipped { .. } => SoundEffect::Chip,
        RuleEvent::BossRoared => SoundEffect::BossRoar,
        RuleEvent::BossOpened => SoundEffect::BossOpen,
        RuleEvent::BossWounded { .. } => SoundEffect::BossHurt,
        RuleEvent::BossShattered { .. } => SoundEffect::BossDown,
        RuleEvent::SkillReady { .. } => SoundEffect::SkillReady,
        RuleEvent::SkillUsed { .. } => SoundEffect::Skill,
        RuleEvent::Handout => SoundEffect::Handout,
        RuleEvent::BallLost { .. } => SoundEffect::BallLost,
        RuleEvent::LifeLost => SoundEffect::LifeLost,
        RuleEvent::LifeGained => SoundEffect::ExtraLife,
        RuleEvent::LevelCleared => SoundEffect::Victory,
    };
    Some(effect.into())
}
