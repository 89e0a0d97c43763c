//! After a win, the choice to finish or to go on without end.

use bevy::prelude::*;

use crate::{app::state::Screen, input::NeedsFreshPress, phrase, runs, ui::widgets::*};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Onward), spawn);
}

/// An item of the menu.
#[derive(Component, Clone, Copy)]
enum Choice {
    GoOn,
    Finish,
}

fn spawn(mut commands: Commands) {
    let items =
        vec![(phrase!("onward-go-on"), Choice::GoOn), (phrase!("onward-finish"), Choice::Finish)];
    let content = children![
        heading(phrase!("onward-heading")),
        paragraph(phrase!("onward-explanation")),
        menu(items, choose),
    ];
    commands.spawn((dialog(Screen::Onward, content), NeedsFreshPress, Cooldown::default()));
}

fn choose(
    activate: On<Activate>,
    mut commands: Commands,
    choices: Query<&Choice>,
    cooldown: Single<&Cooldown>,
) {
    match choices.get(activate.entity) {
        Ok(Choice::GoOn) if cooldown.is_over() => commands.queue(runs::start_next_level),
        Ok(Choice::Finish) if cooldown.is_over() => commands.queue(runs::finish),
        _ => {}
    }
}
