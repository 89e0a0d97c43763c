//! The latest runs, each with its build.

use bevy::prelude::*;

use super::summary::points_of;
use crate::{
    app::{Palette, Phrase, calendar, state::Screen},
    modes::gauntlet::LEVELS,
    phrase,
    storage::{PastRun, SavedScores},
    ui::widgets::*,
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::History), spawn);
}

fn spawn(mut commands: Commands, scores: Res<SavedScores>) {
    let history = &scores.gauntlet_record().history;
    let content = children![
        heading(phrase!("gauntlet-history")),
        text(phrase!("history-count", count = history.len()), Palette::Silver),
        text_list(children![(column(8.0), children_from(history.iter().map(entry)))]),
        toolbar(vec![Tool::BACK]),
    ];
    commands.spawn(dialog(Screen::History, content));
}

fn entry(run: &PastRun) -> impl Bundle + use<> {
    let (progress, color) = if run.levels_cleared >= LEVELS {
        (phrase!("history-won", cleared = run.levels_cleared), Palette::Gold)
    } else {
        (phrase!("history-cleared", cleared = run.levels_cleared), Palette::White)
    };
    let setting = phrase!(
        "history-setting",
        date = Phrase::Verbatim(calendar::format_day(run.day)),
        tier = run.tier,
        seed = Phrase::verbatim(run.seed),
    );
    let points = points_of(run.score, run.assisted);
    let lines = children![
        text(setting, Palette::Cyan),
        text(phrase!("history-result", progress = progress, points = points), color),
        upgrade_names(&run.upgrades),
    ];
    (column(2.0), lines)
}
