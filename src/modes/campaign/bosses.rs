//! Keeps the record of the bosses that are beaten, and plays those in a row.
//!
//! A boss goes by the number of the level that it follows.

use bevy::prelude::*;

use super::{Campaign, medals::best_time, replay};
use crate::{
    app::{GameMode, Phrase, state::Screen},
    levels::campaign::{self, WORLDS},
    phrase,
    rules::court::{LevelStart, Round, Run, Snapshot},
    runs::{AddMode, Mode, Place},
    screens::victory::{SpawnVictory, VictoryDetails},
    storage::{LevelRecord, SavedScores},
    ui::widgets::column,
};

/// The bosses in a row. Its table also has each boss's best time, from whichever mode.
pub const RUSH: GameMode = GameMode::named("rush");

pub fn plugin(app: &mut App) {
    let has_our_bosses =
        |mode: Res<GameMode>| [campaign::GAME_MODE, replay::REMATCH, RUSH].contains(&mode);
    app.add_mode(RUSH.name(), |_| Box::new(Rush)).add_systems(
        OnEnter(Screen::Victory),
        record_win.after(SpawnVictory).run_if(has_our_bosses),
    );
}

/// The numbers of the bosses that have been beaten, in order.
pub(super) fn beaten(scores: &SavedScores) -> impl Iterator<Item = u32> {
    (0..WORLDS)
        .map(campaign::last_level_of)
        .filter(|level| scores.table(&RUSH).records.contains_key(level))
}

/// Adds this win to the boss's record, and shows its best time.
fn record_win(
    mut commands: Commands,
    run: Res<Run>,
    round: Res<Round>,
    details: Option<Single<Entity, With<VictoryDetails>>>,
    mut scores: ResMut<SavedScores>,
) {
    if round.boss.is_none() {
        return;
    }
    let level = run.level;
    let win = LevelRecord { medals: default(), best_ticks: round.ticks, assisted: run.assisted };
    scores.edit(&RUSH, move |table| table.add_record(level, &win));
    if let Some(details) = details {
        let record = scores.table(&RUSH).records.get(&level);
        commands.entity(*details).insert((column(4.0), children![best_time(record)]));
    }
}

struct Rush;

impl Mode for Rush {
    fn build_level(
        &self,
        mut start: LevelStart,
        world: &mut World,
    ) -> Result<Option<Snapshot>, Phrase> {
        let Some(next) = beaten(world.resource()).find(|&level| level >= start.run.level) else {
            return Ok(None);
        };
        start.run.level = next;
        Ok(campaign::boss_after(next).map(|fight| Snapshot::of_level(fight, start)))
    }

    fn caption(&self, run: &Run, round: &Round) -> Phrase {
        Campaign.caption(run, round)
    }

    fn table_title(&self) -> Phrase {
        phrase!("rush-table")
    }

    fn place_of(&self, level: u32) -> Option<Place> {
        Some(Place { number: campaign::world_of(level) as u32 + 1, count: WORLDS as u32 })
    }

    fn home(&self) -> Screen {
        Screen::Map
    }
}
