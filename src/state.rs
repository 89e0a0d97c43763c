//! The screens, as states.
//!
//! ```text
//! Title <-> Help, Practice, HighScore, Settings
//! Title <-> PaddleSelect -> Serve <-> Play -> Victory -> Serve (next level)
//!                                     Play -> GameOver -> EnterHighScore -> HighScore
//!                                             GameOver -> Title (the score does not qualify)
//! Title <-> Levels <-> LevelSet -> PaddleSelect, HighScore
//!           Levels <-> Editor <-> Serve (a trial), TextEntry
//! Title <-> Gauntlet -> PaddleSelect, and there Victory -> Upgrade -> Serve
//! Title (CONTINUE) -> Serve or Play, paused -> Title or GameOver
//! PaddleSelect -> ReplaceRun (if a run is saved) -> Serve        LevelSet <-> DeleteSet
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
        .add_sub_state::<PracticeClock>()
        .add_computed_state::<InSettings>()
        .add_sub_state::<SettingsPage>()
        .add_sub_state::<EditorPage>()
        .add_message::<ScreenChanged>()
        .add_plugins((screens::<Screen>, screens::<Pause>, screens::<PracticeClock>))
        .add_plugins((screens::<SettingsPage>, screens::<EditorPage>))
        .add_systems(Last, (log::<Screen>, log::<Pause>, log::<PracticeClock>).chain());
}

/// Other controls may now be under the pointer, or behind the keys.
#[derive(Message)]
pub struct ScreenChanged;

/// Makes each value of a state count as a screen: it is guarded against double presses, and the
/// tests find it by reflection.
fn screens<S: States + FromReflect + GetTypeRegistration + Typed>(app: &mut App) {
    let announce = |mut transitions: MessageReader<StateTransitionEvent<S>>,
                    mut changes: MessageWriter<ScreenChanged>| {
        let real = transitions.read().filter(|transition| transition.entered != transition.exited);
        changes.write_batch(real.map(|_| ScreenChanged));
    };
    app.register_type_state::<S>().add_systems(Last, announce);
}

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
    Practice,
    Settings,
    Levels,
    LevelSet,
    Editor,
    TextEntry,
    Gauntlet,
    Upgrade,
    /// These two ask before something is destroyed.
    ReplaceRun,
    DeleteSet,
}

/// Declares a state that lasts, without leaving and entering again, across some screens.
macro_rules! span_of_screens {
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

span_of_screens! {
    /// There is a paddle to draw.
    OnCourt: Serve | Play | Victory | Upgrade | GameOver | Practice
}
span_of_screens! {
    /// There is a score to show.
    InRun: Serve | Play | Victory | Upgrade | GameOver
}
span_of_screens! {
    /// There is a game to pause.
    Playing: Serve | Play
}

#[derive(SubStates, Reflect, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Playing = Playing)]
pub enum Pause {
    #[default]
    Running,
    Paused,
    /// Paused, with the settings open.
    Settings,
    /// Paused, and asking whether to end the run.
    Ending,
}

/// The settings are open, from the title or from a pause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct InSettings;

impl ComputedStates for InSettings {
    type SourceStates = (Screen, Option<Pause>);
    const ALLOW_SAME_STATE_TRANSITIONS: bool = false;

    fn compute((screen, pause): Self::SourceStates) -> Option<Self> {
        (screen == Screen::Settings || pause == Some(Pause::Settings)).then_some(Self)
    }
}

#[derive(SubStates, Reflect, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(InSettings = InSettings)]
pub enum SettingsPage {
    #[default]
    Contents,
    Sound,
    Picture,
    Sensitivity,
    Keys,
    Buttons,
    Assists,
    Backup,
}

#[derive(SubStates, Reflect, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Practice)]
pub enum PracticeClock {
    #[default]
    Paused,
    Running,
    /// Paused, with the panel of changes open.
    Changing,
}

#[derive(SubStates, Reflect, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Editor)]
pub enum EditorPage {
    #[default]
    Painting,
    Brushes,
    Menu,
}

/// Whose clock is running.
#[derive(SystemParam)]
pub struct Running<'w> {
    game: Option<Res<'w, State<Pause>>>,
    practice: Option<Res<'w, State<PracticeClock>>>,
}

impl Running<'_> {
    pub fn game(&self) -> bool {
        self.game.as_ref().is_some_and(|state| **state == Pause::Running)
    }

    pub fn any(&self) -> bool {
        self.game() || self.practice.as_ref().is_some_and(|state| **state == PracticeClock::Running)
    }

    pub fn game_is_paused(&self) -> bool {
        self.game.is_some() && !self.game()
    }
}

fn log<S: States>(mut transitions: MessageReader<StateTransitionEvent<S>>) {
    for transition in transitions.read() {
        if let Some(state) = &transition.entered
            && transition.entered != transition.exited
        {
            info!("state: {state:?}");
        }
    }
}
