//! Asks before the pause menu ends a run.

use bevy::prelude::*;

use super::widgets::*;
use crate::{
    Frame,
    input::{Action, Actions},
    rules::{Round, score::Run},
    state::Pause,
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Pause::Ending), spawn).add_systems(
        PreUpdate,
        answer.in_set(Frame::AnswerActions).run_if(in_state(Pause::Ending)),
    );
}

#[derive(Component, Clone, Copy, PartialEq)]
enum Choice {
    Keep,
    End,
}

/// How far a run has come, for a question that would cost it.
pub fn standing(run: &Run) -> String {
    format!("It is at level {}, with {} points.", run.level, thousands(run.score))
}

fn spawn(mut commands: Commands, run: Res<Run>) {
    let lines = vec![standing(&run), "Once ended, it cannot be continued.".to_owned()];
    // The safe answer is last, as END THIS RUN was, so that a late second click lands on it.
    let answers = vec![("END IT", Choice::End), ("KEEP IT", Choice::Keep)];
    commands.spawn(question(Pause::Ending, "END THIS RUN?", lines, answers, Choice::Keep));
}

fn answer(
    actions: Res<Actions>,
    chosen: Chosen<Choice>,
    mut round: ResMut<Round>,
    mut pause: ResMut<NextState<Pause>>,
) {
    match chosen.get().or(actions.has(Action::Back).then_some(Choice::Keep)) {
        Some(Choice::Keep) => pause.set(Pause::Paused),
        Some(Choice::End) => round.resign(),
        None => {}
    }
}
