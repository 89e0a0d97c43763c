//! The pause menu, over Serve or Play.

use bevy::prelude::*;

use crate::{
    app::{AppSystems, Palette, Phrase, state::Pause},
    audio::{Sound, SoundEffect},
    input::{Action, Actions},
    phrase,
    rules::powers::Upgrades,
    runs::{self, CurrentMode},
    storage::SaveStatus,
    ui::widgets::*,
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Pause::Paused), spawn).add_systems(
        PreUpdate,
        (
            pause_on_request.run_if(in_state(Pause::Running)),
            handle_input.run_if(in_state(Pause::Paused)),
        )
            .in_set(AppSystems::HandleInput),
    );
    app.add_systems(
        Update,
        update_quit_note.in_set(AppSystems::Draw).run_if(in_state(Pause::Paused)),
    );
}

/// An item of the pause menu.
#[derive(Component, Clone, Copy, PartialEq)]
enum Choice {
    Resume,
    Quit,
    End,
    Settings,
    Help,
}

/// The line that says what quitting does.
#[derive(Component)]
struct QuitNote;

fn spawn(mut commands: Commands, mode: CurrentMode, upgrades: Res<Upgrades>) {
    let mode = mode.get();
    let words = mode.words();
    let mut items = vec![
        (phrase!("pause-resume"), Choice::Resume),
        (words.quit, Choice::Quit),
        (phrase!("title-settings"), Choice::Settings),
        (phrase!("title-help"), Choice::Help),
    ];
    // Quitting already ends a run that is not saved.
    if mode.is_saved() {
        items.push((phrase!("pause-end"), Choice::End));
    }
    commands.spawn(dialog(
        Pause::Paused,
        children![
            heading(phrase!("pause-heading")),
            menu(items, choose),
            upgrade_explanations(&upgrades),
            (QuitNote, Announced::default(), text(Phrase::EMPTY, Palette::Silver)),
            hint(words.pause_hint),
        ],
    ));
}

/// Runs in each frame, because saving can start to work again while the menu is open.
fn update_quit_note(
    mode: CurrentMode,
    status: SaveStatus,
    mut note: Single<&mut Localized, With<QuitNote>>,
) {
    let words = if !mode.get().is_saved() {
        phrase!("pause-note-trial")
    } else if status.is_run_saved(&mode.id) {
        phrase!("pause-note-saved")
    } else {
        phrase!("pause-note-unsaved")
    };
    note.set_if_neq(Localized(words));
}

/// Whether the player pressed something that both pauses and resumes.
fn is_toggle_pressed(actions: &Actions) -> bool {
    actions.has(Action::Pause) || actions.has(Action::Back)
}

/// Pauses when the player asks. An interruption pauses too, without the sound.
fn pause_on_request(
    actions: Res<Actions>,
    mut next: ResMut<NextState<Pause>>,
    mut sounds: MessageWriter<Sound>,
) {
    if is_toggle_pressed(&actions) {
        sounds.write(SoundEffect::Pause.into());
    }
    if is_toggle_pressed(&actions) || actions.has(Action::Interrupt) {
        next.set(Pause::Paused);
    }
}

fn choose(
    activate: On<Activate>,
    mut commands: Commands,
    choices: Query<&Choice>,
    actions: Res<Actions>,
    mut pause: ResMut<NextState<Pause>>,
) {
    let Ok(choice) = choices.get(activate.entity) else { return };
    match choice {
        // The press that takes the focus away must not also resume.
        Choice::Resume if actions.has(Action::Interrupt) => {}
        Choice::Resume => pause.set(Pause::Running),
        Choice::Quit => commands.queue(runs::quit),
        Choice::End => pause.set(Pause::Ending),
        Choice::Settings => pause.set(Pause::Settings),
        Choice::Help => pause.set(Pause::Help),
    }
}

fn handle_input(actions: Res<Actions>, mut pause: ResMut<NextState<Pause>>) {
    if is_toggle_pressed(&actions) && !actions.has(Action::Interrupt) {
        pause.set(Pause::Running);
    }
}
