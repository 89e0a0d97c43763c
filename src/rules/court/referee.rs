//! The referee: the phase of a level, and the decisions that change it, a win or a lost life.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Court, Run, Stall, score};
use crate::{
    levels::{BossKind, Level},
    rules::{
        RuleEvent, TICKS_PER_SECOND, TickEvents,
        bosses::Boss,
        extras::Attack,
        pieces::{Ball, BrickGrid, Fuses, Paddle, Shot},
        powers::{Bolts, Capsule, Effects},
    },
};

/// Where a level stands. The screens follow this and never set it, so frames cannot affect a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    /// The player has choices to make before the level begins. The mode shows them.
    Preparing,
    /// The ball waits on the paddle.
    #[default]
    Serving,
    InFlight,
    /// The level is won.
    Cleared,
    /// The last life is gone, or the player has given up.
    Lost,
    /// The level is won, and the mode has no further one.
    Finished,
}

/// The play of one level. [`Run`] has what lasts from level to level.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Round {
    pub level_name: String,
    pub level_author: String,
    /// The boss that must be beaten to win, in place of the bricks.
    pub boss: Option<BossKind>,
    /// Whether the level has any extras. If not, their systems need not run.
    pub has_extras: bool,
    pub phase: Phase,
    /// Time in flight. It stands still before a serve.
    pub ticks: u32,
    /// Bricks broken since a paddle last touched a ball.
    pub combo: u32,
    pub best_combo: u32,
    pub has_lost_life: bool,
    /// The last serial number that was given out.
    serials: u32,
}

impl Round {
    pub(super) fn of(level: &Level) -> Self {
        Self {
            level_name: level.name.clone(),
            level_author: level.author.clone(),
            boss: level.boss(),
            has_extras: !level.extras.is_empty(),
            ..default()
        }
    }

    /// The points that winning the level now would add.
    pub fn bonus(&self, run: &Run) -> u32 {
        let under_par = score::PAR_SECONDS.saturating_sub(self.ticks / TICKS_PER_SECOND);
        let for_haste = under_par.saturating_mul(run.haste_points);
        score::level_bonus(self.ticks, self.best_combo).saturating_add(for_haste)
    }

    /// Whether play is over for now. That is so too while a level is being prepared.
    pub fn is_over(&self) -> bool {
        !matches!(self.phase, Phase::Serving | Phase::InFlight)
    }

    /// The player gives the run up.
    pub fn resign(&mut self) {
        self.phase = Phase::Lost;
    }

    /// Ends the run as won, because the cleared level has none after it.
    pub fn finish(&mut self) {
        self.phase = Phase::Finished;
    }

    /// A number for a new ball, capsule, shot or extra. They take their turns in the order of these
    /// numbers, because the order of a query can differ between two runs of the same game.
    pub fn next_serial(&mut self) -> u32 {
        self.serials = self.serials.wrapping_add(1);
        self.serials
    }
}

pub fn is_undecided(round: Res<Round>) -> bool {
    !round.is_over()
}

pub fn is_in_flight(round: Res<Round>) -> bool {
    round.phase == Phase::InFlight
}

pub fn has_extras(round: Res<Round>) -> bool {
    round.has_extras
}

pub fn was_life_lost(events: Res<TickEvents>) -> bool {
    events.contains(&RuleEvent::LifeLost)
}

/// Counts the tick, and ends the level if it is won: a fight when its boss is gone, and any other
/// level when no target is left. It runs before [`check_for_lost_life`], so breaking the last brick
/// as the last ball falls out is a win.
pub fn check_for_win(
    grid: Res<BrickGrid>,
    bosses: Query<(), With<Boss>>,
    mut round: ResMut<Round>,
    mut stall: ResMut<Stall>,
    mut run: ResMut<Run>,
    mut effects: ResMut<Effects>,
    mut events: ResMut<TickEvents>,
) {
    round.ticks = round.ticks.saturating_add(1);
    let is_won = if round.boss.is_some() { bosses.is_empty() } else { grid.targets() == 0 };
    if is_won {
        round.phase = Phase::Cleared;
        *stall = Stall::default();
        effects.end_all();
        let bonus = round.bonus(&run);
        run.add_points(bonus);
        events.push(RuleEvent::LevelCleared);
    }
}

/// Takes a life if no ball is left.
pub fn check_for_lost_life(
    balls: Query<(), With<Ball>>,
    fuses: Res<Fuses>,
    bolts: Res<Bolts>,
    bosses: Query<&Boss>,
    mut round: ResMut<Round>,
    mut run: ResMut<Run>,
    mut events: ResMut<TickEvents>,
) {
    // Explosions and bolts may yet clear the level, and a dying boss will. They may finish.
    let may_be_won =
        fuses.are_burning() || bolts.are_flying() || bosses.iter().any(Boss::is_beaten);
    if round.phase != Phase::InFlight || !balls.is_empty() || may_be_won {
        return;
    }
    run.lives -= 1;
    round.combo = 0;
    round.has_lost_life = true;
    round.phase = if run.lives == 0 { Phase::Lost } else { Phase::Serving };
    events.push(RuleEvent::LifeLost);
}

/// Takes away what goes with a life: capsules, shots, attacks, effects and the paddles' widths.
pub fn reset_court(
    mut commands: Commands,
    court: Res<Court>,
    run: Res<Run>,
    leftovers: Query<Entity, Or<(With<Capsule>, With<Shot>, With<Attack>)>>,
    mut paddles: Query<&mut Paddle>,
    mut effects: ResMut<Effects>,
) {
    for entity in &leftovers {
        commands.entity(entity).despawn();
    }
    for mut paddle in &mut paddles {
        paddle.chip_for(0, &court);
        paddle.meter.active_ticks = 0;
        paddle.resize(run.paddle_width, &court);
    }
    effects.end_all();
}
