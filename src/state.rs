//! The screens, as states.
//!
//! ```text
//! Title <-> Help, Practice, HighScore
//! Title <-> PaddleSelect -> Serve <-> Play -> Victory -> Serve (next level)
//!                                     Play -> GameOver -> EnterHighScore -> HighScore
//!                                             GameOver -> Title (the score does not qualify)
//! Title (CONTINUE) -> Serve or Play, paused -> Title or GameOver
//! ```

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .add_computed_state::<OnCourt>()
        .add_computed_state::<InRun>()
        .add_computed_state::<Playing>()
        .add_sub_state::<Pause>()
        .add_sub_state::<PracticeClock>()
        .add_systems(Last, (log::<Screen>, log::<Pause>, log::<PracticeClock>).chain());
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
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
    OnCourt: Serve | Play | Victory | GameOver | Practice
}
span_of_screens! {
    /// There is a score to show.
    InRun: Serve | Play | Victory | GameOver
}
span_of_screens! {
    /// There is a game to pause.
    Playing: Serve | Play
}

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Playing = Playing)]
pub enum Pause {
    #[default]
    Running,
    Paused,
}

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Practice)]
pub enum PracticeClock {
    #[default]
    Paused,
    Running,
    /// Paused, with the panel of changes open.
    Changing,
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
