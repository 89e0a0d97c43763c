//! The screens, as Bevy states. A typical run goes through these eight:
//!
//! ```text
//! Title -> PaddleSelect -> Serve <-> Play -> Victory -> Serve (the next level)
//!                                    Play -> GameOver -> EnterHighScore -> HighScore -> Title
//!                                            GameOver -> Title (the score is not in the top ten)
//! ```
//!
//! From Paddle Select to the table of scores, `runs/flow.rs` makes those changes. The other screens
//! stand beside them:
//!
//! ```text
//! Title <-> HighScore, Help, Settings, Practice
//! Title <-> Levels <-> LevelSet -> PaddleSelect, HighScore, DeleteSet
//!           Levels <-> Editor <-> Serve (a trial), TextEntry
//! Title <-> Gauntlet <-> Collection, History
//!           Gauntlet -> Tiers -> PaddleSelect -> Prepare -> Serve
//!           and in its runs Victory -> Onward (after the win) -> Prepare -> Serve
//! Title <-> Map <-> PaddleSelect (one level for its medals, one boss, or the bosses in a row)
//! Title (CONTINUE) -> Serve or Play, paused
//! PaddleSelect -> ReplaceRun (if a run is saved) -> Serve
//! ```

use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    reflect::{GetTypeRegistration, Typed},
};

pub fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .add_computed_state::<OnCourt>()
        .add_computed_state::<InRun>()
        .add_computed_state::<Playing>()
        .add_sub_state::<Pause>()
        .add_message::<ScreenChanged>()
        .add_plugins((treat_as_screens::<Screen>, treat_as_screens::<Pause>))
        .add_systems(Last, (log_changes::<Screen>, log_changes::<Pause>).chain());
}

/// The screen on show.
#[derive(States, Reflect, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Title,
    PaddleSelect,
    Serve,
    Play,
    Victory,
    GameOver,
    EnterHighScore,
    HighScore,

    Help,
    Settings,
    TextEntry,
    ReplaceRun,
    Editor,
    Practice,
    Levels,
    LevelSet,
    DeleteSet,
    Gauntlet,
    Tiers,
    Collection,
    History,
    Prepare,
    Onward,
    Map,
}

/// Declares a computed state that exists on all of the listed screens. Going from one of them to
/// another does not leave and enter it again, so what is scoped to it stays.
macro_rules! state_of_screens {
    ($(#[$doc:meta])* $name:ident: $($screen:ident)|+) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub struct $name;

        impl ComputedStates for $name {
            type SourceStates = Screen;
            const ALLOW_SAME_STATE_TRANSITIONS: bool = false;

            fn compute(screen: Screen) -> Option<Self> {
                matches!(screen, $(Screen::$screen)|+).then_some(Self)
            }
        }
    };
}

state_of_screens! {
    /// A court is on show. Its paddles, balls and bricks last as long as this state.
    OnCourt: Serve | Play | Victory | Prepare | Onward | GameOver | Practice
}
state_of_screens! {
    /// A run is on show, with its score and lives.
    InRun: Serve | Play | Victory | Prepare | Onward | GameOver
}
state_of_screens! {
    /// A level is being played, and can be paused.
    Playing: Serve | Play
}

/// Whether the level is paused. This state exists only during [`Playing`].
#[derive(SubStates, Reflect, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Playing = Playing)]
pub enum Pause {
    #[default]
    Running,
    Paused,
    /// Paused, with the settings open.
    Settings,
    /// Paused, with HELP open.
    Help,
    /// Paused, and asking whether to end the run.
    Ending,
}

/// A mode that ticks the rules itself, as practice does, spawns this while its clock is running.
#[derive(Component)]
pub struct OwnClockRunning;

/// Tells a system whether the rules are ticking.
#[derive(SystemParam)]
pub struct PlayState<'w, 's> {
    pause: Option<Res<'w, State<Pause>>>,
    own_clocks: Query<'w, 's, (), With<OwnClockRunning>>,
}

impl PlayState<'_, '_> {
    /// A level of a run is being played, and is not paused.
    pub fn is_running(&self) -> bool {
        self.pause.as_ref().is_some_and(|pause| **pause == Pause::Running)
    }

    /// A level of a run is being played, and is paused.
    pub fn is_paused(&self) -> bool {
        self.pause.is_some() && !self.is_running()
    }

    /// A run's clock is running, or a mode's own.
    pub fn is_any_clock_running(&self) -> bool {
        self.is_running() || !self.own_clocks.is_empty()
    }
}

/// Sent when other controls may have come under the pointer, or behind the keys.
#[derive(Message)]
pub struct ScreenChanged;

/// A plugin that makes each value of a state count as a screen. A change of it sends
/// [`ScreenChanged`], and the test that walks all screens finds its values by reflection.
pub fn treat_as_screens<S: States + FromReflect + GetTypeRegistration + Typed>(app: &mut App) {
    app.register_type_state::<S>().add_systems(Last, announce_changes::<S>);
}

fn announce_changes<S: States>(
    mut transitions: MessageReader<StateTransitionEvent<S>>,
    mut changes: MessageWriter<ScreenChanged>,
) {
    for transition in transitions.read() {
        if transition.entered != transition.exited {
            changes.write(ScreenChanged);
        }
    }
}

/// Logs a line such as `state: Play`, which scripts and the tests of the real window wait for.
pub fn log_changes<S: States>(mut transitions: MessageReader<StateTransitionEvent<S>>) {
    for transition in transitions.read() {
        if let Some(state) = &transition.entered
            && transition.entered != transition.exited
        {
            info!("state: {state:?}");
        }
    }
}
