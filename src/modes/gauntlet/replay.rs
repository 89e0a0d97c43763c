//! Plays a gauntlet from a list of intents. `breakout replay` and the browser both run this, to
//! show that a game comes out the same on each.

use serde::Deserialize;

use super::{first_level, next_level, offers};
use crate::{
    app::layout::Shape,
    autopilot::Simulation,
    rules::{
        RuleEvent,
        court::{Court, Intent, Snapshot},
        powers::Upgrade,
    },
};

/// The input, as `docs/gauntlet.md` describes it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Recording {
    seed: u64,
    #[serde(default)]
    court: Shape,
    /// These are held from the start.
    #[serde(default)]
    upgrades: Vec<Upgrade>,
    /// One for each tick.
    intents: Vec<Intent>,
}

/// Plays a recording, always taking the first offer, and returns the final snapshot. Both are JSON.
pub fn replay(recording: &[u8]) -> serde_json::Result<String> {
    let Recording { seed, court, upgrades, intents } = serde_json::from_slice(recording)?;
    let mut start = first_level(seed, Court::of(court));
    for upgrade in upgrades {
        start.upgrades.take(upgrade);
    }
    let mut game = Simulation::new(start);
    for intent in intents {
        if game.tick(intent).contains(&RuleEvent::LevelCleared) {
            let cleared = Snapshot::capture(&mut game);
            let offer = offers(&cleared.run, &cleared.upgrades).first().copied();
            let Some(next) = next_level(&cleared, offer) else { break };
            next.spawn(&mut game);
        }
    }
    serde_json::to_string(&Snapshot::capture(&mut game))
}
