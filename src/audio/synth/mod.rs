//! A chip synthesiser for the `.notes` files described in `docs/sound.md`.
//!
//! Text parses into a [`Piece`], which a [`Rendering`] turns into stereo samples.

mod drums;
mod echo;
mod error;
mod instrument;
mod notation;
mod note;
mod oscillator;
mod pattern;
mod rendering;
#[cfg(test)]
mod tests;

pub use error::NotationError;
pub use rendering::Rendering;

use note::Note;

/// Samples a second, in each channel.
pub const SAMPLE_RATE: u32 = 32_000;

/// Pitch and loudness are worked out once a block, which keeps the per-sample loops simple.
const BLOCK_SAMPLES: usize = 64;
const BLOCK_SECONDS: f32 = BLOCK_SAMPLES as f32 / SAMPLE_RATE as f32;

/// Two milliseconds of one channel.
type Block = [f32; BLOCK_SAMPLES];
const SILENCE: Block = [0.0; BLOCK_SAMPLES];

/// A sound effect or a tune, parsed and ready to render.
#[derive(Clone, Debug)]
pub struct Piece {
    /// The notes of every voice, in the order in which they start.
    notes: Vec<Note>,
    /// The written length, without the tails of notes and echoes.
    seconds: f32,
    echo_seconds: Option<f32>,
    /// The level to which the loudest sample is scaled.
    peak: f32,
    loops: bool,
}

/// The number of blocks that is nearest to this length of time.
fn blocks_in(seconds: f32) -> usize {
    (seconds / BLOCK_SECONDS).round() as usize
}
