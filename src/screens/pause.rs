//! The pause menu, over Serve or Play.

use bevy::prelude::*;

use crate::{
    app::{AppSystems, Palette, state::Pause},
    audio::{Sound, SoundEffect},
    input::{Action, Actions},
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
}

/// The line that says what quitting does.
#[derive(Component)]
struct QuitNote;

fn spawn(mut commands: Commands, mode: CurrentMode, upgrades: Res<Upgrades>) {
    let mode = mode.get();
    let words = mode.words();
    let mut items = vec![
        ("RESUME", Choice::Resume),
        (words.quit, Choice::Quit),
        ("SETTINGS", Choice::Settings),
    ];
    // Quitting already ends a run that is not saved.
    if mode.is_saved() {
        items.push(("END THIS RUN", Choice::End));
    }
    let keys = format!("↑ ↓ CHOOSE · {{OK}} SELECT · {{BACK}} {}", words.back_in_pause);
    commands.spawn(dialog(
        Pause::Paused,
        children![
            heading("PAUSED"),
            menu(items),
            upgrade_explanations(&upgrades),
            (QuitNote, text("", Palette::Silver)),
            hint(&keys, "CLICK TO CHOOSE", "TAP TO CHOOSE"),
        ],
    ));
}

/// Runs in each frame, because saving can start to work again while the menu is open.
fn update_quit_note(
    mode: CurrentMode,
    status: SaveStatus,
    mut note: Single<&mut Text, With<QuitNote>>,
) {
    let words = if !mode.get().is_saved() {
        "A trial is not saved."
    } else if status.is_run_saved(&mode.id) {
        "Quitting keeps your run and your score."
    } else {
        "Not saved! Closing now loses this run."
    };
    note.set_if_neq(Text::new(words));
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

fn handle_input(
    mut commands: Commands,
    actions: Res<Actions>,
    chosen: Chosen<Choice>,
    mut pause: ResMut<NextState<Pause>>,
) {
    let mut choice = chosen.get();
    if choice.is_none() && is_toggle_pressed(&actions) {
        choice = Some(Choice::Resume);
    }
    match choice {
        // The click that takes the focus away must not also resume.
        Some(Choice::Resume) if !actions.has(Action::Interrupt) => pause.set(Pause::Running),
        Some(Choice::Quit) => commands.queue(runs::quit),
        Some(Choice::End) => pause.set(Pause::Ending),
        Some(Choice::Settings) => pause.set(Pause::Settings),
        Some(Choice::Resume) | None => {}
    }
}
