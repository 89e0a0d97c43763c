//! The raw waves. Each averages zero, so the mix needs no filter to remove an offset.

use std::{f32::consts::TAU, str::FromStr};

use super::{Block, SAMPLE_RATE, SILENCE, instrument::Instrument};

#[derive(Clone, Copy, Debug)]
pub enum Wave {
    Pulse,
    Triangle,
    Noise,
}

impl FromStr for Wave {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        match name {
            "pulse" => Ok(Self::Pulse),
            "triangle" => Ok(Self::Triangle),
            "noise" => Ok(Self::Noise),
            _ => Err(format!("wave must be pulse, triangle or noise, not `{name}`")),
        }
    }
}

/// A position in a wave's cycle. It wraps round to the start when the integer overflows.
type Phase = u32;
const FULL_CYCLE: f32 = Phase::MAX as f32;

/// Rounding a corner over `t` seconds halves the power at this many hertz, divided by `t`.
const CUTOFF_OF_ROUNDING: f32 = 0.32;

/// Produces one note's wave, a block at a time.
pub struct Oscillator {
    phase: Phase,
    /// The state of the random number generator for noise.
    random: u32,
    /// Noise through two low-pass filters; their difference is a band around the pitch.
    bright_noise: f32,
    dull_noise: f32,
}

impl Oscillator {
    pub fn new(seed: u32) -> Self {
        Self { phase: 0, random: seed, bright_noise: 0.0, dull_noise: 0.0 }
    }

    pub fn next_block(&mut self, instrument: &Instrument, hertz: f32) -> Block {
        // The share of a cycle that passes in one sample.
        let stride = (hertz / SAMPLE_RATE as f32).min(0.5);
        // Corners rounded over one sample keep aliasing down (polyBLEP). Rounding them over
        // more is a low-pass filter at no extra cost.
        let rounding = (CUTOFF_OF_ROUNDING * hertz / instrument.cutoff).clamp(stride, 0.5);
        let sharpness = rounding.recip();
        let half_duty = (instrument.duty / 2.0 * FULL_CYCLE) as Phase;
        match instrument.wave {
            Wave::Pulse => self.periodic_block(stride, |phase| pulse(phase, half_duty, sharpness)),
            Wave::Triangle => self.periodic_block(stride, |phase| triangle(phase, sharpness)),
            Wave::Noise => self.noise_block(stride),
        }
    }

    /// A block of a repeating wave. `shape` gives the wave's level at each phase.
    fn periodic_block(&mut self, stride: f32, shape: impl Fn(Phase) -> f32) -> Block {
        let stride = (stride * FULL_CYCLE) as Phase;
        let mut block = SILENCE;
        for sample in &mut block {
            *sample = shape(self.phase);
            self.phase = self.phase.wrapping_add(stride);
        }
        block
    }

    /// A block of noise, filtered to a band around the pitch.
    fn noise_block(&mut self, stride: f32) -> Block {
        let bright = TAU * stride / (1.0 + TAU * stride);
        let dull = bright * 0.6;
        // A low band is narrower, so it needs a boost to be as loud as a high one.
        let boost = 4.0 / bright.sqrt();
        let mut block = SILENCE;
        for sample in &mut block {
            let white = self.next_random();
            self.bright_noise = self.bright_noise * (1.0 - bright) + white * bright;
            self.dull_noise = self.dull_noise * (1.0 - dull) + white * dull;
            *sample = (self.bright_noise - self.dull_noise) * boost;
        }
        block
    }

    /// From -1 to 1, by the linear congruential generator of Numerical Recipes.
    fn next_random(&mut self) -> f32 {
        self.random = self.random.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        self.random.cast_signed() as f32 / i32::MAX as f32
    }
}

/// A pulse wave, made as the difference of two saw waves. Its high part is centred on phase zero.
fn pulse(phase: Phase, half_duty: Phase, sharpness: f32) -> f32 {
    saw(phase.wrapping_sub(half_duty), sharpness) - saw(phase.wrapping_add(half_duty), sharpness)
}

/// A saw wave whose jump, at phase zero, is rounded off.
fn saw(phase: Phase, sharpness: f32) -> f32 {
    let from_jump = cycles_from_zero(phase);
    let jump = nearness(from_jump.abs(), sharpness);
    2.0 * from_jump - (1.0 - jump * jump).copysign(from_jump)
}

/// A triangle wave whose crest, at phase zero, and trough are rounded off.
fn triangle(phase: Phase, sharpness: f32) -> f32 {
    let from_crest = cycles_from_zero(phase).abs();
    let crest = nearness(from_crest, sharpness);
    let trough = nearness(0.5 - from_crest, sharpness);
    let corners = trough * trough * trough - crest * crest * crest;
    1.0 - 4.0 * from_crest + corners * (4.0 / 3.0 / sharpness)
}

/// The phase as a signed share of a cycle, from -0.5 to 0.5.
fn cycles_from_zero(phase: Phase) -> f32 {
    phase.cast_signed() as f32 / FULL_CYCLE
}

/// One at a corner of the wave, falling to zero where its rounding ends.
fn nearness(distance: f32, sharpness: f32) -> f32 {
    (1.0 - distance * sharpness).max(0.0)
}
