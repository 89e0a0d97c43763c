//! The gauntlet: twelve levels, with a route and upgrades to choose before each. The daily run is a
//! gauntlet whose seed is the date, and each day has its own table of scores.

pub mod balance;
mod challenge;
mod levels;
mod offers;
mod progression;
mod record;
mod replay;
mod screens;
mod tiers;

use std::collections::BTreeSet;

use bevy::prelude::*;

pub use challenge::{Challenge, ChallengeError};
pub use levels::{SHAPES, level_for};
pub use offers::{PLACES, offers};
pub use progression::{
    Choice, LEVELS, build_level, choose, choose_firsts, first_level, levels_cleared,
};
pub use replay::replay;
pub use tiers::{Handicap, TOP_TIER};

use crate::{
    app::{
        GameMode, Phrase,
        calendar::{self, Calendar},
        state::Screen,
    },
    phrase,
    rules::court::{LevelStart, Round, Run, Snapshot},
    runs::{AddMode, Mode, Place, RunSetup},
    screens::title::{TitleChoice, TitleEntry, TitleMenu},
    storage::SavedScores,
    ui::widgets::Tool,
};

pub const GAME_MODE: GameMode = GameMode::named("gauntlet");
const DAILY: &str = "daily";
/// The world of each level. After the win they come round again.
const WORLDS: [usize; LEVELS as usize] = [0, 0, 1, 1, 2, 2, 3, 3, 3, 4, 4, 4];

pub fn plugin(app: &mut App) {
    TitleMenu::of(app).modes.push(TitleEntry {
        name: phrase!("title-gauntlet"),
        explanation: phrase!("title-gauntlet.help"),
        choice: TitleChoice::Open(Screen::Gauntlet),
    });
    app.add_mode(GAME_MODE.name(), |_| Box::new(Gauntlet { day: None }))
        .add_mode(DAILY, |day| Box::new(Gauntlet { day: Some(day) }))
        .add_plugins((screens::plugin, record::plugin, challenge::plugin));
}

/// The mode of one day's run. A day is a number such as 20270131.
pub fn daily_mode(day: u64) -> GameMode {
    GameMode::numbered(DAILY, day)
}

/// The day of a daily run, or `None` for any other mode.
fn day_of(mode: &GameMode) -> Option<u64> {
    if mode.name() == DAILY { mode.number() } else { None }
}

/// A run condition: the latest run is a gauntlet, daily or not.
fn is_gauntlet(mode: Res<GameMode>) -> bool {
    *mode == GAME_MODE || day_of(&mode).is_some()
}

/// A new run with this seed, or with a random one.
fn new_run(seed: Option<u64>) -> RunSetup {
    RunSetup { seed, came_from: Screen::Gauntlet, ..RunSetup::new(GAME_MODE) }
}

fn daily_run(calendar: &Calendar) -> RunSetup {
    let today = calendar.today();
    RunSetup { mode: daily_mode(today), ..new_run(Some(today)) }
}

/// The run that was typed or passed on. Today's date at tier 0 gives the daily run.
fn run_of_challenge(challenge: Challenge, calendar: &Calendar) -> RunSetup {
    let Challenge { seed, score_to_beat, .. } = challenge;
    let tier = challenge.tier.unwrap_or(0);
    let is_daily = seed == calendar.today() && tier == 0;
    let run = if is_daily { daily_run(calendar) } else { new_run(Some(seed)) };
    RunSetup { tier, score_to_beat, ..run }
}

struct Gauntlet {
    /// `None` unless it is a daily run.
    day: Option<u64>,
}

impl Mode for Gauntlet {
    fn build_level(&self, start: LevelStart, _: &mut World) -> Result<Option<Snapshot>, Phrase> {
        Ok(Some(build_level(start)))
    }

    fn caption(&self, run: &Run, _: &Round) -> Phrase {
        match self.day {
            Some(_) => self.table_title(),
            None => phrase!("gauntlet-seed", seed = Phrase::verbatim(run.seed)),
        }
    }

    fn place_of(&self, level: u32) -> Option<Place> {
        (level <= LEVELS).then_some(Place { number: level, count: LEVELS })
    }

    fn table_title(&self) -> Phrase {
        match self.day {
            Some(day) => {
                phrase!("gauntlet-daily-table", date = Phrase::Verbatim(calendar::format_day(day)))
            }
            None => phrase!("title-gauntlet"),
        }
    }

    fn home(&self) -> Screen {
        Screen::Gauntlet
    }

    /// The day may have changed since the daily run was chosen.
    fn before_run(&self, world: &mut World) {
        if self.day.is_some() {
            let today = world.resource::<Calendar>().today();
            let mut setup = world.resource_mut::<RunSetup>();
            setup.mode = daily_mode(today);
            setup.seed = Some(today);
        }
    }

    fn screen_after_victory(&self, run: &Run) -> Option<Screen> {
        (run.level == LEVELS).then_some(Screen::Onward)
    }

    fn victory_title(&self, run: &Run, _: &Round) -> Option<Phrase> {
        (run.level == LEVELS).then_some(phrase!("gauntlet-won"))
    }

    fn world_of(&self, level: u32) -> usize {
        WORLDS[((level - 1) % LEVELS) as usize]
    }

    fn game_over_tools(&self) -> Vec<Tool> {
        vec![screens::summary::COPY]
    }

    /// The gauntlet's table, and then each day that has a score, the latest first.
    fn score_tables(&self, _: &GameMode, scores: &SavedScores) -> Vec<GameMode> {
        let played = scores.tables().iter().filter(|(_, table)| !table.entries.is_empty());
        let days: BTreeSet<u64> =
            played.filter_map(|(mode, _)| day_of(mode)).chain(self.day).collect();
        let mut tables = vec![GAME_MODE];
        tables.extend(days.into_iter().rev().map(daily_mode));
        tables
    }
}
