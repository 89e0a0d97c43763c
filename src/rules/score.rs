//! What lasts from level to level: the score and the lives.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Round, RuleEvent, TICKS_PER_SECOND};

pub const STARTING_LIVES: u32 = 3;
pub const MOST_LIVES: u32 = 9;
pub const POINTS_PER_LIFE: u64 = 50_000;
/// Each brick of a combo is worth a tenth more than the last, up to this many tenths.
const MOST_COMBO_TENTHS: u32 = 30;
const PAR_SECONDS: u32 = 150;
const POINTS_PER_SECOND_UNDER_PAR: u32 = 20;
const POINTS_PER_BEST_COMBO_BRICK: u32 = 50;

#[derive(Resource, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub seed: u64,
    /// Counted from 1.
    pub level: u32,
    pub score: u64,
    pub lives: u32,
    pub assisted: bool,
    /// The time and the best combo of the levels before this one.
    pub earlier_ticks: u32,
    pub earlier_best_combo: u32,
    /// The score up to which extra lives have been paid.
    lives_paid_to: u64,
}

impl Default for Run {
    fn default() -> Self {
        Self::new(0, 1)
    }
}

impl Run {
    pub fn new(seed: u64, level: u32) -> Self {
        Self {
            seed,
            level,
            score: 0,
            lives: STARTING_LIVES,
            assisted: false,
            earlier_ticks: 0,
            earlier_best_combo: 0,
            lives_paid_to: 0,
        }
    }

    /// The run at its next level, with this round counted in.
    pub fn after(self, round: &Round) -> Self {
        Self {
            level: self.level.saturating_add(1),
            earlier_ticks: self.earlier_ticks.saturating_add(round.ticks),
            earlier_best_combo: self.earlier_best_combo.max(round.best_combo),
            ..self
        }
    }

    pub(super) fn add(&mut self, points: u32) {
        self.score = self.score.saturating_add(points.into());
    }

    pub(super) fn gain_life(&mut self, events: &mut MessageWriter<RuleEvent>) {
        if self.lives < MOST_LIVES {
            self.lives += 1;
            events.write(RuleEvent::LifeGained);
        }
    }
}

/// What a brick pays as number `combo` since the last paddle touch.
pub fn with_combo(points: u32, combo: u32) -> u32 {
    points * combo.saturating_add(9).min(MOST_COMBO_TENTHS) / 10
}

pub fn level_bonus(ticks: u32, best_combo: u32) -> u32 {
    let under_par = PAR_SECONDS.saturating_sub(ticks / TICKS_PER_SECOND);
    (under_par * POINTS_PER_SECOND_UNDER_PAR)
        .saturating_add(best_combo.saturating_mul(POINTS_PER_BEST_COMBO_BRICK))
}

pub(super) fn pay_extra_lives(mut run: ResMut<Run>, mut events: MessageWriter<RuleEvent>) {
    let marks = (run.score / POINTS_PER_LIFE).saturating_sub(run.lives_paid_to / POINTS_PER_LIFE);
    for _ in 0..marks.min(MOST_LIVES.into()) {
        run.gain_life(&mut events);
    }
    if marks > 0 {
        run.lives_paid_to = run.score;
    }
}
