//! Asks before a new run replaces a saved one.

use bevy::prelude::*;

use super::end_run::describe_progress;
use crate::{
    app::{AppSystems, state::Screen},
    input::{Action, Actions},
    phrase,
    runs::{self, Modes, RunSetup},
    storage::{SavedRuns, SavedScores, reload_scores},
    ui::widgets::{Activate, confirmation},
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::ReplaceRun), (reload_scores, spawn).chain()).add_systems(
        PreUpdate,
        handle_input.in_set(AppSystems::HandleInput).run_if(in_state(Screen::ReplaceRun)),
    );
}

/// An answer to the question.
#[derive(Component, Clone, Copy, PartialEq)]
enum Choice {
    Continue,
    Replace,
    Back,
}

fn spawn(
    mut commands: Commands,
    setup: Res<RunSetup>,
    scores: Res<SavedScores>,
    mut runs: ResMut<SavedRuns>,
) {
    let mut lines = Vec::new();
    let mut answers =
        vec![(phrase!("back"), Choice::Back), (phrase!("replace-run-replace"), Choice::Replace)];
    // Another window may have ended the saved run just now.
    if let Some(saved) = runs.get(&setup.mode) {
        lines.push(describe_progress(&saved.snapshot.run));
        lines.push(phrase!("replace-run-warning"));
        if scores.table(&setup.mode).qualifies(saved.id) {
            lines.push(phrase!("replace-run-score-stays"));
        }
        answers.insert(0, (phrase!("replace-run-continue"), Choice::Continue));
    }
    let (_, safe) = answers[0];
    commands.spawn(confirmation(
        Screen::ReplaceRun,
        phrase!("replace-run-heading"),
        lines,
        answers,
        safe,
        choose,
    ));
}

fn choose(
    activate: On<Activate>,
    mut commands: Commands,
    choices: Query<&Choice>,
    setup: Res<RunSetup>,
    modes: Res<Modes>,
    mut screen: ResMut<NextState<Screen>>,
) {
    let Ok(choice) = choices.get(activate.entity) else { return };
    match choice {
        Choice::Continue => commands.queue(runs::resume(setup.mode.clone())),
        Choice::Replace => commands.queue(runs::replace_saved_run),
        Choice::Back => screen.set(modes.get(&setup.mode).home()),
    }
}

fn handle_input(
    actions: Res<Actions>,
    setup: Res<RunSetup>,
    modes: Res<Modes>,
    mut screen: ResMut<NextState<Screen>>,
) {
    if actions.has(Action::Back) {
        screen.set(modes.get(&setup.mode).home());
    }
}
