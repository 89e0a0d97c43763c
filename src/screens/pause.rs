//! The pause menu, over Serve or Play.

use bevy::prelude::*;

use super::widgets::*;
use crate::{
    Frame,
    audio::{Effect, Sound},
    input::{Action, Actions},
    levels::Course,
    rules::effects::Effects,
    state::{Pause, Screen},
    storage::Saves,
    view::art::Ink,
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Pause::Paused), spawn).add_systems(
        PreUpdate,
        (pause.run_if(in_state(Pause::Running)), answer.run_if(in_state(Pause::Paused)))
            .in_set(Frame::AnswerActions),
    );
    app.add_systems(Update, say_what_quitting_does.in_set(Frame::Draw));
}

#[derive(Component, Clone, Copy, PartialEq)]
enum Choice {
    Resume,
    Quit(Screen),
    End,
    Settings,
}

/// The line that says what quitting does.
#[derive(Component)]
struct Outlook;

fn spawn(mut commands: Commands, course: Res<Course>, effects: Res<Effects>) {
    let mut items = vec![("RESUME", Choice::Resume), ("SETTINGS", Choice::Settings)];
    let keys = if *course == Course::Trial {
        items.insert(1, ("EDITOR", Choice::Quit(Screen::Editor)));
        "↑ ↓ CHOOSE · {OK} SELECT · {BACK} EDITOR"
    } else {
        items.insert(1, ("QUIT TO TITLE", Choice::Quit(Screen::Title)));
        items.push(("END THIS RUN", Choice::End));
        "↑ ↓ CHOOSE · {OK} SELECT · {BACK} RESUME"
    };
    commands.spawn(dialog(
        Pause::Paused,
        children![
            heading("PAUSED"),
            menu(items),
            super::upgrade::build(&effects, true),
            (Outlook, text("", Ink::Silver)),
            hint(keys, "CLICK TO CHOOSE", "TAP TO CHOOSE"),
        ],
    ));
}

fn say_what_quitting_does(
    course: Res<Course>,
    saves: Res<Saves>,
    mut line: Single<&mut Text, With<Outlook>>,
) {
    line.set_if_neq(Text::new(match *course {
        Course::Trial => "A trial is not saved.",
        course if saves.is_run_saved(course) => "Quitting keeps your run and your score.",
        _ => "Not saved! Closing now loses this run.",
    }));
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
    actions: Res<Actions>,
    chosen: Chosen<Choice>,
    mut pause: ResMut<NextState<Pause>>,
    mut screen: ResMut<NextState<Screen>>,
) {
    match chosen.get().or(toggles(&actions).then_some(Choice::Resume)) {
        Some(Choice::Resume) if !actions.has(Action::Interrupt) => pause.set(Pause::Running),
        Some(Choice::Quit(next)) => screen.set(next),
        Some(Choice::End) => pause.set(Pause::Ending),
        Some(Choice::Settings) => pause.set(Pause::Settings),
        Some(Choice::Resume) | None => {}
    }
}
