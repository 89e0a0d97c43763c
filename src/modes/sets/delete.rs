//! Asks before a set is deleted.

use bevy::prelude::*;

use super::details::OpenSet;
use crate::{
    app::{AppSystems, state::Screen},
    input::{Action, Actions},
    library::SetWriter,
    storage::SavedRuns,
    ui::widgets::{Chosen, confirmation, shorten},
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
    let mut lines = vec![format!("“{}”", shorten(&set.info.name, 24))];
    if runs.get(&set.info.id.game_mode()).is_some() {
        lines.push("Its saved run goes with it.".to_owned());
    }
    lines.push("This cannot be undone.".to_owned());
    let answers = vec![("KEEP IT", Choice::Keep), ("DELETE IT", Choice::Delete)];
    commands.spawn(confirmation(
        Screen::DeleteSet,
        "DELETE THIS SET?",
        lines,
        answers,
        Choice::Keep,
    ));
}

fn handle_input(
    actions: Res<Actions>,
    chosen: Chosen<Choice>,
    set: Res<OpenSet>,
    mut writer: SetWriter,
    mut screen: ResMut<NextState<Screen>>,
) {
    let mut choice = chosen.get();
    if choice.is_none() && actions.has(Action::Back) {
        choice = Some(Choice::Keep);
    }
    match choice {
        Some(Choice::Delete) => {
            writer.delete(set.info.id);
            screen.set(Screen::Levels);
        }
        Some(Choice::Keep) => screen.set(Screen::LevelSet),
        None => {}
    }
}
