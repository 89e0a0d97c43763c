//! Keeps a crowd of sounds from becoming a roar.

use std::time::Duration;

use super::SoundEffect;

/// Two starts of one effect that are closer than this are heard as one, only louder.
const LEAST_GAP: Duration = Duration::from_millis(30);
/// How long an effect stays near its loudest.
const LOUD_TIME: Duration = Duration::from_millis(200);
/// This many play at full volume, and each further one is quieter than the last.
const FULL_VOICES: usize = 2;
const FADE_PER_VOICE: f32 = 0.75;
const QUIETEST: f32 = 0.25;

#[derive(Default)]
pub struct Mixer {
    loud: Vec<(SoundEffect, Duration)>,
}

impl Mixer {
    /// The amplitude at which to start an effect now, or `None` to leave it out.
    pub fn admit(&mut self, effect: SoundEffect, now: Duration) -> Option<f32> {
        self.loud.retain(|&(_, start)| now - start < LOUD_TIME);
        if self.loud.iter().any(|&(other, start)| other == effect && now - start < LEAST_GAP) {
            return None;
        }
        self.loud.push((effect, now));
        let amplitude: f32 = (FULL_VOICES..self.loud.len()).map(|_| FADE_PER_VOICE).product();
        Some(amplitude.max(QUIETEST))
    }
}
