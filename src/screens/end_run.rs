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
    // The safe answer is last, as END THIS RUN was, so that a late second click lands on it.
    let answers = vec![("END IT", Choice::End), ("KEEP IT", Choice::Keep)];
    commands.spawn(confirmation(Pause::Ending, "END THIS RUN?", lines, answers, Choice::Keep));
}

fn handle_input(
    mut commands: Commands,
    actions: Res<Actions>,
    chosen: Chosen<Choice>,
    mut pause: ResMut<NextState<Pause>>,
) {
    match chosen.get().or(actions.has(Action::Back).then_some(Choice::Keep)) {
        Some(Choice::Keep) => pause.set(Pause::Paused),
        Some(Choice::End) => commands.queue(runs::resign),
        None => {}
    }
}
