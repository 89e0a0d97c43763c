//! Shows the upgrades: a row of icons, and a link from cause to target each time that one acts.

mod icons;
mod links;

use bevy::{math::DVec2, prelude::*};

pub use icons::width_of_icons;

use super::pictures::AddPictures;
use crate::{
    app::{Palette, state::InRun},
    rules::{
        RuleEvent,
        court::{Phase, Round},
        powers::{Family, Upgrade},
        ticks,
    },
};

/// How long a firing is shown. It follows the rules' time, so that it stands still in a pause.
const SHOWN_TICKS: u32 = ticks(0.4);
/// Only the latest are shown, so that no build can bury the ball.
const MAX_FIRINGS: usize = 32;

pub fn plugin(app: &mut App) {
    app.init_resource::<Firings>().add_systems(
        Update,
        (note_firings, links::draw, icons::draw)
            .chain()
            .in_set(AddPictures)
            .run_if(in_state(InRun)),
    );
}

/// The colour of an upgrade's plate. None is near the ball's white.
fn family_color(upgrade: Upgrade) -> Palette {
    match upgrade.info().family {
        _ if upgrade.is_fusion() => Palette::Pink,
        Family::Swarm => Palette::Teal,
        Family::Storm => Palette::Violet,
        Family::Blast => Palette::Orange,
        Family::Arsenal => Palette::Blue,
        Family::Guard => Palette::Green,
        Family::Fortune => Palette::Gold,
    }
}

/// The times that upgrades have acted lately, oldest first.
#[derive(Resource, Default)]
struct Firings(Vec<Firing>);

#[derive(Clone, Copy)]
struct Firing {
    upgrade: Upgrade,
    from: DVec2,
    to: DVec2,
    /// The round's tick at which it was seen.
    tick: u32,
}

impl Firing {
    /// How much of its time on show has passed, from 0 to 1.
    fn age(&self, round: &Round) -> f64 {
        f64::from(round.ticks - self.tick) / f64::from(SHOWN_TICKS)
    }
}

fn note_firings(
    mut events: MessageReader<RuleEvent>,
    round: Res<Round>,
    mut firings: ResMut<Firings>,
) {
    for event in events.read() {
        if let RuleEvent::UpgradeFired { upgrade, from, to } = *event {
            firings.0.push(Firing { upgrade, from, to, tick: round.ticks });
        }
    }
    // A rewind takes the time back to before a firing.
    let is_recent = |firing: &Firing| {
        (firing.tick..firing.tick.saturating_add(SHOWN_TICKS)).contains(&round.ticks)
    };
    firings.0.retain(|firing| round.phase == Phase::InFlight && is_recent(firing));
    let excess = firings.0.len().saturating_sub(MAX_FIRINGS);
    firings.0.drain(..excess);
}
