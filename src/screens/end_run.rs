//! Asks before the pause menu ends a run.

use bevy::prelude::*;

use crate::{
    app::{AppSystems, Phrase, state::Pause},
    input::{Action, Actions},
    phrase,
    rules::court::Run,
    runs,
    ui::widgets::*,
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Pause::Ending), spawn).add_systems(
        PreUpdate,
        handle_input.in_set(AppSystems::HandleInput).run_if(in_state(Pause::Ending)),
    );
}

/// An answer to the question.
#[derive(Component, Clone, Copy, PartialEq)]
enum Choice {
    Keep,
    End,
}

/// Says how far a run has come, before the player decides to give it up.
pub fn describe_progress(run: &Run) -> Phrase {
    phrase!("run-progress", level = run.level, score = run.score)
}

fn spawn(mut commands: Commands, run: Res<Run>) {
    let lines = vec![describe_progress(&run), phrase!("end-run-warning")];
    // The safe answer is last, like END THIS RUN in the pause menu, so a double click lands on it.
    let answers =
        vec![(phrase!("end-run-end"), Choice::End), (phrase!("end-run-keep"), Choice::Keep)];
    let question = phrase!("end-run-question");
    commands.spawn(confirmation(Pause::Ending, question, lines, answers, Choice::Keep, choose));
}

fn choose(
    activate: On<Activate>,
    mut commands: Commands,
    choices: Query<&Choice>,
    mut pause: ResMut<NextState<Pause>>,
) {
    let Ok(choice) = choices.get(activate.entity) else { return };
    match choice {
        Choice::Keep => pause.set(Pause::Paused),
        Choice::End => commands.queue(runs::resign),
    }
}

fn handle_input(actions: Res<Actions>, mut pause: ResMut<NextState<Pause>>) {
    if actions.has(Action::Back) {
        pause.set(Pause::Paused);
    }
}
