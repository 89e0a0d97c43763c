//! Plays a list of intents, so that two platforms can be compared.

use serde::Deserialize;

use super::Simulation;
use crate::rules::{Intent, Phase, Round, Snapshot, gauntlet, upgrades::Upgrade};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Recording {
    seed: u64,
    /// Held from the start.
    #[serde(default)]
    upgrades: Vec<Upgrade>,
    intents: Vec<Intent>,
}

/// Plays a gauntlet, always with the first offer, and gives the final snapshot. Both are JSON.
pub fn replay(recording: &[u8]) -> serde_json::Result<String> {
    let Recording { seed, upgrades, intents } = serde_json::from_slice(recording)?;
    let mut start = gauntlet::start(seed);
    upgrades.into_iter().for_each(|upgrade| start.effects.take(upgrade));
    let mut game = Simulation::new(start);
    for intent in intents {
        game.tick(intent);
        if game.resource::<Round>().phase == Phase::Cleared {
            let cleared = Snapshot::capture(&mut game);
            if cleared.run.level == gauntlet::LEVELS {
                break;
            }
            let pick = gauntlet::offers(&cleared.run, &cleared.effects).first().copied();
            gauntlet::next(&cleared, pick).spawn(&mut game);
        }
    }
    serde_json::to_string(&Snapshot::capture(&mut game))
}
