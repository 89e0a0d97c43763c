//! How a run begins, is taken up again, and goes from one level to the next.

use bevy::{ecs::system::RunSystemOnce, prelude::*};

use crate::{
    Frame,
    levels::Course,
    library::Library,
    news::News,
    rules::{Phase, Round, Snapshot, gauntlet, score::Run},
    state::{Pause, Playing, Screen},
    storage::{RunId, SavedRun},
};

/// A seed that the game draws is below this, so that it is easy to pass on.
const SHORT_SEEDS: u64 = 10_000_000;
/// In a link, a gauntlet's seed follows this.
pub const SEED_LINK_MARK: &str = "#gauntlet=";

pub fn plugin(app: &mut App) {
    app.init_resource::<FixedSeed>().init_resource::<Plan>().add_systems(
        Update,
        follow_rules
            .in_set(Frame::FollowRules)
            .run_if(in_state(Playing).or_else(in_state(Screen::GameOver))),
    );
}

/// The seed of every run. Without one, each run draws its own.
#[derive(Resource, Default)]
pub struct FixedSeed(pub Option<u64>);

impl FixedSeed {
    pub fn or_fresh(&self) -> u64 {
        self.0.unwrap_or_else(|| fresh_number() % SHORT_SEEDS)
    }
}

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

    /// The error is written for the player.
    pub fn from_seed(typed: &str) -> Result<Self, String> {
        let seed = typed.replace([' ', ',', '-'], "").trim().parse();
        seed.map(|seed| Self::gauntlet(Some(seed)))
            .map_err(|_| "A seed is a whole number, such as 20270131.".to_owned())
    }

    /// `None` for text that is no link to a gauntlet.
    pub fn from_link(link: &str) -> Option<Result<Self, String>> {
        link.rsplit_once(SEED_LINK_MARK).map(|(_, seed)| Self::from_seed(seed))
    }
}

pub fn fresh_number() -> u64 {
    getrandom::u64().expect("the platform has a source of randomness")
}

fn follow_rules(
    round: Res<Round>,
    screen: Res<State<Screen>>,
    mut next: ResMut<NextState<Screen>>,
) {
    if *screen != screen_for(round.phase) {
        next.set(screen_for(round.phase));
    }
}

fn screen_for(phase: Phase) -> Screen {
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
    let seed = plan.seed.unwrap_or_else(|| seed.or_fresh());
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
            round.finish();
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
