//! Asks before a set is deleted.

use bevy::prelude::*;

use super::{level_set::OpenSet, widgets::*};
use crate::{
    Frame,
    input::{Action, Actions},
    levels::Course,
    state::Screen,
    storage::Saves,
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::DeleteSet), spawn).add_systems(
        PreUpdate,
        answer.in_set(Frame::AnswerActions).run_if(in_state(Screen::DeleteSet)),
    );
}

#[derive(Component, Clone, Copy, PartialEq)]
enum Choice {
    Keep,
    Delete,
}

fn spawn(mut commands: Commands, set: Res<OpenSet>, mut saves: ResMut<Saves>) {
    let mut lines = vec![format!("“{}”", clip(&set.card.name, 24))];
    if saves.run_of(set.card.course).is_some() {
        lines.push("Its saved run goes with it.".to_owned());
    }
    lines.push("This cannot be undone.".to_owned());
    let answers = vec![("KEEP IT", Choice::Keep), ("DELETE IT", Choice::Delete)];
    commands.spawn(question(Screen::DeleteSet, "DELETE THIS SET?", lines, answers, Choice::Keep));
}

fn answer(
    actions: Res<Actions>,
    chosen: Chosen<Choice>,
    set: Res<OpenSet>,
    mut saves: ResMut<Saves>,
    mut screen: ResMut<NextState<Screen>>,
) {
    match (chosen.get().or(actions.has(Action::Back).then_some(Choice::Keep)), set.card.course) {
        (Some(Choice::Delete), Course::Set(id)) => {
            saves.delete_set(id);
            screen.set(Screen::Levels);
        }
        (Some(_), _) => screen.set(Screen::LevelSet),
        (None, _) => {}
    }
}
