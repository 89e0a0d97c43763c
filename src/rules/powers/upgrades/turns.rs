//! The order in which upgrades take their turns in a tick, and what each is told.
//!
//! An upgrade is told of every event before its turn, including what other upgrades did, but never
//! of what it did itself. Each has a fixed number of turns. So upgrades can set each other off,
//! and yet no chain of them can run for ever.

use std::collections::BTreeMap;

use bevy::{
    ecs::{schedule::ScheduleConfigs, system::ScheduleSystem},
    prelude::*,
};

use super::UpgradeContext;
use crate::rules::{
    TickEvents,
    powers::{Effects, Upgrade, Upgrades},
};

/// When in a tick an upgrade has its turn. Within a stage, they go in the order of the table.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stage {
    /// First: it damages bricks for a reason of its own.
    Strike,
    /// Next: it damages bricks because others broke. This stage runs twice, so that these upgrades
    /// can respond to each other.
    Spread,
    /// Last: it damages no brick. It comes after the scoring, so it knows of every broken brick.
    React,
}

/// The systems of the upgrades that damage bricks.
pub fn damaging_turns() -> ScheduleConfigs<ScheduleSystem> {
    let stages = [Stage::Strike, Stage::Spread, Stage::Spread].map(turns_of);
    let [strike, spread, spread_again] = stages;
    (start_turns, strike, spread, spread_again).chain_ignore_deferred().run_if(has_upgrades)
}

/// The systems of all other upgrades.
pub fn reacting_turns() -> ScheduleConfigs<ScheduleSystem> {
    turns_of(Stage::React).run_if(has_upgrades)
}

/// The systems of one stage in a chain. What they spawn appears after the last of them.
fn turns_of(stage: Stage) -> ScheduleConfigs<ScheduleSystem> {
    let of_stage = Upgrade::ALL.iter().filter(|upgrade| upgrade.info().stage == stage);
    let systems = of_stage.map(|&upgrade| {
        upgrade.system().run_if(move |held: Res<Upgrades>| held.stacks(upgrade) > 0)
    });
    systems
        .reduce(|chain, next| (chain, next).chain_ignore_deferred())
        .expect("each stage has a row")
}

fn has_upgrades(upgrades: Res<Upgrades>) -> bool {
    !upgrades.is_empty()
}

/// Keeps track of which events of this tick each upgrade already knows.
#[derive(Resource, Default)]
pub struct Turns {
    /// How many events the tick had at the end of each upgrade's last turn.
    events_known: BTreeMap<Upgrade, usize>,
    /// The upgrade whose turn began last.
    latest: Option<Upgrade>,
}

/// Forgets the last tick: its turns, and the effects that upgrades granted in them.
fn start_turns(mut turns: ResMut<Turns>, mut effects: ResMut<Effects>) {
    *turns = Turns::default();
    effects.end_grants();
}

/// Returns a system that makes this upgrade's context.
pub(super) fn begin_turn(
    upgrade: Upgrade,
) -> impl Fn(Res<Upgrades>, Res<TickEvents>, ResMut<Turns>) -> UpgradeContext {
    move |upgrades, events, mut turns| {
        if let Some(previous) = turns.latest.replace(upgrade) {
            turns.events_known.insert(previous, events.len());
        }
        let known = turns.events_known.get(&upgrade).copied().unwrap_or(0);
        UpgradeContext {
            upgrade,
            stacks: upgrades.stacks(upgrade),
            events: events[known..].to_vec(),
        }
    }
}
