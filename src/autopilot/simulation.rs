//! The real rules with no window and no clock, as fast as they will go.

use bevy::{ecs::schedule::ScheduleLabel, prelude::*};
use itertools::Itertools;
use serde::Serialize;

use super::{Autopilot, Autopilots, drive};
use crate::{
    levels::Level,
    rules::{
        self, GameTick, RuleEvent,
        court::{Intent, LevelStart, Run, Snapshot, score::STARTING_LIVES},
        pieces::Paddle,
        ticks,
    },
};

/// An autopilot gives up on a level after this many ticks.
pub const TIME_LIMIT: u32 = ticks(15.0 * 60.0);

/// The schedule in which the autopilots write their intents.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Drive;

/// A Bevy `World` that holds only the rules, and an autopilot for each player.
#[derive(Deref, DerefMut)]
pub struct Simulation {
    #[deref]
    world: World,
    paddles: QueryState<(&'static Paddle, &'static mut Intent)>,
}

impl Simulation {
    pub fn new(start: Snapshot) -> Self {
        Self::with_app(App::new(), start)
    }

    /// Adds the rules to an app that has systems of its own, such as a mode's schedule.
    pub fn with_app(mut app: App, start: Snapshot) -> Self {
        let autopilots = start.paddles.iter().map(|_| Autopilot::default()).collect();
        app.add_plugins(rules::plugin)
            .insert_resource(Autopilots(autopilots))
            .add_systems(Drive, drive);
        let mut world = std::mem::take(app.world_mut());
        start.spawn(&mut world);
        Self { paddles: world.query(), world }
    }

    /// What the autopilots would do now, in the order of the players.
    pub fn ask_autopilots(&mut self) -> Vec<Intent> {
        self.world.run_schedule(Drive);
        let paddles = self.paddles.iter(&self.world);
        let in_order = paddles.sorted_by_key(|(paddle, _)| paddle.player);
        in_order.map(|(_, &intent)| intent).collect()
    }

    /// Runs one tick that the autopilots play, and returns its events.
    pub fn tick_on_autopilot(&mut self) -> Vec<RuleEvent> {
        let intents = self.ask_autopilots();
        self.run(GameTick, &intents)
    }

    /// Runs one tick with the first player's intent, and returns its events.
    pub fn tick(&mut self, intent: Intent) -> Vec<RuleEvent> {
        self.run(GameTick, &[intent])
    }

    /// Runs a schedule with these intents, in the order of the players. Further players do nothing.
    pub fn run(&mut self, schedule: impl ScheduleLabel, intents: &[Intent]) -> Vec<RuleEvent> {
        for (paddle, mut intent) in self.paddles.iter_mut(&mut self.world) {
            *intent = intents.get(usize::from(paddle.player.0)).copied().unwrap_or_default();
        }
        self.world.run_schedule(schedule);
        self.resource_mut::<Messages<RuleEvent>>().drain().collect()
    }
}

/// How a level that the autopilot played has ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Cleared,
    Timeout,
    /// The level has nothing to break.
    #[default]
    Empty,
}

/// The figures of one level that the autopilot played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Report {
    pub outcome: Outcome,
    pub ticks: u32,
    pub score: u64,
    pub balls_lost: u32,
    /// How often it was stuck, and was handed drills.
    pub handouts: u32,
    /// The most ticks in a row in which no brick broke, and no boss was wounded.
    pub longest_wait: u32,
}

/// Has an autopilot play a level, with unlimited lives.
pub fn play_level(level: &Level, start: LevelStart, autopilot: Autopilot) -> Report {
    let mut report = Report::default();
    if level.is_empty() {
        return report;
    }
    let mut game = Simulation::new(Snapshot::of_level(level, start));
    game.insert_resource(Autopilots(vec![autopilot]));
    let mut wait = 0;
    report.outcome = Outcome::Timeout;
    while report.outcome == Outcome::Timeout && report.ticks < TIME_LIMIT {
        game.resource_mut::<Run>().lives = STARTING_LIVES;
        wait += 1;
        for event in game.tick_on_autopilot() {
            match event {
                RuleEvent::BrickBroken { .. } | RuleEvent::BossWounded { .. } => wait = 0,
                RuleEvent::BallLost { .. } => report.balls_lost += 1,
                RuleEvent::Handout => report.handouts += 1,
                RuleEvent::LevelCleared => report.outcome = Outcome::Cleared,
                _ => {}
            }
        }
        report.ticks += 1;
        report.longest_wait = report.longest_wait.max(wait);
    }
    report.score = game.resource::<Run>().score;
    report
}
