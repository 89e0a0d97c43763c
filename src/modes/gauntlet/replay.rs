//! Plays a gauntlet, or one level, from a list of intents. `breakout replay` and the browser both run this, to
//! show that a game comes out the same on each.

use serde::{Deserialize, de::Error};

use super::{build_level, choose_firsts, first_level};
use crate::{
    app::{Catalogue, layout::Shape},
    autopilot::Simulation,
    levels::text::parse_own_text,
    rules::{
        RuleEvent,
        court::{Court, Intent, LevelStart, Run, Snapshot},
        powers::{Skill, Upgrade},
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
    skill: Option<Skill>,
    /// A level's text, to play in place of the gauntlet.
    level: Option<String>,
    /// One for each tick.
    intents: Vec<Intent>,
    /// After those, the autopilot plays this many ticks more.
    #[serde(default)]
    autopilot_ticks: u16,
}

/// Plays a recording, always taking the safer route and the first offer, and returns the final snapshot. Both are JSON.
pub fn replay(recording: &[u8]) -> serde_json::Result<String> {
    let Recording { seed, court, upgrades, skill, level, intents, autopilot_ticks } =
        serde_json::from_slice(recording)?;
    let mut start = choose_firsts(first_level(seed, 0, Court::of(court)));
    if let Some(text) = &level {
        let levels = parse_own_text(text)
            .map_err(|error| Error::custom(Catalogue::default().say(&error.into())))?;
        start = Snapshot::of_level(&levels[0], LevelStart::new(Run::new(seed, 1), start.court));
    }
    start.paddles[0].meter.skill = skill;
    for upgrade in upgrades {
        start.upgrades.take(upgrade);
    }
    let mut game = Simulation::new(start);
    for tick in 0..intents.len() + usize::from(autopilot_ticks) {
        let events = match intents.get(tick) {
            Some(&intent) => game.tick(intent),
            None => game.tick_on_autopilot(),
        };
        if events.contains(&RuleEvent::LevelCleared) && level.is_none() {
            let cleared = Snapshot::capture(&mut game);
            choose_firsts(build_level(cleared.next_start())).spawn(&mut game);
        }
    }
    serde_json::to_string(&Snapshot::capture(&mut game))
}
