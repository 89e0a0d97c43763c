//! Mixes a piece's notes into stereo samples.

use std::collections::VecDeque;

use super::{
    BLOCK_SAMPLES, Block, Piece, SILENCE, blocks_in,
    echo::Echo,
    note::{Note, SoundingNote},
};

/// A piece that is being turned into samples.
///
/// The work can be done in slices, since a browser must do it between frames. It always goes
/// block by block, so the size of the slices has no effect on the result.
pub struct Rendering {
    /// The notes that have not started yet, earliest first.
    waiting: VecDeque<Note>,
    sounding: Vec<SoundingNote>,
    echo: Option<Echo>,
    blocks_done: usize,
    /// The number of blocks to render, up to the end of the last note or echo.
    total_blocks: usize,
    /// For a loop this is less than `total_blocks`, and the rest wraps round to the start.
    output_blocks: usize,
    output: Vec<[f32; 2]>,
    /// The highest level so far at each place in a block, which is quicker to keep than one level.
    loudest: Block,
    peak: f32,
}

impl Rendering {
    pub fn new(piece: Piece) -> Self {
        let echo = piece.echo_seconds.map(Echo::new);
        // The extra block allows for rounding down.
        let end = |note: &Note| blocks_in(note.start) + blocks_in(note.duration()) + 1;
        let last_note_end = piece.notes.iter().map(end).max().unwrap_or(0);
        let last_tail_end = last_note_end + echo.as_ref().map_or(0, Echo::tail_blocks);
        let written_blocks = blocks_in(piece.seconds);
        let total_blocks = last_tail_end.max(written_blocks);
        let output_blocks = if piece.loops { written_blocks } else { total_blocks };
        Self {
            waiting: piece.notes.into(),
            sounding: Vec::new(),
            echo,
            blocks_done: 0,
            total_blocks,
            output_blocks,
            output: Vec::with_capacity(output_blocks * BLOCK_SAMPLES),
            loudest: SILENCE,
            peak: piece.peak,
        }
    }

    /// Renders about `samples` more samples. Returns whether the piece is finished.
    pub fn advance(&mut self, samples: usize) -> bool {
        let blocks_left = self.total_blocks - self.blocks_done;
        for _ in 0..samples.div_ceil(BLOCK_SAMPLES).min(blocks_left) {
            self.start_due_notes();
            let mix = self.mix_block();
            self.write(&mix);
            self.blocks_done += 1;
        }
        self.blocks_done == self.total_blocks
    }

    /// Renders whatever is left, and returns the left and right samples at the piece's peak level.
    pub fn finish(mut self) -> Vec<[f32; 2]> {
        self.advance(usize::MAX);
        // Starting from `EPSILON` keeps a silent piece from dividing by zero.
        let loudest = self.loudest.into_iter().fold(f32::EPSILON, f32::max);
        let gain = self.peak / loudest;
        for sample in self.output.as_flattened_mut() {
            *sample *= gain;
        }
        self.output
    }

    fn start_due_notes(&mut self) {
        let is_due = |note: &mut Note| blocks_in(note.start) <= self.blocks_done;
        while let Some(note) = self.waiting.pop_front_if(is_due) {
            self.sounding.push(SoundingNote::new(note));
        }
    }

    /// The next block of the left and right channels: all sounding notes, and the echo.
    fn mix_block(&mut self) -> [Block; 2] {
        let mut left = SILENCE;
        let mut right = SILENCE;
        let mut echo_input = SILENCE;
        for note in &mut self.sounding {
            let block = note.next_block();
            let [left_gain, right_gain] = note.instrument().stereo_gains();
            mix_into(&mut left, &block, left_gain);
            mix_into(&mut right, &block, right_gain);
            mix_into(&mut echo_input, &block, note.instrument().echo);
        }
        self.sounding.retain(|note| !note.is_over());
        if let Some(echo) = &mut self.echo {
            let [left_echo, right_echo] = echo.process(&echo_input);
            mix_into(&mut left, &left_echo, 1.0);
            mix_into(&mut right, &right_echo, 1.0);
        }
        [left, right]
    }

    /// Adds a block to the output. Past the end of a loop, it is added onto the loop's start.
    fn write(&mut self, [left, right]: &[Block; 2]) {
        let start = self.blocks_done % self.output_blocks * BLOCK_SAMPLES;
        let end = start + BLOCK_SAMPLES;
        if self.output.len() < end {
            self.output.resize(end, [0.0; 2]);
        }
        let frames = &mut self.output[start..end];
        for (index, frame) in frames.iter_mut().enumerate() {
            frame[0] += left[index];
            frame[1] += right[index];
        }
        // A block is measured only when no tail is still to be added onto it.
        let is_final = self.blocks_done + self.output_blocks >= self.total_blocks;
        if is_final {
            for (loudest, [left, right]) in self.loudest.iter_mut().zip(frames) {
                *loudest = loudest.max(left.abs()).max(right.abs());
            }
        }
    }
}

fn mix_into(mix: &mut Block, block: &Block, gain: f32) {
    for (mixed, sample) in mix.iter_mut().zip(block) {
        *mixed += sample * gain;
    }
}
