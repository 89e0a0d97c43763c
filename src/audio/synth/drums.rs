//! The drum kit, which patterns play by capital letters.

use super::{
    instrument::Instrument,
    note::{Note, Pitch},
    oscillator::Wave::{self, Noise, Triangle},
};

/// One layer of a drum: a wave whose pitch sweeps while it dies away.
#[derive(Clone, Copy, Debug)]
pub struct DrumLayer {
    wave: Wave,
    /// The pitch slides between these two MIDI keys.
    from_key: f32,
    to_key: f32,
    seconds: f32,
    volume: f32,
}

const KICK: &[DrumLayer] = &[layer(Triangle, 52.0, 31.0, 0.07, 1.0)];
const SNARE: &[DrumLayer] =
    &[layer(Triangle, 57.0, 50.0, 0.04, 0.5), layer(Noise, 102.0, 96.0, 0.07, 0.55)];
const TOM: &[DrumLayer] = &[layer(Triangle, 57.0, 45.0, 0.1, 0.7)];
const RIM: &[DrumLayer] = &[layer(Triangle, 84.0, 79.0, 0.014, 0.45)];
const HAT: &[DrumLayer] = &[layer(Noise, 124.0, 124.0, 0.022, 0.2)];
const OPEN_HAT: &[DrumLayer] = &[layer(Noise, 124.0, 120.0, 0.11, 0.16)];

const fn layer(wave: Wave, from_key: f32, to_key: f32, seconds: f32, volume: f32) -> DrumLayer {
    DrumLayer { wave, from_key, to_key, seconds, volume }
}

/// The layers of the drum that a letter stands for.
pub fn drum(letter: char) -> Option<&'static [DrumLayer]> {
    match letter {
        'K' => Some(KICK),
        'S' => Some(SNARE),
        'T' => Some(TOM),
        'R' => Some(RIM),
        'H' => Some(HAT),
        'O' => Some(OPEN_HAT),
        _ => None,
    }
}

impl DrumLayer {
    /// This layer as a note. A drum has its own sound, and takes only volume, pan and echo from the
    /// voice.
    pub fn note(self, start: f32, voice: &Instrument) -> Note {
        Note {
            start,
            held: self.seconds,
            pitch: Pitch::Slide(self.from_key, self.to_key),
            transpose: 0.0,
            instrument: Instrument {
                wave: self.wave,
                decay: self.seconds / 2.0,
                release: self.seconds,
                volume: self.volume * voice.volume,
                pan: voice.pan,
                echo: voice.echo,
                ..Instrument::default()
            },
        }
    }
}
