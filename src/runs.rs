//! How a run begins, is taken up again, and goes from one level to the next.

use bevy::{ecs::system::RunSystemOnce, prelude::*};

use crate::{
    Frame,
    calendar::Calendar,
    levels::Course,
    library::Library,
    news::News,
    rules::{Phase, Round, Snapshot, gauntlet, score::Run},
    state::{Pause, Playing, Screen},
    storage::{Overtaken, RunId, SavedRun, Saves},
};

/// A seed that the game draws is below this, so that it is easy to pass on.
const SHORT_SEEDS: u64 = 10_000_000;

pub fn plugin(app: &mut App) {
    let follow_rules = follow_rules.run_if(in_state(Playing).or_else(in_state(Screen::GameOver)));
    app.init_resource::<FixedSeed>()
        .init_resource::<Plan>()
        .init_resource::<Calendar>()
        .add_systems(
            Update,
            (follow_rules, follow_other_window).chain().in_set(Frame::FollowRules),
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

    pub fn daily(calendar: &Calendar) -> Self {
        let today = calendar.today();
        Self { course: Course::Daily(today), ..Self::gauntlet(Some(today)) }
    }

    /// The gauntlet of a seed that was passed on. Today's date is the daily run.
    pub fn of_seed(seed: u64, calendar: &Calendar) -> Self {
        if seed == calendar.today() { Self::daily(calendar) } else { Self::gauntlet(Some(seed)) }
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

/// A command that starts the planned run. If that would replace a saved one, it asks first.
pub fn begin(world: &mut World) {
    // The day may have changed since the daily run was chosen.
    if matches!(world.resource::<Plan>().course, Course::Daily(_)) {
        world.insert_resource(Plan::daily(world.resource()));
    }
    let course = world.resource::<Plan>().course;
    if world.resource_mut::<Saves>().run_of(course).is_some_and(SavedRun::has_progress) {
        world.resource_mut::<NextState<Screen>>().set(Screen::ReplaceRun);
    } else {
        replace(world);
    }
}

/// A command that starts the planned run, in the place of any saved one.
pub fn replace(world: &mut World) {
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
        world.resource_mut::<Saves>().take_up(self.course);
        world.insert_resource(self.id);
        world.insert_resource(self.course);
        self.court.spawn(world);
    }
}

/// A command that goes on with a course's run as it is stored now, paused.
pub fn resume(course: Course) -> impl Command {
    move |world: &mut World| match world.resource_mut::<Saves>().run_of(course).cloned() {
        Some(run) => {
            if !run.court.round.is_over() {
                world.insert_resource(NextState::Pending(Pause::Paused));
            }
            run.apply(world);
        }
        None => {
            world.resource_mut::<News>().tell("That run has ended in another window.");
            // Entering the screen again takes CONTINUE off its menu.
            let screen = **world.resource::<State<Screen>>();
            world.resource_mut::<NextState<Screen>>().set(screen);
        }
    }
}

fn follow_other_window(
    mut commands: Commands,
    mut overtaken: MessageReader<Overtaken>,
    mut news: ResMut<News>,
) {
    if let Some(&Overtaken(course)) = overtaken.read().last() {
        news.tell("Another window or a backup has changed the saved run. Here it is.");
        commands.queue(resume(course));
    }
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
    let mut ahead = (1..).zip(library.load(course)?.levels).skip(run.level as usize - 1);
    Ok(ahead.find(|(_, level)| !level.is_empty()).map(|(number, level)| {
        run.level = number;
        Snapshot::of_level(&level, run)
    }))
}
