//! The pause menu, over Serve or Play.

use bevy::prelude::*;

use super::widgets::*;
use crate::{
    Frame,
    audio::{Effect, Sound},
    input::{Action, Actions},
    levels::Course,
    rules::{Round, effects::Effects},
    state::{Pause, Screen},
    view::art::Ink,
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Pause::Paused), spawn).add_systems(
        PreUpdate,
        (pause.run_if(in_state(Pause::Running)), answer.run_if(in_state(Pause::Paused)))
            .in_set(Frame::AnswerActions),
    );
}

#[derive(Component, Clone, Copy, PartialEq)]
enum Choice {
    Resume,
    Quit(Screen),
    End,
    Settings,
}

fn spawn(mut commands: Commands, course: Res<Course>, effects: Res<Effects>) {
    let quit = match *course {
        Course::Trial => ("EDITOR", Choice::Quit(Screen::Editor)),
        _ => ("QUIT TO TITLE", Choice::Quit(Screen::Title)),
    };
    commands.spawn(dialog(
        Pause::Paused,
        children![
            heading("PAUSED"),
            menu(vec![
                ("RESUME", Choice::Resume),
                quit,
                ("SETTINGS", Choice::Settings),
                ("END THIS RUN", Choice::End),
            ]),
            super::upgrade::build(&effects, true),
            text("Quitting keeps your run and your score.", Ink::Silver),
            hint("↑ ↓ CHOOSE · {OK} SELECT · {BACK} RESUME", "CLICK TO CHOOSE", "TAP TO CHOOSE"),
        ],
    ));
}

fn toggles(actions: &Actions) -> bool {
    actions.has(Action::Pause) || actions.has(Action::Back)
}

fn pause(
    actions: Res<Actions>,
    mut next: ResMut<NextState<Pause>>,
    mut sounds: MessageWriter<Sound>,
) {
    if toggles(&actions) {
        sounds.write(Effect::Pause.into());
    }
    if toggles(&actions) || actions.has(Action::Interrupt) {
        next.set(Pause::Paused);
    }
}

fn answer(
    mut round: ResMut<Round>,
    actions: Res<Actions>,
    chosen: Chosen<Choice>,
    mut pause: ResMut<NextState<Pause>>,
    mut screen: ResMut<NextState<Screen>>,
) {
    match chosen.get().or(toggles(&actions).then_some(Choice::Resume)) {
        Some(Choice::Resume) if !actions.has(Action::Interrupt) => pause.set(Pause::Running),
        Some(Choice::Quit(next)) => screen.set(next),
        Some(Choice::End) => round.resign(),
        Some(Choice::Settings) => pause.set(Pause::Settings),
        Some(Choice::Resume) | None => {}
    }
}
