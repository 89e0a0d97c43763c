//! An echo that bounces between the left and right channels.

use super::{Block, SILENCE, blocks_in};

/// The level of each repeat, compared with the one before.
const FEEDBACK: f32 = 0.35;
/// The next repeat would be more than 60 dB down.
const AUDIBLE_REPEATS: usize = 7;

pub struct Echo {
    /// A ring of the stereo blocks that have yet to come back.
    pending: Vec<[Block; 2]>,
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
    pub fn exchange(&mut self, input: &Block) -> [Block; 2] {
        let due = self.pending[self.cursor];
        let [left, right] = &mut self.pending[self.cursor];
        for (index, sample) in input.iter().enumerate() {
            left[index] = due[1][index] * FEEDBACK + sample;
            right[index] = due[0][index] * FEEDBACK;
        }
        self.cursor = (self.cursor + 1) % self.pending.len();
        due
    }
}
