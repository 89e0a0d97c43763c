//! What a gauntlet adds to Game Over: its figures and upgrades, to see and to copy.

use bevy::prelude::*;

use super::{LEVELS, day_of, is_gauntlet};
use crate::{
    app::{
        AppSystems, Catalogue, GameMode, Palette, Phrase, calendar, exchange::PlatformRequest,
        layout::Shape, state::Screen,
    },
    input::Actions,
    phrase,
    rules::{
        court::{Phase, Round, Run, reshape::ShapesPlayed},
        powers::Upgrades,
    },
    screens::game_over::{GameOverDetails, SpawnGameOver},
    ui::widgets::*,
};

pub const COPY: Tool = Tool::for_letter(phrase!("gauntlet-copy"), 'C', GamepadButton::North);

pub fn plugin(app: &mut App) {
    app.add_systems(
        OnEnter(Screen::GameOver),
        add_details.after(SpawnGameOver).run_if(is_gauntlet),
    )
    .add_systems(
        PreUpdate,
        copy_summary
            .in_set(AppSystems::HandleInput)
            .run_if(in_state(Screen::GameOver))
            .run_if(is_gauntlet),
    );
}

fn add_details(
    mut commands: Commands,
    run: Res<Run>,
    round: Res<Round>,
    upgrades: Res<Upgrades>,
    details: Single<Entity, With<GameOverDetails>>,
) {
    let whole = run.after(&round);
    let court_label = match only_shape(&run) {
        Some(Shape::Wide) => phrase!("figure-court.wide"),
        Some(Shape::Tall) => phrase!("figure-court.tall"),
        None => phrase!("figure-court.both"),
    };
    let lines = children![
        labelled_value(phrase!("figure-time"), clock_time(whole.earlier_ticks), Palette::White),
        labelled_value(phrase!("figure-combo"), whole.earlier_best_combo.into(), Palette::White),
        labelled_value(phrase!("figure-seed"), Phrase::verbatim(run.seed), Palette::White),
        labelled_value(phrase!("figure-court"), court_label, Palette::White),
        upgrade_names(&upgrades),
    ];
    commands.entity(*details).insert((Node { min_height: px(0), ..column(4.0) }, lines));
}

fn copy_summary(
    actions: Res<Actions>,
    mode: Res<GameMode>,
    run: Res<Run>,
    round: Res<Round>,
    upgrades: Res<Upgrades>,
    catalogue: Res<Catalogue>,
    mut requests: MessageWriter<PlatformRequest>,
) {
    if !actions.has(COPY.action) {
        return;
    }
    let title = match day_of(&mode) {
        Some(day) => phrase!("summary-daily", date = Phrase::Verbatim(calendar::format_day(day))),
        None => phrase!("summary-gauntlet"),
    };
    let points = if run.assisted {
        phrase!("summary-assisted-points", score = run.score)
    } else {
        phrase!("summary-points", score = run.score)
    };
    let levels_cleared = if round.phase == Phase::Finished { run.level } else { run.level - 1 };
    let whole = run.after(&round);
    let labels = upgrades.held().map(|upgrade| upgrade_label(upgrade, upgrades.stacks(upgrade)));
    let held = labels.reduce(|list, label| phrase!("list-and-item", list = list, item = label));
    let summary = phrase!(
        "summary",
        title = title,
        points = points,
        cleared = levels_cleared,
        levels = LEVELS,
        time = clock_time(whole.earlier_ticks),
        combo = whole.earlier_best_combo,
        upgrades = held.unwrap_or(phrase!("summary-no-upgrades")),
        court = match only_shape(&run) {
            Some(Shape::Wide) => phrase!("summary-wide"),
            Some(Shape::Tall) => phrase!("summary-tall"),
            None => phrase!("summary-both"),
        },
        seed = Phrase::verbatim(run.seed),
    );
    requests.write(PlatformRequest::CopyRunSummary {
        summary: catalogue.say(&summary),
        seed: run.seed,
    });
}

/// The shape of court that the run was played on, or `None` if it was played on both.
fn only_shape(run: &Run) -> Option<Shape> {
    match run.shapes_played {
        ShapesPlayed { wide: true, tall: true } => None,
        ShapesPlayed { tall: true, .. } => Some(Shape::Tall),
        ShapesPlayed { tall: false, .. } => Some(Shape::Wide),
    }
}
