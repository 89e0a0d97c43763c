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

#[derive(Component, Clone, Copy)]
enum Choice {
    Keep,
    End,
}

fn spawn(mut commands: Commands, run: Res<Run>) {
    let lines = vec![
        format!("It is at level {}, with {} points.", run.level, thousands(run.score)),
        "Once ended, it cannot be continued.".to_owned(),
    ];
    let answers = vec![("KEEP IT", Choice::Keep), ("END IT", Choice::End)];
    commands.spawn(question(Pause::Ending, "END THIS RUN?", lines, answers));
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
