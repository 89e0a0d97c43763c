//! How a run begins, is taken up again, and goes from one level to the next.

use bevy::{ecs::system::RunSystemOnce, prelude::*};

use crate::{
    levels::Course,
    library::Library,
    outside::News,
    rules::{Phase, Round, Snapshot, gauntlet, score::Run},
    state::{Pause, Screen},
    storage::{RunId, SavedRun},
};

/// A seed that the game draws is below this, so that it is easy to pass on.
const SHORT_SEEDS: u64 = 10_000_000;

pub fn plugin(app: &mut App) {
    app.init_resource::<FixedSeed>().init_resource::<Plan>();
}

/// The seed of every run. Without one, each run draws its own.
#[derive(Resource, Default)]
pub struct FixedSeed(pub Option<u64>);

/// The run that is to begin next.
#[derive(Resource, Clone, Copy, Default)]
pub struct Plan {
    pub course: Course,
    /// Without one, the player chooses a world.
    pub level: Option<u32>,
    pub seed: Option<u64>,
}

impl Plan {
    pub fn of(course: Course, level: u32) -> Self {
        Self { course, level: Some(level), seed: None }
    }

    pub fn gauntlet(seed: Option<u64>) -> Self {
        Self { seed, ..Self::of(Course::Gauntlet, 1) }
    }
}

pub fn fresh_number() -> u64 {
    getrandom::u64().expect("the platform has a source of randomness")
}

pub fn screen_for(phase: Phase) -> Screen {
    match phase {
        Phase::Serving => Screen::Serve,
        Phase::InFlight => Screen::Play,
        Phase::Cleared => Screen::Victory,
        Phase::Lost | Phase::Finished => Screen::GameOver,
    }
}

/// A command that starts the planned run.
pub fn begin(world: &mut World) {
    world.run_system_once(start_plan).expect("its resources always exist");
}

/// A command that goes on from a victory.
pub fn advance(world: &mut World) {
    world.run_system_once(start_next_level).expect("its resources always exist");
}

fn start_plan(
    mut commands: Commands,
    (plan, seed): (Res<Plan>, Res<FixedSeed>),
    mut library: Library,
    mut news: ResMut<News>,
) {
    let seed = plan.seed.or(seed.0).unwrap_or_else(|| fresh_number() % SHORT_SEEDS);
    let run = Run::new(seed, plan.level.unwrap_or(1));
    match level_for(plan.course, run, &mut library) {
        Ok(Some(court)) => {
            commands.queue(SavedRun { id: RunId(fresh_number()), course: plan.course, court })
        }
        Ok(None) => news.tell("There is nothing to break from this level on."),
        Err(error) => news.tell(error),
    }
}

/// Puts a run on the court.
impl Command for SavedRun {
    type Out = ();

    fn apply(self, world: &mut World) {
        world.resource_mut::<NextState<Screen>>().set(screen_for(self.court.round.phase));
        world.insert_resource(self.id);
        world.insert_resource(self.course);
        self.court.spawn(world);
    }
}

pub fn resume(run: SavedRun, commands: &mut Commands) {
    if !run.court.round.is_over() {
        commands.insert_resource(NextState::Pending(Pause::Paused));
    }
    commands.queue(run);
}

fn start_next_level(
    mut commands: Commands,
    (course, run): (Res<Course>, Res<Run>),
    mut library: Library,
    mut round: ResMut<Round>,
    mut news: ResMut<News>,
    mut screen: ResMut<NextState<Screen>>,
) {
    if course.is_gauntlet() && run.level < gauntlet::LEVELS {
        return screen.set(Screen::Upgrade);
    }
    screen.set(match level_for(*course, run.after(&round), &mut library) {
        Ok(Some(court)) => {
            commands.queue(court);
            Screen::Serve
        }
        Ok(None) => {
            round.phase = Phase::Finished;
            Screen::GameOver
        }
        // The run stays saved, for when the set is back.
        Err(error) => {
            news.tell(error);
            Screen::Title
        }
    });
}

/// The start of the run's level, or of the first after it that has something to break.
fn level_for(
    course: Course,
    mut run: Run,
    library: &mut Library,
) -> Result<Option<Snapshot>, String> {
    if course == Course::Campaign {
        return Ok(Some(Snapshot::of_run(run)));
    }
    if course.is_gauntlet() {
        return Ok((run.level == 1).then(|| gauntlet::start(run.seed)));
    }
    let mut ahead = (1..).zip(library.load(course)?).skip(run.level as usize - 1);
    Ok(ahead.find(|(_, level)| !level.is_empty()).map(|(number, level)| {
        run.level = number;
        Snapshot::of_level(&level, run)
    }))
}
