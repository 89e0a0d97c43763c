//! Game Over: the run has ended, lost or won.

use bevy::prelude::*;

use super::rewind::rewind_hint;
use crate::{
    app::{AppSystems, Palette, Phrase, settings::Settings, state::Screen},
    audio::{Sound, SoundEffect},
    input::{Action, Actions},
    phrase,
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
fn verdict(id: Res<RunId>, mode: CurrentMode, scores: Res<SavedScores>) -> Phrase {
    if let Some(words) = mode.get().words().verdict {
        return words;
    }
    let table = scores.table(&mode.id);
    match table.place_of(*id) {
        Some(0) => phrase!("verdict-best"),
        Some(place) => phrase!("verdict-place", place = place + 1),
        None if table.qualifies(*id) => phrase!("verdict-assisted"),
        None => phrase!("verdict-none"),
    }
}

fn spawn(
    In(verdict): In<Phrase>,
    mut commands: Commands,
    run: Res<Run>,
    round: Res<Round>,
    mode: CurrentMode,
    settings: Res<Settings>,
    mut sounds: MessageWriter<Sound>,
) {
    let (title, color, sound) = match round.phase {
        Phase::Finished => (phrase!("game-over-won"), Palette::Gold, SoundEffect::Victory),
        _ => (phrase!("game-over-lost"), Palette::Coral, SoundEffect::GameOver),
    };
    let (stage, value) = match round.boss {
        Some(boss) => (phrase!("hud-boss"), boss.extra().name()),
        None => (phrase!("figure-level"), run.level.into()),
    };
    let figures = children![
        labelled_value(phrase!("figure-score"), run.score.into(), Palette::Gold),
        labelled_value(stage, value, Palette::White),
    ];

    // A click anywhere goes on, unless there is something else to press: a mode's tool, or rewind.
    let tools = mode.get().game_over_tools();
    let has_buttons = !tools.is_empty() || settings.rewind;
    // With rewind on, keys keep their bindings from play here, and Enter may be bound.
    let key = if settings.rewind { phrase!("shortcut-serve") } else { phrase!("shortcut-ok") };
    let go_on = Tool::for_action(phrase!("game-over-go-on"), key, Action::Confirm);
    let is_go_on = |tool: &Tool| FocusFirst(tool.action == Action::Confirm);
    let buttons = tools.into_iter().chain([go_on]).map(|tool| (is_go_on(&tool), tool_button(tool)));

    let content = children![
        big_text(title, color, 2.0),
        (column(4.0), figures),
        (GameOverDetails, Node { display: Display::None, ..default() }),
        text(verdict, Palette::Cyan),
        rewind_hint(),
        (Node { display: display_if(!has_buttons), ..default() }, hint(phrase!("go-on-hint"))),
        (Node { display: display_if(has_buttons), ..row(2.0) }, children_from(buttons)),
    ];
    let mut screen = commands.spawn((dialog(Screen::GameOver, content), Cooldown::default()));
    if !has_buttons {
        screen.insert(ClickAnywhere);
    }
    sounds.write(sound.into());
}

fn handle_input(mut commands: Commands, actions: Res<Actions>) {
    if actions.has(Action::Confirm) || actions.has(Action::Back) {
        commands.queue(runs::leave_game_over);
    }
}
