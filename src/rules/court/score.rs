//! The score and the lives, and how bricks, combos and time add to them.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Round, reshape::ShapesPlayed};
use crate::{
    levels::Effect,
    rules::{RuleEvent, TICKS_PER_SECOND, TickEvents, pieces::paddle, powers::Effects},
};

pub const STARTING_LIVES: u32 = 3;
pub const MAX_LIVES: u32 = 9;
pub const POINTS_PER_LIFE: u64 = 50_000;
/// The first brick of a combo pays ten tenths of its points, the next eleven, and so on up to this.
const MAX_COMBO_TENTHS: u32 = 30;
/// The combos that pay one and a half, two and three times. Light and sound mark each.
pub const COMBO_TIERS: [u32; 3] = [6, 11, 21];
/// A level that is won faster than this earns a bonus.
const BONUS_SECONDS: u32 = 150;
const POINTS_PER_SECOND_TO_SPARE: u32 = 20;
/// A mode may pay for speed a second time, for each second under this.
pub const PAR_SECONDS: u32 = 80;
const POINTS_PER_BEST_COMBO_BRICK: u32 = 50;

/// What lasts from level to level.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub seed: u64,
    /// Counted from 1.
    pub level: u32,
    pub score: u64,
    pub lives: u32,
    /// An assist has been used, which the table of scores shows.
    pub assisted: bool,
    pub shapes_played: ShapesPlayed,
    /// The time and the best combo of the levels before this one.
    pub earlier_ticks: u32,
    pub earlier_best_combo: u32,
    /// Its step on its mode's ladder. The rules read only the next four, which the mode sets.
    pub tier: u32,
    /// A serve is as fast as it would be this many levels later.
    pub head_start: u32,
    /// The width with which a paddle starts a life.
    pub paddle_width: f64,
    /// The points for each second by which a level is won under [`PAR_SECONDS`].
    pub haste_points: u32,
    pub points_per_life: u64,
    /// The score of whoever sent this run as a challenge.
    pub score_to_beat: Option<u64>,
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
            shapes_played: default(),
            earlier_ticks: 0,
            earlier_best_combo: 0,
            tier: 0,
            head_start: 0,
            paddle_width: paddle::STARTING_WIDTH,
            haste_points: 0,
            points_per_life: POINTS_PER_LIFE,
            score_to_beat: None,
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

    /// The level whose speed a new ball has.
    pub fn speed_level(&self) -> u32 {
        self.level.saturating_add(self.head_start)
    }

    pub fn add_points(&mut self, points: u32) {
        self.score = self.score.saturating_add(points.into());
    }

    /// Adds a life, unless the player has the most that they can.
    pub fn gain_life(&mut self, events: &mut TickEvents) {
        if self.lives < MAX_LIVES {
            self.lives += 1;
            events.push(RuleEvent::LifeGained);
        }
    }
}

/// How many tenths of its points a brick pays as number `combo`, counted from 1, since a paddle last
/// touched a ball.
pub fn combo_tenths(combo: u32) -> u32 {
    combo.saturating_add(9).min(MAX_COMBO_TENTHS)
}

/// How many of the [`COMBO_TIERS`] a combo has reached.
pub fn combo_tier(combo: u32) -> usize {
    COMBO_TIERS.iter().filter(|&&tier| combo >= tier).count()
}

/// The index in [`COMBO_TIERS`] of the tier that this event has just reached, if it has.
pub fn tier_reached_by(event: &RuleEvent) -> Option<usize> {
    let RuleEvent::BrickScored { combo, by, .. } = *event else { return None };
    COMBO_TIERS.iter().position(|&tier| tier == combo && by.is_earned())
}

pub fn level_bonus(ticks: u32, best_combo: u32) -> u32 {
    let to_spare = BONUS_SECONDS.saturating_sub(ticks / TICKS_PER_SECOND);
    (to_spare * POINTS_PER_SECOND_TO_SPARE)
        .saturating_add(best_combo.saturating_mul(POINTS_PER_BEST_COMBO_BRICK))
}

/// Pays for the bricks that broke in this tick, and keeps count of the combo. A catch ends that,
/// unless time is slow.
pub fn score_bricks(
    effects: Res<Effects>,
    mut round: ResMut<Round>,
    mut run: ResMut<Run>,
    mut events: ResMut<TickEvents>,
) {
    let mut scored = Vec::new();
    for &event in events.iter() {
        match event {
            RuleEvent::PaddleHit { .. } if round.combo > 0 && !effects.has(Effect::SlowTime) => {
                scored.push(RuleEvent::ComboEnded { length: round.combo });
                round.combo = 0;
            }
            RuleEvent::BrickBroken { brick, by, .. } => {
                let mut points = 0;
                if by.is_earned() {
                    round.combo += 1;
                    round.best_combo = round.best_combo.max(round.combo);
                    points = brick.kind.info().points * combo_tenths(round.combo) / 10;
                    run.add_points(points);
                }
                scored.push(RuleEvent::BrickScored { brick, by, points, combo: round.combo });
            }
            _ => {}
        }
    }
    events.extend(scored);
}

/// Gives a life each time that the score passes a multiple of the run's price for one.
pub fn pay_extra_lives(mut run: ResMut<Run>, mut events: ResMut<TickEvents>) {
    let lives_due =
        (run.score / run.points_per_life).saturating_sub(run.lives_paid_to / run.points_per_life);
    for _ in 0..lives_due.min(MAX_LIVES.into()) {
        run.gain_life(&mut events);
    }
    if lives_due > 0 {
        run.lives_paid_to = run.score;
    }
}
