//! The gauntlet's menu.

use bevy::prelude::*;

use crate::{
    app::{
        AppSystems, GameMode, Palette, Phrase,
        calendar::{self, Calendar},
        state::Screen,
    },
    input::{Action, Actions},
    library::AcceptsPagePaste,
    modes::gauntlet::{
        Challenge, GAME_MODE, daily_mode, daily_run, day_of, new_run, record::streak,
        run_of_challenge,
    },
    phrase, runs,
    screens::{
        settings::ShowsSavedData,
        text_entry::{TextRequest, ask_for_text},
    },
    storage::{SavedRuns, SavedScores, ScoreTable, reload_scores},
    ui::widgets::*,
};

/// The best scores of this many days are shown under the menu.
const DAYS_SHOWN: usize = 2;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Gauntlet), (reload_scores, spawn).chain()).add_systems(
        PreUpdate,
        handle_input.in_set(AppSystems::HandleInput).run_if(in_state(Screen::Gauntlet)),
    );
}

/// An item of the menu.
#[derive(Component, Clone)]
enum Choice {
    Continue(GameMode),
    NewRun,
    DailyRun,
    EnterSeed,
    Scores,
    DailyScores,
    Open(Screen),
}

fn spawn(
    mut commands: Commands,
    scores: Res<SavedScores>,
    calendar: Res<Calendar>,
    mut runs: ResMut<SavedRuns>,
) {
    let mut items = Vec::new();
    if runs.get(&GAME_MODE).is_some() {
        items.push((phrase!("title-continue"), Choice::Continue(GAME_MODE)));
    }
    // It need not be today's: a run that was begun before midnight can still be finished.
    let last_daily = runs.modes_by_recency(&scores).into_iter().find(|mode| day_of(mode).is_some());
    if let Some(mode) = last_daily
        && runs.get(&mode).is_some()
    {
        items.push((phrase!("gauntlet-continue-daily"), Choice::Continue(mode)));
    }
    items.extend([
        (phrase!("gauntlet-new"), Choice::NewRun),
        (phrase!("gauntlet-daily"), Choice::DailyRun),
        (phrase!("gauntlet-enter-seed"), Choice::EnterSeed),
        (phrase!("top-ten"), Choice::Scores),
        (phrase!("gauntlet-daily-top-ten"), Choice::DailyScores),
        (phrase!("gauntlet-collection"), Choice::Open(Screen::Collection)),
        (phrase!("gauntlet-history"), Choice::Open(Screen::History)),
    ]);

    let latest_first = scores.tables().iter().rev();
    let days: Vec<_> = latest_first
        .filter_map(|(mode, table)| best_of_day(mode, table))
        .take(DAYS_SHOWN)
        .collect();
    let content = children![
        heading(phrase!("title-gauntlet")),
        paragraph(phrase!("gauntlet-explanation")),
        menu(items, choose),
        (column(2.0), children_from(days)),
        text(phrase!("gauntlet-streak", days = streak(&scores, calendar.today())), Palette::Cyan),
        toolbar(vec![Tool::BACK]),
    ];
    commands.spawn((dialog(Screen::Gauntlet, content), AcceptsPagePaste, ShowsSavedData));
}

/// A line with a day's date and best score, or `None` if this is not a day's table or is empty.
fn best_of_day(mode: &GameMode, table: &ScoreTable) -> Option<impl Bundle + use<>> {
    let date = calendar::format_day(day_of(mode)?);
    let best = *table.top_ten().first()?;
    let score = if best.assisted {
        phrase!("gauntlet-assisted-score", score = best.score)
    } else {
        best.score.into()
    };
    Some(labelled_value(Phrase::Verbatim(date), score, Palette::Gold))
}

fn choose(
    activate: On<Activate>,
    mut commands: Commands,
    choices: Query<&Choice>,
    calendar: Res<Calendar>,
    scores: Res<SavedScores>,
    mut screen: ResMut<NextState<Screen>>,
) {
    let Ok(choice) = choices.get(activate.entity).cloned() else { return };
    match choice {
        Choice::Continue(mode) => commands.queue(runs::resume(mode)),
        Choice::NewRun => {
            commands.insert_resource(new_run(None));
            screen.set(first_screen(&scores));
        }
        Choice::DailyRun => {
            commands.insert_resource(daily_run(&calendar));
            screen.set(Screen::PaddleSelect);
        }
        Choice::EnterSeed => {
            let request = TextRequest {
                is_for_digits: true,
                tidy: |text| Challenge::from_pasted(text).map(|challenge| challenge.to_string()),
                ..TextRequest::new(phrase!("figure-seed"), Screen::Gauntlet, use_typed_seed)
            };
            ask_for_text(request, &mut commands);
        }
        Choice::Open(next) => screen.set(next),
        Choice::Scores => {
            commands.insert_resource(GAME_MODE);
            screen.set(Screen::HighScore);
        }
        Choice::DailyScores => {
            commands.insert_resource(daily_mode(calendar.today()));
            screen.set(Screen::HighScore);
        }
    }
}

/// A new run begins with the choice of a tier, once there is one to make.
fn first_screen(scores: &SavedScores) -> Screen {
    if scores.gauntlet_record().tiers_won > 0 { Screen::Tiers } else { Screen::PaddleSelect }
}

fn handle_input(actions: Res<Actions>, mut screen: ResMut<NextState<Screen>>) {
    if actions.has(Action::Back) {
        screen.set(Screen::Title);
    }
}

fn use_typed_seed(world: &mut World, typed: String) -> Result<(), Phrase> {
    let challenge = Challenge::parse(&typed)?;
    let setup = run_of_challenge(challenge, world.resource());
    let has_tier = challenge.tier.is_some() || setup.mode != GAME_MODE;
    let next = if has_tier { Screen::PaddleSelect } else { first_screen(world.resource()) };
    world.insert_resource(setup);
    world.resource_mut::<NextState<Screen>>().set(next);
    Ok(())
}
