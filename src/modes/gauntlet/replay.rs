//! Plays a gauntlet, or one level, from a list of intents. `breakout replay` and the browser both run this, to
//! show that a game comes out the same on each.

use serde::{Deserialize, de::Error};

use super::{first_level, next_level, offers};
use crate::{
    app::{Catalogue, layout::Shape},
    autopilot::Simulation,
    levels::text::parse_own_text,
    rules::{
        RuleEvent,
        court::{Court, Intent, LevelStart, Snapshot},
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

/// Plays a recording, always taking the first offer, and returns the final snapshot. Both are JSON.
pub fn replay(recording: &[u8]) -> serde_json::Result<String> {
    let Recording { seed, court, upgrades, skill, level, intents, autopilot_ticks } =
        serde_json::from_slice(recording)?;
    let mut start = first_level(seed, Court::of(court));
    if let Some(text) = &level {
        let levels = parse_own_text(text)
            .map_err(|error| Error::custom(Catalogue::default().say(&error.into())))?;
        start = Snapshot::of_level(&levels[0], LevelStart::new(start.run, start.court));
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
            let offer = offers(&cleared.run, &cleared.upgrades).first().copied();
            let Some(next) = next_level(&cleared, offer) else { break };
            next.spawn(&mut game);
        }
    }
    serde_json::to_string(&Snapshot::capture(&mut game))
}
