//! One note: as it is written, and as it sounds.

use std::f32::consts::TAU;

use bevy::math::ops;

use super::{BLOCK_SAMPLES, BLOCK_SECONDS, Block, instrument::Instrument, oscillator::Oscillator};

const VIBRATO_HERTZ: f32 = 5.5;
/// Vibrato swells in over this long, so that short notes stay in tune.
const VIBRATO_SWELL_SECONDS: f32 = 0.35;

/// Pitches are MIDI keys: one a semitone, with middle C at 60.
#[derive(Clone, Debug, PartialEq)]
pub enum Pitch {
    Steady(f32),
    Slide(f32, f32),
    Arpeggio(Vec<f32>),
}

impl Pitch {
    /// The key after `progress` (0 to 1) of the note, on the given turn of an arpeggio.
    pub fn key(&self, progress: f32, turn: usize) -> f32 {
        match self {
            Self::Steady(key) => *key,
            Self::Slide(from, to) => from + (to - from) * progress,
            Self::Arpeggio(keys) => keys[turn % keys.len()],
        }
    }
}

/// One note of a piece, with all that is needed to play it.
#[derive(Clone, Debug)]
pub struct Note {
    /// Seconds from the start of the piece.
    pub start: f32,
    /// Seconds until the release begins.
    pub held: f32,
    pub pitch: Pitch,
    /// Semitones added to the pitch.
    pub transpose: f32,
    pub instrument: Instrument,
}

impl Note {
    /// Seconds from the note's start until it is silent.
    pub fn duration(&self) -> f32 {
        self.held + self.instrument.release
    }

    /// The frequency `age` seconds after the note's start.
    fn hertz(&self, age: f32) -> f32 {
        let progress = (age / self.held).min(1.0);
        let turn = (age / self.instrument.arpeggio) as usize;
        let mut key = self.pitch.key(progress, turn) + self.transpose;
        if self.instrument.vibrato > 0.0 {
            let swell = (age / VIBRATO_SWELL_SECONDS).min(1.0);
            key += self.instrument.vibrato * swell * ops::sin(TAU * VIBRATO_HERTZ * age);
        }
        // Key 69 is the A above middle C.
        440.0 * ops::exp2((key - 69.0) / 12.0)
    }
}

/// A note that has started.
pub struct SoundingNote {
    note: Note,
    oscillator: Oscillator,
    blocks_played: u32,
    /// The level at the end of the last block.
    level: f32,
}

impl SoundingNote {
    pub fn new(note: Note) -> Self {
        Self {
            // A seed for each start time keeps repeated drum hits from sounding identical.
            oscillator: Oscillator::new(note.start.to_bits()),
            note,
            blocks_played: 0,
            level: 0.0,
        }
    }

    pub fn instrument(&self) -> &Instrument {
        &self.note.instrument
    }

    pub fn is_over(&self) -> bool {
        self.age() >= self.note.duration()
    }

    pub fn next_block(&mut self) -> Block {
        let hertz = self.note.hertz(self.age());
        let mut block = self.oscillator.next_block(&self.note.instrument, hertz);
        self.blocks_played += 1;

        // The level ramps across the block, because a jump would click.
        let next_level = self.instrument().level(self.age(), self.note.held);
        let slope = (next_level - self.level) / BLOCK_SAMPLES as f32;
        for (sample, index) in block.iter_mut().zip(0_i32..) {
            *sample *= self.level + slope * index as f32;
        }
        self.level = next_level;
        block
    }

    /// Seconds since the note started.
    fn age(&self) -> f32 {
        self.blocks_played as f32 * BLOCK_SECONDS
    }
}
