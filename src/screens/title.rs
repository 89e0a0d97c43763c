//! The title: the logo, what the game is, and the main menu.

use bevy::prelude::*;

use super::settings::ShowsSavedData;
use crate::{
    app::{AppSystems, GameMode, Palette, SpriteId, settings::Settings, state::Screen},
    levels::campaign,
    library::AcceptsPagePaste,
    runs::{self, LatestRun, RunSetup},
    storage::{reload_scores, reload_sets},
    ui::widgets::*,
    view::art,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<TitleMenu>()
        .add_systems(OnEnter(Screen::Title), (reload_scores, reload_sets, spawn).chain())
        .add_systems(
            PreUpdate,
            handle_input.in_set(AppSystems::HandleInput).run_if(in_state(Screen::Title)),
        );
}

/// The entries that other plugins add to the menu, after START and HIGH SCORES.
#[derive(Resource, Default)]
pub struct TitleMenu {
    /// Ways to play.
    pub modes: Vec<(&'static str, TitleChoice)>,
    /// Other screens, which come after those.
    pub screens: Vec<(&'static str, TitleChoice)>,
}

impl TitleMenu {
    /// The menu, for a plugin to add to.
    pub fn of(app: &mut App) -> Mut<'_, Self> {
        app.world_mut().resource_mut()
    }
}

/// What an entry of the menu does.
#[derive(Component, Clone)]
pub enum TitleChoice {
    Continue,
    /// Goes to Paddle Select, for a new run in this mode.
    Start(GameMode),
    /// Shows this mode's table of scores.
    Scores(GameMode),
    Open(Screen),
    Quit,
}

fn spawn(
    mut commands: Commands,
    extra: Res<TitleMenu>,
    settings: Res<Settings>,
    mut latest: LatestRun,
) {
    let mut items = Vec::new();
    if latest.get().is_some() {
        items.push(("CONTINUE", TitleChoice::Continue));
    }
    items.push(("START", TitleChoice::Start(campaign::GAME_MODE)));
    items.push(("HIGH SCORES", TitleChoice::Scores(campaign::GAME_MODE)));
    items.extend_from_slice(&extra.modes);
    items.extend_from_slice(&extra.screens);
    if cfg!(not(target_family = "wasm")) {
        items.push(("QUIT", TitleChoice::Quit));
    }

    let with_keys = if settings.keys.do_arrows_move() {
        "{LEFT}/{RIGHT}, ← → or the mouse move the paddle."
    } else {
        "{LEFT}/{RIGHT} or the mouse move the paddle."
    };
    let move_hints =
        [with_keys, with_keys, "Drag anywhere to move the paddle.", "The stick moves the paddle."];
    let menu_hints = [
        "↑ ↓ CHOOSE · {OK} SELECT · F11 FULL SCREEN",
        "CLICK TO CHOOSE · F11 FULL SCREEN",
        "TAP TO CHOOSE",
        "↑ ↓ CHOOSE · {OK} SELECT",
    ];
    let instructions = children![
        text("Break every brick. Keep the ball in play.", Palette::Silver),
        device_text(move_hints, Palette::Grey),
        hint(
            "{SERVE} serves, {PAUSE} pauses, {MUTE} mutes.",
            "Click to serve, right-click to pause.",
            "Tap to serve."
        ),
    ];
    commands.spawn((
        page(Screen::Title),
        AcceptsPagePaste,
        ShowsSavedData,
        children![
            art::image(SpriteId::Logo),
            (column(2.0), instructions),
            menu(items),
            device_text(menu_hints, Palette::Grey),
        ],
    ));
}

fn handle_input(
    mut commands: Commands,
    chosen: Chosen<TitleChoice>,
    mut screen: ResMut<NextState<Screen>>,
    mut exit: MessageWriter<AppExit>,
) {
    let Some(choice) = chosen.get() else { return };
    match choice {
        TitleChoice::Continue => commands.queue(runs::resume_latest),
        TitleChoice::Start(mode) => {
            commands.insert_resource(RunSetup::new(mode));
            screen.set(Screen::PaddleSelect);
        }
        TitleChoice::Scores(mode) => {
            commands.insert_resource(mode);
            screen.set(Screen::HighScore);
        }
        TitleChoice::Open(next) => screen.set(next),
        TitleChoice::Quit => {
            exit.write(AppExit::Success);
        }
    }
}
