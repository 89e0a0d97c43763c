//! The campaign: five worlds of designed levels with a boss each, an ending, and then generated
//! levels without end. START on the title begins it.

mod bosses;
mod goals;
mod map;
mod medals;
mod replay;

use bevy::prelude::*;

pub use bosses::RUSH;
pub use goals::Goals;

use crate::{
    app::{GameMode, Phrase, state::Screen},
    levels::{
        ExtraKind,
        campaign::{self, GAME_MODE, LAST_LEVEL, LEVELS_PER_WORLD},
    },
    phrase,
    rules::court::{LevelStart, Round, Run, Snapshot},
    runs::{AddMode, Ending, Mode, Place, StartingPoint},
    storage::{SavedScores, ScoreTable},
    view::Confetti,
};

const CONFETTI_FOR_THE_ENDING: usize = 310;

pub fn plugin(app: &mut App) {
    app.add_plugins((bosses::plugin, map::plugin, medals::plugin, replay::plugin));
    app.add_mode(GAME_MODE.name(), |_| Box::new(Campaign)).add_systems(
        OnTransition { exited: Screen::Play, entered: Screen::Victory },
        celebrate_the_ending.run_if(resource_equals(GAME_MODE)),
    );
}

struct Campaign;

impl Mode for Campaign {
    /// A boss comes between two worlds, and shares the number of the level before it.
    fn build_level(
        &self,
        mut start: LevelStart,
        _: &mut World,
    ) -> Result<Option<Snapshot>, Phrase> {
        if start.follows_plain_level
            && let Some(fight) = campaign::boss_after(start.run.level - 1)
        {
            start.run.level -= 1;
            return Ok(Some(Snapshot::of_level(fight, start)));
        }
        let level = campaign::level(start.run.level, start.run.seed);
        Ok(Some(Snapshot::of_level(&level, start)))
    }

    fn caption(&self, run: &Run, _: &Round) -> Phrase {
        if run.level > LAST_LEVEL {
            return phrase!("campaign-endless");
        }
        campaign::world_name(campaign::world_of(run.level))
    }

    fn table_title(&self) -> Phrase {
        phrase!("title-scores")
    }

    fn place_of(&self, level: u32) -> Option<Place> {
        Some(Place { number: (level - 1) % LEVELS_PER_WORLD + 1, count: LEVELS_PER_WORLD })
    }

    /// The first level of each world that the player has reached.
    fn starting_points(&self, scores: &ScoreTable) -> Vec<StartingPoint> {
        let furthest_world = campaign::world_of(scores.furthest_level.clamp(1, LAST_LEVEL));
        let point = |world: usize| {
            let level = campaign::first_level_of(world);
            StartingPoint {
                level,
                label: phrase!(
                    "campaign-start-from",
                    world = campaign::world_name(world),
                    level = level
                ),
            }
        };
        (0..=furthest_world).map(point).collect()
    }

    fn lesson(&self, run: &Run) -> Option<ExtraKind> {
        campaign::new_extras(run.level).next()
    }

    /// Beating a boss clears its world.
    fn victory_title(&self, run: &Run, round: &Round) -> Option<Phrase> {
        let world = campaign::world_name(campaign::world_of(run.level));
        round.boss.map(|_| phrase!("campaign-world-clear", world = world))
    }

    fn ending(&self, run: &Run, round: &Round) -> Option<Ending> {
        let bosses = campaign::BOSS_LEVELS.iter().filter_map(|level| level.boss());
        is_last_fight(run, round).then(|| Ending {
            heading: phrase!("ending-heading"),
            story: phrase!("ending-story"),
            pictures: bosses.map(|boss| boss.extra().info().sprite).collect(),
            hint: phrase!("ending-hint"),
        })
    }

    /// The bosses in a row have a table too, once they have a score.
    fn score_tables(&self, _: &GameMode, scores: &SavedScores) -> Vec<GameMode> {
        let mut tables = vec![GAME_MODE];
        if !scores.table(&RUSH).entries.is_empty() {
            tables.push(RUSH);
        }
        tables
    }
}

fn is_last_fight(run: &Run, round: &Round) -> bool {
    run.level == LAST_LEVEL && round.boss.is_some()
}

fn celebrate_the_ending(run: Res<Run>, round: Res<Round>, mut confetti: MessageWriter<Confetti>) {
    if is_last_fight(&run, &round) {
        confetti.write(Confetti(CONFETTI_FOR_THE_ENDING));
    }
}
