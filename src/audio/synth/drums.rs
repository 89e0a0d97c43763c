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
    keys: (f32, f32),
    seconds: f32,
    volume: f32,
}

const KICK: &[DrumLayer] = &[layer(Triangle, (52.0, 31.0), 0.07, 1.0)];
const SNARE: &[DrumLayer] =
    &[layer(Triangle, (57.0, 50.0), 0.04, 0.5), layer(Noise, (102.0, 96.0), 0.07, 0.55)];
const TOM: &[DrumLayer] = &[layer(Triangle, (57.0, 45.0), 0.1, 0.7)];
const RIM: &[DrumLayer] = &[layer(Triangle, (84.0, 79.0), 0.014, 0.45)];
const HAT: &[DrumLayer] = &[layer(Noise, (124.0, 124.0), 0.022, 0.2)];
const OPEN_HAT: &[DrumLayer] = &[layer(Noise, (124.0, 120.0), 0.11, 0.16)];

const fn layer(wave: Wave, keys: (f32, f32), seconds: f32, volume: f32) -> DrumLayer {
    DrumLayer { wave, keys, seconds, volume }
}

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
    /// A drum has its own sound, and takes only its place in the mix from the voice.
    pub fn hit(self, start: f32, voice: &Instrument) -> Note {
        Note {
            start,
            held: self.seconds,
            pitch: Pitch::Slide(self.keys.0, self.keys.1),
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
