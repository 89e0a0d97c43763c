//! Asks before a new run replaces a saved one.

use bevy::prelude::*;

use super::{end_run::standing, widgets::*};
use crate::{
    Frame,
    input::{Action, Actions},
    runs::{self, Plan},
    state::Screen,
    storage::Saves,
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::ReplaceRun), spawn.after(Saves::refresh)).add_systems(
        PreUpdate,
        answer.in_set(Frame::AnswerActions).run_if(in_state(Screen::ReplaceRun)),
    );
}

#[derive(Component, Clone, Copy, PartialEq)]
enum Choice {
    Continue,
    Replace,
    Back,
}

fn spawn(mut commands: Commands, plan: Res<Plan>, mut saves: ResMut<Saves>) {
    let mut lines = Vec::new();
    let mut answers = vec![("BACK", Choice::Back), ("START A NEW RUN", Choice::Replace)];
    if let Some((id, run)) = saves.run_of(plan.course).map(|saved| (saved.id, saved.court.run)) {
        lines.push(standing(&run));
        lines.push("A new run replaces it.".to_owned());
        if saves.scores(plan.course).qualifies(id) {
            lines.push("Its score stays in the table.".to_owned());
        }
        answers.insert(0, ("CONTINUE IT", Choice::Continue));
    }
    let safe = answers[0].1;
    commands.spawn(question(Screen::ReplaceRun, "A RUN IS SAVED", lines, answers, safe));
}

fn answer(
    mut commands: Commands,
    actions: Res<Actions>,
    chosen: Chosen<Choice>,
    plan: Res<Plan>,
    mut screen: ResMut<NextState<Screen>>,
) {
    match chosen.get().or(actions.has(Action::Back).then_some(Choice::Back)) {
        Some(Choice::Continue) => commands.queue(runs::resume(plan.course)),
        Some(Choice::Replace) => commands.queue(runs::replace),
        Some(Choice::Back) => screen.set(super::way_out_of(plan.course)),
        None => {}
    }
}
