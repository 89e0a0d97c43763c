//! An echo that bounces between the left and right channels.

use super::{Block, SILENCE, blocks_in};

/// The level of each repeat, compared with the one before.
const FEEDBACK: f32 = 0.35;
/// The next repeat would be more than 60 dB down.
const AUDIBLE_REPEATS: usize = 7;

/// A delay line that feeds each channel back into the other.
pub struct Echo {
    /// A ring of the stereo blocks that have yet to come back.
    pending: Vec<[Block; 2]>,
    /// The index in `pending` of the block that is due next.
    cursor: usize,
}

impl Echo {
    pub fn new(delay_seconds: f32) -> Self {
        Self { pending: vec![[SILENCE; 2]; blocks_in(delay_seconds).max(1)], cursor: 0 }
    }

    /// How long the echo rings after its input stops.
    pub fn tail_blocks(&self) -> usize {
        self.pending.len() * AUDIBLE_REPEATS
    }

    /// Takes in one block, and returns the block of echoes that is due.
    pub fn process(&mut self, input: &Block) -> [Block; 2] {
        let [due_left, due_right] = self.pending[self.cursor];
        let [left, right] = &mut self.pending[self.cursor];
        for (index, sample) in input.iter().enumerate() {
            left[index] = due_right[index] * FEEDBACK + sample;
            right[index] = due_left[index] * FEEDBACK;
        }
        self.cursor = (self.cursor + 1) % self.pending.len();
        [due_left, due_right]
    }
}
