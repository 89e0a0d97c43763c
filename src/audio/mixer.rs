//! Limits the volume when many effects play at once.

use std::time::Duration;

use super::SoundEffect;

/// Two starts of one effect that are closer than this are heard as one, only louder.
const MIN_GAP: Duration = Duration::from_millis(30);
/// How long an effect stays near its loudest.
const LOUD_TIME: Duration = Duration::from_millis(200);
/// This many effects play at full volume, and each further one is quieter than the last.
const FULL_VOLUME_EFFECTS: usize = 2;
const FADE_PER_EFFECT: f32 = 0.75;
const MIN_AMPLITUDE: f32 = 0.25;

/// Decides how loud each new effect is, from those that have just started.
#[derive(Default)]
pub struct Mixer {
    /// The effects that are still loud, each with its start time.
    recent: Vec<(SoundEffect, Duration)>,
}

impl Mixer {
    /// The amplitude at which to start an effect now, or `None` to leave it out.
    pub fn amplitude_for(&mut self, effect: SoundEffect, now: Duration) -> Option<f32> {
        self.recent.retain(|&(_, start)| now - start < LOUD_TIME);
        if self.recent.iter().any(|&(other, start)| other == effect && now - start < MIN_GAP) {
            return None;
        }
        self.recent.push((effect, now));
        let mut amplitude: f32 = 1.0;
        for _ in FULL_VOLUME_EFFECTS..self.recent.len() {
            amplitude *= FADE_PER_EFFECT;
        }
        Some(amplitude.max(MIN_AMPLITUDE))
    }
}
