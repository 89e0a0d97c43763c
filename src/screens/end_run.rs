//! Asks before the pause menu ends a run.

use bevy::prelude::*;

use crate::{
    app::{AppSystems, state::Pause},
    input::{Action, Actions},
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
pub fn describe_progress(run: &Run) -> String {
    format!("It is at level {}, with {} points.", run.level, thousands(run.score))
}

fn spawn(mut commands: Commands, run: Res<Run>) {
    let lines = vec![describe_progress(&run), "Once ended, it cannot be continued.".to_owned()];
    // The safe answer is last, like END THIS RUN in the pause menu, so a double click lands on it.
    let answers = vec![("END IT", Choice::End), ("KEEP IT", Choice::Keep)];
    commands.spawn(confirmation(Pause::Ending, "END THIS RUN?", lines, answers, Choice::Keep));
}

fn handle_input(
    mut commands: Commands,
    actions: Res<Actions>,
    chosen: Chosen<Choice>,
    mut pause: ResMut<NextState<Pause>>,
) {
    let mut choice = chosen.get();
    if choice.is_none() && actions.has(Action::Back) {
        choice = Some(Choice::Keep);
    }
    match choice {
        Some(Choice::Keep) => pause.set(Pause::Paused),
        Some(Choice::End) => commands.queue(runs::resign),
        None => {}
    }
}
