//! A trial: the level in the editor, played as a run of which nothing is kept.

use bevy::prelude::*;

use super::session::EditorSession;
use crate::{
    app::{
        AppSystems, GameMode, Notice, Phrase,
        state::{InRun, Pause, Screen},
    },
    input::{Action, Actions},
    phrase,
    rules::court::{LevelStart, Round, Run, Snapshot},
    runs::{self, AddMode, Mode, ModeWords, RunSetup},
    screens::settings::InSettings,
};

const GAME_MODE: GameMode = GameMode::named("trial");

pub fn plugin(app: &mut App) {
    app.add_mode(GAME_MODE.name(), |_| Box::new(Trial)).add_systems(
        PreUpdate,
        leave_on_back
            .after(AppSystems::PressWidgets)
            .before(AppSystems::HandleInput)
            .run_if(resource_equals(GAME_MODE))
            .run_if(in_state(InRun))
            .run_if(not(in_state(InSettings)))
            .run_if(not(in_state(Pause::Help))),
    );
}

/// Starts a trial of the level on show.
pub(super) fn start(session: &EditorSession, commands: &mut Commands, notice: &mut Notice) {
    if session.draft.level().is_empty() {
        return notice.show(phrase!("editor-level-is-empty"));
    }
    commands.insert_resource(RunSetup {
        level: Some(session.level_number()),
        ..RunSetup::new(GAME_MODE)
    });
    commands.queue(runs::begin);
}

struct Trial;

impl Mode for Trial {
    fn build_level(
        &self,
        start: LevelStart,
        world: &mut World,
    ) -> Result<Option<Snapshot>, Phrase> {
        let level = world.resource::<EditorSession>().draft.level();
        Ok(Some(Snapshot::of_level(level, start)))
    }

    fn caption(&self, _: &Run, _: &Round) -> Phrase {
        phrase!("trial-caption")
    }

    fn table_title(&self) -> Phrase {
        phrase!("trial-caption")
    }

    fn home(&self) -> Screen {
        Screen::Editor
    }

    fn is_saved(&self) -> bool {
        false
    }

    fn screen_after_victory(&self, _: &Run) -> Option<Screen> {
        Some(Screen::Editor)
    }

    fn words(&self) -> ModeWords {
        ModeWords {
            quit: phrase!("trial-quit"),
            pause_hint: phrase!("trial-pause-hint"),
            serve_hint: phrase!("trial-serve-hint"),
            verdict: Some(phrase!("trial-verdict")),
        }
    }
}

/// In a trial, Back returns to the editor. It takes the press, so that it does not also pause.
fn leave_on_back(mut commands: Commands, mut actions: ResMut<Actions>) {
    if actions.has(Action::Back) {
        actions.pressed.clear();
        commands.queue(runs::quit);
    }
}
