//! The few facts that decide a tick, and the calls that change them: a win, or a lost life.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    RuleEvent,
    ball::Ball,
    blasts::Fuses,
    bricks::BrickGrid,
    capsules::Capsule,
    dice::Dice,
    effects::Effects,
    paddle::{self, Paddle},
    score::{self, Run},
    shots::Shot,
    stall::Stall,
    upgrades::Upgrade,
};
use crate::levels::Level;

/// The screens follow this, and never the other way round, so frames cannot affect a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    #[default]
    Serving,
    InFlight,
    Cleared,
    Lost,
    /// The course has no further level.
    Finished,
}

/// The play of one level.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Round {
    pub level_name: String,
    pub level_author: String,
    pub phase: Phase,
    /// Time in flight. It stands still before a serve.
    pub ticks: u32,
    /// Bricks broken since the paddle last touched a ball.
    pub combo: u32,
    pub best_combo: u32,
    pub stall: Stall,
    pub(super) reload_ticks: u32,
    /// What each upgrade has counted or has in hand on this level.
    pub(super) charges: BTreeMap<Upgrade, u32>,
    serials: u32,
}

impl Round {
    pub(super) fn of(level: &Level) -> Self {
        Self {
            level_name: level.name.clone(),
            level_author: level.author.clone(),
            ..Self::default()
        }
    }

    pub fn bonus(&self) -> u32 {
        score::level_bonus(self.ticks, self.best_combo)
    }

    pub fn is_over(&self) -> bool {
        !matches!(self.phase, Phase::Serving | Phase::InFlight)
    }

    /// The player gives the run up.
    pub fn resign(&mut self) {
        self.phase = Phase::Lost;
    }

    /// The level that was cleared has none after it.
    pub fn finish(&mut self) {
        self.phase = Phase::Finished;
    }

    pub(super) fn next_serial(&mut self) -> u32 {
        self.serials = self.serials.wrapping_add(1);
        self.serials
    }

    /// Starts a serve, and gives the ball for it.
    pub(super) fn serve(&mut self, paddle: &Paddle, level: u32, dice: &mut Dice) -> Ball {
        self.phase = Phase::Serving;
        let mut ball = Ball::from_paddle(self.next_serial(), paddle, level, 0.0);
        ball.start_aiming(paddle, dice);
        ball
    }
}

pub(super) fn is_undecided(round: Res<Round>) -> bool {
    !round.is_over()
}

pub(super) fn is_in_flight(round: Res<Round>) -> bool {
    round.phase == Phase::InFlight
}

/// Runs before [`take_life`], so a win in the tick of the last ball's loss is a win.
pub(super) fn judge(
    grid: Res<BrickGrid>,
    mut round: ResMut<Round>,
    mut run: ResMut<Run>,
    mut effects: ResMut<Effects>,
    mut events: MessageWriter<RuleEvent>,
) {
    round.ticks = round.ticks.saturating_add(1);
    if grid.targets() == 0 {
        round.phase = Phase::Cleared;
        round.stall = Stall::default();
        effects.end_timed();
        run.add(round.bonus());
        events.write(RuleEvent::LevelCleared);
    }
}

pub(super) fn take_life(
    mut commands: Commands,
    balls: Query<(), With<Ball>>,
    leftovers: Query<Entity, Or<(With<Capsule>, With<Shot>)>>,
    mut paddle: Single<&mut Paddle>,
    (fuses, mut effects, mut dice): (Res<Fuses>, ResMut<Effects>, ResMut<Dice>),
    (mut round, mut run): (ResMut<Round>, ResMut<Run>),
    mut events: MessageWriter<RuleEvent>,
) {
    // A chain of explosions may yet clear the level, so it is allowed to finish.
    if round.phase != Phase::InFlight || !balls.is_empty() || fuses.are_burning() {
        return;
    }
    for entity in &leftovers {
        commands.entity(entity).despawn();
    }
    effects.end_timed();
    paddle.resize(paddle::STARTING_WIDTH);
    round.combo = 0;
    run.lives -= 1;
    events.write(RuleEvent::LifeLost);
    if run.lives == 0 {
        round.phase = Phase::Lost;
    } else {
        commands.spawn(round.serve(&paddle, run.level, &mut dice));
    }
}
