//! Game Over: the run has ended, lost or won.

use bevy::prelude::*;

use crate::{
    app::{AppSystems, Palette, settings::Settings, state::Screen},
    audio::{Sound, SoundEffect},
    input::{Action, Actions},
    rules::court::{Phase, Round, Run},
    runs::{self, CurrentMode, SaveRun},
    storage::{RunId, SavedScores},
    ui::widgets::*,
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        OnEnter(Screen::GameOver),
        verdict.pipe(spawn).in_set(SpawnGameOver).after(SaveRun),
    )
    .add_systems(
        PreUpdate,
        handle_input.in_set(AppSystems::HandleInput).run_if(in_state(Screen::GameOver)),
    );
}

/// Spawns the screen. A mode's system that fills [`GameOverDetails`] runs after this.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SpawnGameOver;

/// An empty, hidden node below the score, which a mode may fill with figures of its own.
#[derive(Component)]
pub struct GameOverDetails;

/// The line that says how the score has placed.
fn verdict(id: Res<RunId>, mode: CurrentMode, scores: Res<SavedScores>) -> String {
    if let Some(words) = mode.get().words().verdict {
        return words.to_owned();
    }
    let table = scores.table(&mode.id);
    match table.place_of(*id) {
        Some(0) => "★ A new best score! ★".to_owned(),
        Some(place) => format!("★ Number {} in the top ten ★", place + 1),
        None if table.qualifies(*id) => "★ In the assisted top ten ★".to_owned(),
        None => "Not in the top ten this time.".to_owned(),
    }
}

fn spawn(
    In(verdict): In<String>,
    mut commands: Commands,
    run: Res<Run>,
    round: Res<Round>,
    mode: CurrentMode,
    settings: Res<Settings>,
    mut sounds: MessageWriter<Sound>,
) {
    let (title, color, sound) = match round.phase {
        Phase::Finished => ("ALL CLEAR!", Palette::Gold, SoundEffect::Victory),
        _ => ("GAME OVER", Palette::Coral, SoundEffect::GameOver),
    };
    let figures = children![
        labelled_value("SCORE", thousands(run.score), Palette::Gold),
        labelled_value("LEVEL", run.level.to_string(), Palette::White),
    ];

    // A click anywhere goes on, unless there is something else to press: a mode's tool, or rewind.
    let mut tools = mode.get().game_over_tools();
    let has_buttons = !tools.is_empty() || settings.rewind;
    if has_buttons {
        // With rewind on, keys keep their bindings from play here, and Enter may be bound.
        let key = if settings.rewind { "{SERVE}" } else { "{OK}" };
        tools.push(Tool::for_action("GO ON", key, Action::Confirm));
    }

    let content = children![
        big_text(title, color, 2.0),
        (column(4.0), figures),
        (GameOverDetails, Node { display: Display::None, ..default() }),
        text(verdict, Palette::Cyan),
        (
            Node { display: display_if(!has_buttons), ..default() },
            hint("{OK} TO GO ON", "CLICK TO GO ON", "TAP TO GO ON")
        ),
        (Node { display: display_if(has_buttons), ..default() }, children![toolbar(&tools)]),
    ];
    let mut screen = commands.spawn((dialog(Screen::GameOver, content), Cooldown::default()));
    if !has_buttons {
        screen.insert(ClickAnywhere);
    }
    sounds.write(sound.into());
}

fn handle_input(mut commands: Commands, actions: Res<Actions>) {
    if actions.has(Action::Confirm) {
        commands.queue(runs::leave_game_over);
    }
}
