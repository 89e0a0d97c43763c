//! How a voice sounds: its wave, its envelope and its place in the mix.

use bevy::math::ops;

use super::{error::number_in, oscillator::Wave};

/// The settings on a `voice` line. Times are in seconds.
#[derive(Clone, Copy, Debug)]
pub struct Instrument {
    pub wave: Wave,
    /// The share of each cycle for which a pulse is high.
    pub duty: f32,
    /// Overtones above this many hertz are softened.
    pub cutoff: f32,
    pub attack: f32,
    /// The time in which the level falls halfway to `sustain`.
    pub decay: f32,
    pub sustain: f32,
    pub release: f32,
    /// The share of its written length for which a note is held.
    pub gate: f32,
    /// Depth in semitones.
    pub vibrato: f32,
    /// The time spent on each pitch of an arpeggio.
    pub arpeggio: f32,
    pub volume: f32,
    /// From -1 (left) to 1 (right).
    pub pan: f32,
    /// How much of the voice is sent to the echo.
    pub echo: f32,
}

impl Default for Instrument {
    fn default() -> Self {
        Self {
            wave: Wave::Pulse,
            duty: 0.5,
            cutoff: 4000.0,
            attack: 0.002,
            decay: 0.1,
            sustain: 0.0,
            release: 0.02,
            gate: 1.0,
            vibrato: 0.0,
            arpeggio: 0.04,
            volume: 1.0,
            pan: 0.0,
            echo: 0.0,
        }
    }
}

impl Instrument {
    /// Applies one setting, such as `duty=0.25`.
    pub fn set(&mut self, setting: &str) -> Result<(), String> {
        let Some((name, value)) = setting.split_once('=') else {
            return Err(format!("`{setting}` is not a setting like `volume=0.5`"));
        };
        let (field, range) = match name {
            "wave" => {
                self.wave = value.parse()?;
                return Ok(());
            }
            "duty" => (&mut self.duty, 0.05..=0.5),
            "cutoff" => (&mut self.cutoff, 100.0..=10_000.0),
            "attack" => (&mut self.attack, 0.002..=2.0),
            "decay" => (&mut self.decay, 0.002..=10.0),
            "sustain" => (&mut self.sustain, 0.0..=1.0),
            "release" => (&mut self.release, 0.004..=2.0),
            "gate" => (&mut self.gate, 0.1..=1.0),
            "vibrato" => (&mut self.vibrato, 0.0..=2.0),
            "arpeggio" => (&mut self.arpeggio, 0.004..=1.0),
            "volume" => (&mut self.volume, 0.0..=1.0),
            "pan" => (&mut self.pan, -1.0..=1.0),
            "echo" => (&mut self.echo, 0.0..=1.0),
            _ => return Err(format!("a voice has no setting `{name}`")),
        };
        *field = number_in(range, name, value)?;
        Ok(())
    }

    /// The level of a note `age` seconds after its start, if it is held for `held` seconds.
    pub fn level(&self, age: f32, held: f32) -> f32 {
        let rise = (age / self.attack).min(1.0);
        let fall = self.sustain + (1.0 - self.sustain) * ops::exp2(-age / self.decay);
        let fade = (1.0 - (age - held) / self.release).clamp(0.0, 1.0);
        // Squaring the fade makes it land softly on silence.
        self.volume * rise * fall * fade * fade
    }

    /// The left and right gains, which keep the power the same at any pan.
    pub fn stereo_gains(&self) -> [f32; 2] {
        [(1.0 - self.pan).sqrt(), (1.0 + self.pan).sqrt()]
    }
}
