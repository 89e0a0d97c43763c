//! The title: the logo, what the game is, and the main menu.

use bevy::prelude::*;

use super::settings::ShowsSavedData;
use crate::{
    app::{GameMode, Palette, Phrase, SpriteId, settings::Settings, state::Screen},
    levels::campaign,
    library::AcceptsPagePaste,
    phrase,
    runs::{self, LatestRun, RunSetup},
    storage::{reload_scores, reload_sets},
    ui::widgets::*,
    view::art,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<TitleMenu>()
        .add_systems(OnEnter(Screen::Title), (reload_scores, reload_sets, spawn).chain());
}

/// The entries that other plugins add to the menu, after START and HIGH SCORES.
#[derive(Resource, Default)]
pub struct TitleMenu {
    /// Ways to play.
    pub modes: Vec<TitleEntry>,
    /// Other screens, which come after those.
    pub screens: Vec<TitleEntry>,
}

impl TitleMenu {
    /// The menu, for a plugin to add to.
    pub fn of(app: &mut App) -> Mut<'_, Self> {
        app.world_mut().resource_mut()
    }
}

/// An item of the menu.
#[derive(Clone)]
pub struct TitleEntry {
    pub name: Phrase,
    /// One line that says what it is, which shows while it is highlighted.
    pub explanation: Phrase,
    pub choice: TitleChoice,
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
    let entry = |name, explanation, choice| TitleEntry { name, explanation, choice };
    let mut entries = Vec::new();
    if latest.get().is_some() {
        entries.push(entry(
            phrase!("title-continue"),
            phrase!("title-continue.help"),
            TitleChoice::Continue,
        ));
    }
    entries.push(entry(
        phrase!("title-start"),
        phrase!("title-start.help"),
        TitleChoice::Start(campaign::GAME_MODE),
    ));
    entries.push(entry(
        phrase!("title-scores"),
        phrase!("title-scores.help"),
        TitleChoice::Scores(campaign::GAME_MODE),
    ));
    entries.extend_from_slice(&extra.modes);
    entries.extend_from_slice(&extra.screens);
    if cfg!(not(target_family = "wasm")) {
        entries.push(entry(phrase!("title-quit"), phrase!("title-quit.help"), TitleChoice::Quit));
    }
    let item = |entry: TitleEntry| {
        (menu_item(entry.name), Explanation(entry.explanation), entry.choice, observe(choose))
    };

    let how_to_move = if settings.keys.do_arrows_move() {
        phrase!("title-move-with-arrows")
    } else {
        phrase!("title-move")
    };
    let instructions = children![
        text(phrase!("title-goal"), Palette::Silver),
        hint(how_to_move),
        hint(phrase!("title-serve")),
    ];
    // Room for a second line keeps the menu still while the explanations change.
    let room = Responsive(|node, fit| node.min_height = px(if fit.upright { 24 } else { 12 }));
    commands.spawn((
        page(Screen::Title),
        AcceptsPagePaste,
        ShowsSavedData,
        children![
            (art::image(SpriteId::Logo), Node { flex_shrink: 0.0, ..default() }),
            (column(1.0), instructions),
            menu_of(entries.into_iter().map(item).collect()),
            (
                Node { flex_shrink: 0.0, ..row(0.0) },
                room,
                children![explanation_line(Phrase::EMPTY, Palette::Cyan)]
            ),
            hint(phrase!("title-hint")),
        ],
    ));
}

fn choose(
    activate: On<Activate>,
    mut commands: Commands,
    choices: Query<&TitleChoice>,
    mut screen: ResMut<NextState<Screen>>,
    mut exit: MessageWriter<AppExit>,
) {
    let Ok(choice) = choices.get(activate.entity).cloned() else { return };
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
