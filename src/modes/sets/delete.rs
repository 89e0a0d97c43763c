//! Asks before a set is deleted.

use bevy::prelude::*;

use super::details::OpenSet;
use crate::{
    app::{AppSystems, state::Screen},
    input::{Action, Actions},
    library::SetWriter,
    phrase,
    storage::SavedRuns,
    ui::widgets::{Activate, confirmation, shorten},
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::DeleteSet), spawn).add_systems(
        PreUpdate,
        handle_input.in_set(AppSystems::HandleInput).run_if(in_state(Screen::DeleteSet)),
    );
}

/// An answer to the question.
#[derive(Component, Clone, Copy, PartialEq)]
enum Choice {
    Keep,
    Delete,
}

fn spawn(mut commands: Commands, set: Res<OpenSet>, mut runs: ResMut<SavedRuns>) {
    let mut lines = vec![phrase!("quoted", text = shorten(&set.info.name, 24))];
    if runs.get(&set.info.id.game_mode()).is_some() {
        lines.push(phrase!("delete-set-run-goes"));
    }
    lines.push(phrase!("delete-set-warning"));
    let answers = vec![
        (phrase!("delete-set-keep"), Choice::Keep),
        (phrase!("delete-set-delete"), Choice::Delete),
    ];
    let question = phrase!("delete-set-question");
    commands.spawn(confirmation(Screen::DeleteSet, question, lines, answers, Choice::Keep, choose));
}

fn choose(
    activate: On<Activate>,
    choices: Query<&Choice>,
    set: Res<OpenSet>,
    mut writer: SetWriter,
    mut screen: ResMut<NextState<Screen>>,
) {
    let Ok(choice) = choices.get(activate.entity) else { return };
    match choice {
        Choice::Delete => {
            writer.delete(set.info.id);
            screen.set(Screen::Levels);
        }
        Choice::Keep => screen.set(Screen::LevelSet),
    }
}

fn handle_input(actions: Res<Actions>, mut screen: ResMut<NextState<Screen>>) {
    if actions.has(Action::Back) {
        screen.set(Screen::LevelSet);
    }
}
