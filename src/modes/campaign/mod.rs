//! The campaign: five worlds of designed levels, an ending, and then generated levels without end.
//! START on the title begins it.

use bevy::prelude::*;

use crate::{
    app::state::Screen,
    levels::campaign::{self, GAME_MODE, LAST_LEVEL},
    rules::court::{LevelStart, Round, Run, Snapshot},
    runs::{AddMode, Ending, Mode, StartingPoint},
    storage::ScoreTable,
    view::Confetti,
};

const ENDING: Ending = Ending {
    heading: "YOU BROKE OUT!",
    story: &[
        "From the harbour wall to the edge of orbit,",
        "not one brick is left standing.",
        "Beyond here, the levels never end.",
    ],
    next: "ENDLESS PLAY",
};
const CONFETTI_FOR_THE_ENDING: usize = 310;

pub fn plugin(app: &mut App) {
    app.add_mode(GAME_MODE.name(), |_| Box::new(Campaign)).add_systems(
        OnTransition { exited: Screen::Play, entered: Screen::Victory },
        celebrate_the_ending.run_if(resource_equals(GAME_MODE)),
    );
}

struct Campaign;

impl Mode for Campaign {
    fn build_level(&self, start: LevelStart, _: &mut World) -> Result<Option<Snapshot>, String> {
        let level = campaign::level(start.run.level, start.run.seed);
        Ok(Some(Snapshot::of_level(&level, start)))
    }

    fn caption(&self, run: &Run, _: &Round) -> String {
        if run.level > LAST_LEVEL {
            return "ENDLESS".to_owned();
        }
        campaign::world_name(campaign::world_of(run.level)).to_owned()
    }

    fn table_title(&self) -> String {
        "HIGH SCORES".to_owned()
    }

    /// The first level of each world that the player has reached.
    fn starting_points(&self, scores: &ScoreTable) -> Vec<StartingPoint> {
        let furthest_world = campaign::world_of(scores.furthest_level.clamp(1, LAST_LEVEL));
        let point = |world: usize| {
            let level = campaign::first_level_of(world);
            StartingPoint {
                level,
                label: format!("FROM {} · LEVEL {level}", campaign::world_name(world)),
            }
        };
        (0..=furthest_world).map(point).collect()
    }

    /// The last level of a world names that world.
    fn victory_title(&self, run: &Run) -> Option<String> {
        let world = campaign::world_of(run.level);
        let ends_world = run.level < LAST_LEVEL && campaign::world_of(run.level + 1) != world;
        ends_world.then(|| format!("{} CLEAR!", campaign::world_name(world)))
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
