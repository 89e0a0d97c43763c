//! Victory: a level is cleared. It shows that level's figures, or the mode's ending.

use bevy::prelude::*;

use crate::{
    app::{AppSystems, Palette, SpriteId, state::Screen},
    input::{Action, Actions},
    rules::court::{Round, Run},
    runs::{self, CurrentMode, Ending},
    ui::widgets::*,
    view::art,
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Victory), spawn).add_systems(
        PreUpdate,
        handle_input.in_set(AppSystems::HandleInput).run_if(in_state(Screen::Victory)),
    );
}

fn spawn(mut commands: Commands, run: Res<Run>, round: Res<Round>, mode: CurrentMode) {
    let mode = mode.get();
    let mut screen = commands.spawn((page(Screen::Victory), Cooldown::default(), ClickAnywhere));
    match mode.ending(&run) {
        Some(ending) => screen.insert(ending_page(ending, &run, &round)),
        None => {
            let title = mode.victory_title(&run).unwrap_or("LEVEL CLEAR!".to_owned());
            screen.insert(level_page(title, &run, &round))
        }
    };
}

fn level_page(title: String, run: &Run, round: &Round) -> impl Bundle + use<> {
    let content = children![
        heading(title),
        text(shorten(&round.level_name, 30), Palette::Cyan),
        figures(round.ticks, round.best_combo, run, round),
        hint("{OK} TO GO ON", "CLICK TO GO ON", "TAP TO GO ON"),
    ];
    children![(panel(), content)]
}

/// It has the time and the best combo of the whole run.
fn ending_page(ending: Ending, run: &Run, round: &Round) -> impl Bundle + use<> {
    let whole = run.after(round);
    let story = ending.story.iter().map(|&line| text(line, Palette::Silver));
    let [keys, mouse, touch] =
        ["{OK}", "CLICK", "TAP"].map(|press| format!("{press} FOR {}", ending.next));
    children![
        art::image(SpriteId::Logo),
        heading(ending.heading),
        (column(2.0), children_from(story.collect::<Vec<_>>())),
        (panel(), children![figures(whole.earlier_ticks, whole.earlier_best_combo, run, round)]),
        text("Thank you for playing.", Palette::Pink),
        hint(&keys, &mouse, &touch),
    ]
}

fn figures(ticks: u32, best_combo: u32, run: &Run, round: &Round) -> impl Bundle + use<> {
    let lines = children![
        labelled_value("TIME", clock_time(ticks), Palette::White),
        labelled_value("BEST COMBO", best_combo.to_string(), Palette::White),
        labelled_value("BONUS", format!("+{}", thousands(round.bonus().into())), Palette::Green),
        labelled_value("SCORE", thousands(run.score), Palette::Gold),
    ];
    (column(4.0), lines)
}

fn handle_input(mut commands: Commands, actions: Res<Actions>) {
    if actions.has(Action::Confirm) {
        commands.queue(runs::leave_victory);
    }
}
