//! Playing a level set: one that the player has made or opened, or one of an installed LBreakout.
//! Each set has its own table of scores and its own saved run.

mod delete;
mod details;
mod list;
mod opening;
mod rows;

use bevy::{ecs::system::RunSystemOnce, prelude::*};

use crate::{
    app::{Phrase, state::Screen},
    levels::{SetId, text::ParsedSet},
    library::{SetError, SetReader},
    phrase,
    rules::court::{LevelStart, Round, Run, Snapshot},
    runs::{AddMode, Mode, RunSetup},
    screens::title::{TitleChoice, TitleEntry, TitleMenu},
    ui::widgets::credit,
};

pub fn plugin(app: &mut App) {
    TitleMenu::of(app).modes.push(TitleEntry {
        name: phrase!("title-levels"),
        explanation: phrase!("title-levels.help"),
        choice: TitleChoice::Open(Screen::Levels),
    });
    app.add_mode(SetId::MODE_NAME, |id| Box::new(PlaySet(SetId(id)))).add_plugins((
        list::plugin,
        rows::plugin,
        details::plugin,
        delete::plugin,
        opening::plugin,
    ));
}

/// A run of this set from this level, counted from 1.
fn run_of_set(id: SetId, level: u32) -> RunSetup {
    RunSetup { level: Some(level), came_from: Screen::Levels, ..RunSetup::new(id.game_mode()) }
}

struct PlaySet(SetId);

impl Mode for PlaySet {
    /// Levels with nothing to break are skipped.
    fn build_level(
        &self,
        mut start: LevelStart,
        world: &mut World,
    ) -> Result<Option<Snapshot>, Phrase> {
        let set = world.run_system_once_with(load_set, self.0).expect("its resources always exist");
        for (number, level) in (1..).zip(set?.levels) {
            if number >= start.run.level && !level.is_empty() {
                start.run.level = number;
                return Ok(Some(Snapshot::of_level(&level, start)));
            }
        }
        Ok(None)
    }

    fn caption(&self, _: &Run, round: &Round) -> Phrase {
        credit(&round.level_author)
    }

    fn table_title(&self) -> Phrase {
        phrase!("set-table")
    }

    fn home(&self) -> Screen {
        Screen::Levels
    }
}

fn load_set(In(id): In<SetId>, mut reader: SetReader) -> Result<ParsedSet, SetError> {
    reader.load(id)
}
