//! Asks before a new run replaces a saved one.

use bevy::prelude::*;

use super::end_run::describe_progress;
use crate::{
    app::{AppSystems, state::Screen},
    input::{Action, Actions},
    runs::{self, Modes, RunSetup},
    storage::{SavedRuns, SavedScores, reload_scores},
    ui::widgets::{Chosen, confirmation},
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
    let mut answers = vec![("BACK", Choice::Back), ("START A NEW RUN", Choice::Replace)];
    // Another window may have ended the saved run just now.
    if let Some(saved) = runs.get(&setup.mode) {
        lines.push(describe_progress(&saved.snapshot.run));
        lines.push("A new run replaces it.".to_owned());
        if scores.table(&setup.mode).qualifies(saved.id) {
            lines.push("Its score stays in the table.".to_owned());
        }
        answers.insert(0, ("CONTINUE IT", Choice::Continue));
    }
    let (_, safe) = answers[0];
    commands.spawn(confirmation(Screen::ReplaceRun, "A RUN IS SAVED", lines, answers, safe));
}

fn handle_input(
    mut commands: Commands,
    actions: Res<Actions>,
    chosen: Chosen<Choice>,
    setup: Res<RunSetup>,
    modes: Res<Modes>,
    mut screen: ResMut<NextState<Screen>>,
) {
    let mut choice = chosen.get();
    if choice.is_none() && actions.has(Action::Back) {
        choice = Some(Choice::Back);
    }
    match choice {
        Some(Choice::Continue) => commands.queue(runs::resume(setup.mode.clone())),
        Some(Choice::Replace) => commands.queue(runs::replace_saved_run),
        Some(Choice::Back) => screen.set(modes.get(&setup.mode).home()),
        None => {}
    }
}
