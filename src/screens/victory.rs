//! Victory: a level is cleared. It shows that level's figures, or the mode's ending.

use bevy::prelude::*;

use crate::{
    app::{AppSystems, Palette, Phrase, state::Screen},
    input::{Action, Actions},
    phrase,
    rules::court::{Round, Run},
    runs::{self, CurrentMode, Ending},
    ui::widgets::*,
    view::art,
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Victory), spawn.in_set(SpawnVictory)).add_systems(
        PreUpdate,
        handle_input.in_set(AppSystems::HandleInput).run_if(in_state(Screen::Victory)),
    );
}

/// Spawns the screen. A mode's system that fills [`VictoryDetails`] runs after this.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SpawnVictory;

/// An empty, hidden node below a level's figures, which a mode may fill. An ending has none.
#[derive(Component)]
pub struct VictoryDetails;

fn spawn(mut commands: Commands, run: Res<Run>, round: Res<Round>, mode: CurrentMode) {
    let mode = mode.get();
    let mut screen = commands.spawn((page(Screen::Victory), Cooldown::default(), ClickAnywhere));
    match mode.ending(&run, &round) {
        Some(ending) => screen.insert(ending_page(ending, &run, &round)),
        None => {
            let usual = if round.boss.is_some() {
                phrase!("victory-boss")
            } else {
                phrase!("victory-heading")
            };
            let title = mode.victory_title(&run, &round).unwrap_or(usual);
            screen.insert(level_page(title, &run, &round))
        }
    };
}

fn level_page(title: Phrase, run: &Run, round: &Round) -> impl Bundle + use<> {
    let content = children![
        heading(title),
        text(shorten(&round.level_name, 30), Palette::Cyan),
        figures(round.ticks, round.best_combo, run, round),
        (VictoryDetails, Node { display: Display::None, ..default() }),
        hint(phrase!("go-on-hint")),
    ];
    children![(panel(), content)]
}

/// It has the time and the best combo of the whole run.
fn ending_page(ending: Ending, run: &Run, round: &Round) -> impl Bundle + use<> {
    let whole = run.after(round);
    let thanks = text(phrase!("victory-thanks"), Palette::Pink);
    children![
        heading(ending.heading),
        (row(4.0), children_from(ending.pictures.into_iter().map(art::image))),
        text(ending.story, Palette::Silver),
        (
            panel(),
            children![
                figures(whole.earlier_ticks, whole.earlier_best_combo, run, round),
                thanks,
                hint(ending.hint)
            ]
        ),
    ]
}

fn figures(ticks: u32, best_combo: u32, run: &Run, round: &Round) -> impl Bundle + use<> {
    let lines = children![
        labelled_value(phrase!("figure-time"), clock_time(ticks), Palette::White),
        labelled_value(phrase!("figure-combo"), best_combo.into(), Palette::White),
        labelled_value(
            phrase!("figure-bonus"),
            phrase!("victory-bonus", points = round.bonus(run)),
            Palette::Green
        ),
        labelled_value(phrase!("figure-score"), run.score.into(), Palette::Gold),
    ];
    (column(4.0), lines)
}

fn handle_input(mut commands: Commands, actions: Res<Actions>) {
    if actions.has(Action::Confirm) || actions.has(Action::Back) {
        commands.queue(runs::leave_victory);
    }
}
