//! One level or one boss of the campaign, played again from the map. It is a mode of its own, so
//! that it leaves the campaign's saved run and its table alone.

use bevy::prelude::*;

use super::Campaign;
use crate::{
    app::{GameMode, Phrase, state::Screen},
    levels::{ExtraKind, campaign},
    phrase,
    rules::court::{LevelStart, Round, Run, Snapshot},
    runs::{AddMode, Mode, ModeWords, Place},
};

pub const GAME_MODE: GameMode = GameMode::named("replay");
/// The same for the boss that follows a level.
pub const REMATCH: GameMode = GameMode::named("rematch");

pub fn plugin(app: &mut App) {
    app.add_mode(GAME_MODE.name(), |_| Box::new(Replay { is_boss: false }))
        .add_mode(REMATCH.name(), |_| Box::new(Replay { is_boss: true }));
}

struct Replay {
    is_boss: bool,
}

impl Mode for Replay {
    fn build_level(
        &self,
        start: LevelStart,
        world: &mut World,
    ) -> Result<Option<Snapshot>, Phrase> {
        match campaign::boss_after(start.run.level) {
            Some(fight) if self.is_boss => Ok(Some(Snapshot::of_level(fight, start))),
            _ => Campaign.build_level(start, world),
        }
    }

    fn caption(&self, run: &Run, round: &Round) -> Phrase {
        Campaign.caption(run, round)
    }

    fn table_title(&self) -> Phrase {
        phrase!("title-map")
    }

    fn place_of(&self, level: u32) -> Option<Place> {
        Campaign.place_of(level)
    }

    fn lesson(&self, run: &Run) -> Option<ExtraKind> {
        Campaign.lesson(run)
    }

    fn home(&self) -> Screen {
        Screen::Map
    }

    fn is_saved(&self) -> bool {
        false
    }

    fn screen_after_victory(&self, _: &Run) -> Option<Screen> {
        Some(Screen::Map)
    }

    fn words(&self) -> ModeWords {
        ModeWords {
            quit: phrase!("replay-quit"),
            verdict: Some(phrase!("replay-verdict")),
            ..default()
        }
    }
}
