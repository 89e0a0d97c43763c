//! Which screen follows in a run.
//!
//! During a level, the screen follows the rules' [`Phase`]. Every other step is a command that a
//! screen queues, as in `commands.queue(runs::begin)`.

use bevy::{ecs::system::RunSystemOnce, prelude::*};

use super::{
    FixedSeed, LatestRun, Modes, RunSetup,
    mode::current_mode,
    random_number,
    saving::{RunChangedElsewhere, save_run},
    turning::court_for,
};
use crate::{
    app::{
        AppSystems, GameMode, Notice, Phrase,
        settings::{Initials, Settings},
        state::{Pause, Playing, Screen},
    },
    phrase,
    rules::{
        court::{LevelStart, Phase, Round, Run, Snapshot},
        powers::Skill,
    },
    storage::{RunId, SavedRun, SavedRuns, SavedScores},
};

pub fn plugin(app: &mut App) {
    // Game Over follows the rules too, because a rewind can undo the last lost ball.
    let follow_rules = follow_rules.run_if(in_state(Playing).or_else(in_state(Screen::GameOver)));
    let begin_pending_run = (save_run.run_if(in_state(Playing)), begin_pending_run).chain();
    app.add_systems(
        Update,
        (
            (follow_rules, resume_changed_run).chain().in_set(AppSystems::FollowRules),
            begin_pending_run.after(AppSystems::FollowRules).run_if(resource_exists::<PendingRun>),
        ),
    );
}

/// While an entity has this, Serve does not yet follow a lost life.
#[derive(Component, Default)]
pub struct DelaysServe;

fn follow_rules(
    round: Res<Round>,
    delays: Query<(), With<DelaysServe>>,
    screen: Res<State<Screen>>,
    mut next: ResMut<NextState<Screen>>,
) {
    let is_delayed = round.phase == Phase::Serving && !delays.is_empty();
    if *screen != screen_for(round.phase) && !is_delayed {
        next.set(screen_for(round.phase));
    }
}

fn screen_for(phase: Phase) -> Screen {
    match phase {
        Phase::Preparing => Screen::Prepare,
        Phase::Serving => Screen::Serve,
        Phase::InFlight => Screen::Play,
        Phase::Cleared => Screen::Victory,
        Phase::Lost | Phase::Finished => Screen::GameOver,
    }
}

/// Begins the run in [`RunSetup`]. If that would replace a saved run, it asks the player first.
pub fn begin(world: &mut World) {
    let mode = world.resource::<Modes>().get(&world.resource::<RunSetup>().mode);
    mode.before_run(world);
    let id = world.resource::<RunSetup>().mode.clone();
    let has_progress =
        world.resource_mut::<SavedRuns>().get(&id).is_some_and(SavedRun::has_progress);
    if mode.is_saved() && has_progress {
        go_to(world, Screen::ReplaceRun);
    } else {
        replace_saved_run(world);
    }
}

/// Begins the run in [`RunSetup`] without asking.
pub fn replace_saved_run(world: &mut World) {
    let setup = world.resource::<RunSetup>().clone();
    let seed = setup.seed.unwrap_or_else(|| world.resource::<FixedSeed>().or_random());
    let mut run = Run::new(seed, setup.level.unwrap_or(1));
    run.tier = setup.tier;
    run.score_to_beat = setup.score_to_beat;
    let start = LevelStart {
        meters: vec![default(); setup.players.into()],
        ..LevelStart::new(run, court_for(world.resource()))
    };
    match world.resource::<Modes>().get(&setup.mode).build_level(start, world) {
        Ok(Some(snapshot)) => {
            put_on_court(
                world,
                SavedRun { id: RunId(random_number()), mode: setup.mode, snapshot },
            );
        }
        Ok(None) => show_notice(world, phrase!("run-notice-nothing-to-break")),
        Err(error) => show_notice(world, error),
    }
}

/// Returns a command that goes on with a mode's run as it is stored now, paused.
pub fn resume(mode: GameMode) -> impl Command {
    move |world: &mut World| {
        let run = world.resource_mut::<SavedRuns>().get(&mode).cloned();
        resume_or_explain(world, run);
    }
}

/// Goes on with the run that was played last, in any mode.
pub fn resume_latest(world: &mut World) {
    // Another window may have played since the menu was made.
    world.resource_mut::<SavedScores>().reload();
    let latest = world.run_system_once(|mut latest: LatestRun| latest.get());
    resume_or_explain(world, latest.expect("its resources always exist"));
}

fn resume_or_explain(world: &mut World, run: Option<SavedRun>) {
    let Some(run) = run else {
        show_notice(world, phrase!("run-notice-ended-elsewhere"));
        // Entering the same screen again takes CONTINUE off its menu.
        let screen = **world.resource::<State<Screen>>();
        return go_to(world, screen);
    };
    if !run.snapshot.round.is_over() {
        world.insert_resource(NextState::Pending(Pause::Paused));
    }
    put_on_court(world, run);
}

/// Goes on from Victory: to the mode's own screen if it has one, or else to the next level.
pub fn leave_victory(world: &mut World) {
    match current_mode(world).screen_after_victory(world.resource()) {
        Some(screen) => go_to(world, screen),
        None => start_next_level(world),
    }
}

/// Puts a later state of the run on the court, and shows the screen that goes with it.
pub fn go_on_with(snapshot: Snapshot, world: &mut World) {
    go_to(world, screen_for(snapshot.round.phase));
    snapshot.spawn(world);
}

/// Ends the run as won.
pub fn finish(world: &mut World) {
    world.resource_mut::<Round>().finish();
    go_to(world, Screen::GameOver);
}

pub fn start_next_level(world: &mut World) {
    let start = Snapshot::capture(world).next_start();
    match current_mode(world).build_level(start, world) {
        Ok(Some(snapshot)) => go_on_with(snapshot, world),
        Ok(None) => finish(world),
        // The run stays saved, so it can go on when its levels are back.
        Err(error) => {
            show_notice(world, error);
            go_to(world, Screen::Title);
        }
    }
}

/// Ends the run as lost. Game Over follows from the rules.
pub fn resign(world: &mut World) {
    world.resource_mut::<Round>().resign();
}

/// Leaves the run as it is. A run that is saved can be continued from the title.
pub fn quit(world: &mut World) {
    let mode = current_mode(world);
    go_to(world, if mode.is_saved() { Screen::Title } else { mode.home() });
}

/// Goes on from Game Over: to the initials if the score has a place in the table.
pub fn leave_game_over(world: &mut World) {
    let table = world.resource::<SavedScores>().table(world.resource());
    if table.qualifies(*world.resource()) {
        go_to(world, Screen::EnterHighScore);
    } else {
        quit(world);
    }
}

/// Returns a command that puts these initials on the run's score, and shows the table.
pub fn sign_score(name: Initials) -> impl Command {
    move |world: &mut World| {
        let id: RunId = *world.resource();
        let mode = world.resource::<GameMode>().clone();
        world.resource_mut::<SavedScores>().edit(&mode, move |table| table.rename(id, name));
        world.resource_mut::<Settings>().name = name;
        go_to(world, Screen::HighScore);
    }
}

/// A run that a file, a code or a link has asked for. It can arrive on any screen.
#[derive(Resource)]
pub struct PendingRun(pub RunSetup);

/// Goes to the mode's home first, so that whatever was on screen ends in the usual way.
fn begin_pending_run(world: &mut World) {
    let setup = world.resource::<PendingRun>().0.clone();
    let home = world.resource::<Modes>().get(&setup.mode).home();
    if *world.resource::<State<Screen>>() != home {
        return go_to(world, home);
    }
    world.remove_resource::<PendingRun>();
    world.insert_resource(setup);
    begin(world);
}

/// If saving found later play in the store, that run replaces the one on the court.
fn resume_changed_run(
    mut commands: Commands,
    mut changes: MessageReader<RunChangedElsewhere>,
    mut notice: ResMut<Notice>,
) {
    if let Some(RunChangedElsewhere(mode)) = changes.read().last() {
        notice.show(phrase!("run-notice-changed-elsewhere"));
        commands.queue(resume(mode.clone()));
    }
}

/// A paddle that has no skill yet gets that of the one which the player chose last.
fn put_on_court(world: &mut World, mut run: SavedRun) {
    for paddle in &mut run.snapshot.paddles {
        paddle.meter.skill.get_or_insert(Skill::of_paddle(world.resource::<Settings>().paddle));
    }
    go_to(world, screen_for(run.snapshot.round.phase));
    world.resource_mut::<SavedRuns>().allow_overwrite(&run.mode);
    world.insert_resource(run.id);
    world.insert_resource(run.mode);
    run.snapshot.spawn(world);
}

fn go_to(world: &mut World, screen: Screen) {
    world.resource_mut::<NextState<Screen>>().set(screen);
}

fn show_notice(world: &mut World, message: Phrase) {
    world.resource_mut::<Notice>().show(message);
}
