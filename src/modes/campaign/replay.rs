//! One level of the campaign, played again from the map for its medals. It is a mode of its own, so
//! that it leaves the campaign's saved run and its table alone.

use bevy::prelude::*;

use super::Campaign;
use crate::{
    app::{GameMode, Phrase, state::Screen},
    phrase,
    rules::court::{LevelStart, Round, Run, Snapshot},
    runs::{AddMode, Mode, ModeWords, Place},
};

pub const GAME_MODE: GameMode = GameMode::named("replay");

pub fn plugin(app: &mut App) {
    app.add_mode(GAME_MODE.name(), |_| Box::new(Replay));
}

struct Replay;

impl Mode for Replay {
    fn build_level(
        &self,
        start: LevelStart,
        world: &mut World,
    ) -> Result<Option<Snapshot>, Phrase> {
        Campaign.build_level(start, world)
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
