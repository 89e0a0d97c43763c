//! The gauntlet: eight generated levels, with an upgrade to choose after each but the last. The
//! daily run is a gauntlet whose seed is the date, and each day has its own table of scores.

pub mod balance;
mod menu;
mod progression;
mod replay;
pub mod seeds;
mod summary;
mod upgrade_choice;

use std::collections::BTreeSet;

use bevy::prelude::*;

pub use progression::{LEVELS, build_level, first_level, next_level, offers};
pub use replay::replay;

use crate::{
    app::{
        GameMode, Phrase,
        calendar::{self, Calendar},
        state::Screen,
    },
    levels::campaign,
    phrase,
    rules::court::{LevelStart, Round, Run, Snapshot},
    runs::{AddMode, Mode, Place, RunSetup},
    screens::title::{TitleChoice, TitleEntry, TitleMenu},
    storage::SavedScores,
    ui::widgets::Tool,
};

pub const GAME_MODE: GameMode = GameMode::named("gauntlet");
const DAILY: &str = "daily";
/// A gauntlet's level has the scenery of the campaign's level with this many times its number. So
/// eight levels pass through all five worlds.
const SCENERY_PACE: u32 = 5;

pub fn plugin(app: &mut App) {
    TitleMenu::of(app).modes.push(TitleEntry {
        name: phrase!("title-gauntlet"),
        explanation: phrase!("title-gauntlet.help"),
        choice: TitleChoice::Open(Screen::Gauntlet),
    });
    app.add_mode(GAME_MODE.name(), |_| Box::new(Gauntlet { day: None }))
        .add_mode(DAILY, |day| Box::new(Gauntlet { day: Some(day) }))
        .add_plugins((menu::plugin, upgrade_choice::plugin, summary::plugin, seeds::plugin));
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

/// The run of a seed that was typed or passed on. Today's date gives the daily run.
fn run_of_seed(seed: u64, calendar: &Calendar) -> RunSetup {
    if seed == calendar.today() { daily_run(calendar) } else { new_run(Some(seed)) }
}

struct Gauntlet {
    /// `None` unless it is a daily run.
    day: Option<u64>,
}

impl Mode for Gauntlet {
    fn build_level(&self, start: LevelStart, _: &mut World) -> Result<Option<Snapshot>, Phrase> {
        Ok(build_level(start))
    }

    fn caption(&self, run: &Run, _: &Round) -> Phrase {
        match self.day {
            Some(_) => self.table_title(),
            None => phrase!("gauntlet-seed", seed = Phrase::verbatim(run.seed)),
        }
    }

    fn place_of(&self, level: u32) -> Option<Place> {
        Some(Place { number: level, count: LEVELS })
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
        (run.level < LEVELS).then_some(Screen::Upgrade)
    }

    fn world_of(&self, level: u32) -> usize {
        campaign::world_of(level.saturating_mul(SCENERY_PACE))
    }

    fn game_over_tools(&self) -> Vec<Tool> {
        vec![summary::COPY]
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
