//! The campaign: five worlds of designed levels, an ending, and then generated levels without end.
//! START on the title begins it.

mod goals;
mod map;
mod medals;
mod replay;

use bevy::prelude::*;

pub use goals::Goals;

use crate::{
    app::{Phrase, state::Screen},
    levels::campaign::{self, GAME_MODE, LAST_LEVEL, LEVELS_PER_WORLD},
    phrase,
    rules::court::{LevelStart, Round, Run, Snapshot},
    runs::{AddMode, Ending, Mode, Place, StartingPoint},
    storage::ScoreTable,
    view::Confetti,
};

const ENDING: Ending = Ending {
    heading: phrase!("ending-heading"),
    story: phrase!("ending-story"),
    hint: phrase!("ending-hint"),
};
const CONFETTI_FOR_THE_ENDING: usize = 310;

pub fn plugin(app: &mut App) {
    app.add_plugins((map::plugin, medals::plugin, replay::plugin));
    app.add_mode(GAME_MODE.name(), |_| Box::new(Campaign)).add_systems(
        OnTransition { exited: Screen::Play, entered: Screen::Victory },
        celebrate_the_ending.run_if(resource_equals(GAME_MODE)),
    );
}

struct Campaign;

impl Mode for Campaign {
    fn build_level(&self, start: LevelStart, _: &mut World) -> Result<Option<Snapshot>, Phrase> {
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

    /// The last level of a world names that world.
    fn victory_title(&self, run: &Run) -> Option<Phrase> {
        let world = campaign::world_of(run.level);
        let ends_world = run.level < LAST_LEVEL && campaign::world_of(run.level + 1) != world;
        ends_world.then(|| phrase!("campaign-world-clear", world = campaign::world_name(world)))
    }

    fn ending(&self, run: &Run) -> Option<Ending> {
        (run.level == LAST_LEVEL).then_some(ENDING)
    }
}

fn celebrate_the_ending(run: Res<Run>, mut confetti: MessageWriter<Confetti>) {
    if run.level == LAST_LEVEL {
        confetti.write(Confetti(CONFETTI_FOR_THE_ENDING));
    }
}
