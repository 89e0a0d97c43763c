//! The real rules with no window and no clock, as fast as they will go.

use bevy::{ecs::schedule::ScheduleLabel, prelude::*};
use serde::Serialize;

use super::Autopilot;
use crate::{
    levels::Level,
    rules::{
        self, GameTick, Intent, Phase, PracticeTick, Round, RuleEvent, Snapshot,
        score::{Run, STARTING_LIVES},
        ticks,
    },
};

pub(super) const TIME_LIMIT: u32 = ticks(15.0 * 60.0);

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Drive;

#[derive(Deref, DerefMut)]
pub struct Simulation(World);

impl Simulation {
    pub fn new(start: Snapshot) -> Self {
        let mut app = App::new();
        app.add_plugins(rules::plugin)
            .init_resource::<Autopilot>()
            .add_systems(Drive, super::drive);
        start.spawn(app.world_mut());
        Self(std::mem::take(app.world_mut()))
    }

    /// What the autopilot would do now.
    pub fn autopilot(&mut self) -> Intent {
        self.run_schedule(Drive);
        *self.resource()
    }

    /// Runs one tick of the game, and gives what it announced.
    pub fn tick(&mut self, intent: Intent) -> Vec<RuleEvent> {
        self.run(GameTick, intent)
    }

    pub fn tick_practice(&mut self, intent: Intent) -> Vec<RuleEvent> {
        self.run(PracticeTick, intent)
    }

    fn run(&mut self, tick: impl ScheduleLabel, intent: Intent) -> Vec<RuleEvent> {
        *self.resource_mut() = intent;
        self.run_schedule(tick);
        self.resource_mut::<Messages<RuleEvent>>().drain().collect()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Cleared,
    Timeout,
    /// The level has nothing to break.
    #[default]
    Empty,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Report {
    pub outcome: Outcome,
    pub ticks: u32,
    pub score: u64,
    pub balls_lost: u32,
    pub handouts: u32,
    /// The most ticks in a row with no brick destroyed.
    pub longest_wait: u32,
}

/// Has the autopilot play a level from a fresh start, with unlimited lives.
pub fn play_level(level: &Level, run: Run) -> Report {
    let mut report = Report::default();
    if level.is_empty() {
        return report;
    }
    let mut game = Simulation::new(Snapshot::of_level(level, run));
    let mut wait = 0;
    report.outcome = Outcome::Timeout;
    while report.outcome == Outcome::Timeout && report.ticks < TIME_LIMIT {
        game.resource_mut::<Run>().lives = STARTING_LIVES;
        let intent = game.autopilot();
        wait += 1;
        for event in game.tick(intent) {
            match event {
                RuleEvent::BrickBroken { .. } => wait = 0,
                RuleEvent::BallLost => report.balls_lost += 1,
                RuleEvent::Handout => report.handouts += 1,
                _ => {}
            }
        }
        report.ticks += 1;
        report.longest_wait = report.longest_wait.max(wait);
        if game.resource::<Round>().phase == Phase::Cleared {
            report.outcome = Outcome::Cleared;
        }
    }
    report.score = game.resource::<Run>().score;
    report
}
