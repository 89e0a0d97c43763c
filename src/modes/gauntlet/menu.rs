//! The gauntlet's menu.

use bevy::prelude::*;

use super::{GAME_MODE, daily_mode, daily_run, day_of, new_run, run_of_seed, seeds};
use crate::{
    app::{
        AppSystems, GameMode, Notice, Palette,
        calendar::{self, Calendar},
        state::Screen,
    },
    input::{Action, Actions},
    library::AcceptsPagePaste,
    runs,
    screens::{
        settings::ShowsSavedData,
        text_entry::{TextRequest, ask_for_text},
    },
    storage::{SavedRuns, SavedScores, ScoreTable, reload_scores},
    ui::widgets::*,
};

const EXPLANATION: [&str; 2] =
    ["Eight levels, and an upgrade after each.", "The daily run is the same for everyone."];
/// The best scores of this many days are shown under the menu.
const DAYS_SHOWN: usize = 3;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Gauntlet), (reload_scores, spawn).chain()).add_systems(
        PreUpdate,
        handle_input.in_set(AppSystems::HandleInput).run_if(in_state(Screen::Gauntlet)),
    );
}

#[derive(Component, Clone)]
enum Choice {
    Continue(GameMode),
    NewRun,
    DailyRun,
    EnterSeed,
    Scores,
    DailyScores,
}

fn spawn(mut commands: Commands, scores: Res<SavedScores>, mut runs: ResMut<SavedRuns>) {
    let mut items = Vec::new();
    if runs.get(&GAME_MODE).is_some() {
        items.push(("CONTINUE", Choice::Continue(GAME_MODE)));
    }
    // It need not be today's: a run that was begun before midnight can still be finished.
    let last_daily = runs.modes_by_recency(&scores).into_iter().find(|mode| day_of(mode).is_some());
    if let Some(mode) = last_daily
        && runs.get(&mode).is_some()
    {
        items.push(("CONTINUE DAILY", Choice::Continue(mode)));
    }
    items.extend([
        ("NEW RUN", Choice::NewRun),
        ("DAILY RUN", Choice::DailyRun),
        ("ENTER A SEED", Choice::EnterSeed),
        ("TOP TEN", Choice::Scores),
        ("DAILY TOP TEN", Choice::DailyScores),
    ]);

    let latest_first = scores.tables().iter().rev();
    let days: Vec<_> = latest_first
        .filter_map(|(mode, table)| best_of_day(mode, table))
        .take(DAYS_SHOWN)
        .collect();
    let content = children![
        heading("GAUNTLET"),
        (column(2.0), children_from(EXPLANATION.map(|line| text(line, Palette::Silver)))),
        menu(items),
        (column(2.0), children_from(days)),
        toolbar(&[Tool::for_action("BACK", "{BACK}", Action::Back)]),
    ];
    commands.spawn((dialog(Screen::Gauntlet, content), AcceptsPagePaste, ShowsSavedData));
}

/// A line with a day's date and best score, or `None` if this is not a day's table or is empty.
fn best_of_day(mode: &GameMode, table: &ScoreTable) -> Option<impl Bundle + use<>> {
    let date = calendar::format_day(day_of(mode)?);
    let best = *table.top_ten().first()?;
    let assisted_mark = if best.assisted { "+" } else { "" };
    Some(labelled_value(&date, thousands(best.score) + assisted_mark, Palette::Gold))
}

fn handle_input(
    mut commands: Commands,
    actions: Res<Actions>,
    chosen: Chosen<Choice>,
    calendar: Res<Calendar>,
    mut screen: ResMut<NextState<Screen>>,
) {
    match chosen.get() {
        Some(Choice::Continue(mode)) => commands.queue(runs::resume(mode)),
        Some(Choice::NewRun) => {
            commands.insert_resource(new_run(None));
            screen.set(Screen::PaddleSelect);
        }
        Some(Choice::DailyRun) => {
            commands.insert_resource(daily_run(&calendar));
            screen.set(Screen::PaddleSelect);
        }
        Some(Choice::EnterSeed) => {
            let request = TextRequest {
                title: "SEED",
                text: String::new(),
                return_to: Screen::Gauntlet,
                on_done: use_typed_seed,
            };
            ask_for_text(request, &mut commands);
        }
        Some(Choice::Scores) => {
            commands.insert_resource(GAME_MODE);
            screen.set(Screen::HighScore);
        }
        Some(Choice::DailyScores) => {
            commands.insert_resource(daily_mode(calendar.today()));
            screen.set(Screen::HighScore);
        }
        None if actions.has(Action::Back) => screen.set(Screen::Title),
        None => {}
    }
}

fn use_typed_seed(world: &mut World, typed: String) {
    match seeds::parse(&typed) {
        Ok(seed) => {
            world.insert_resource(run_of_seed(seed, world.resource()));
            world.resource_mut::<NextState<Screen>>().set(Screen::PaddleSelect);
        }
        Err(error) => world.resource_mut::<Notice>().show(error),
    }
}
