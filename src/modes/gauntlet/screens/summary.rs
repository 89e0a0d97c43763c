//! What a gauntlet adds to Game Over: its figures and upgrades, to see and to copy.

use bevy::prelude::*;

use super::tiers::tier_name;
use crate::{
    app::{
        AppSystems, Catalogue, GameMode, Palette, Phrase, calendar, exchange::PlatformRequest,
        layout::Shape, state::Screen,
    },
    input::Actions,
    modes::gauntlet::{
        Challenge, LEVELS, challenge::LINK_MARK, day_of, is_gauntlet, levels_cleared,
    },
    phrase,
    rules::{
        court::{Round, Run, reshape::ShapesPlayed},
        powers::{Tallies, Upgrade, Upgrades, upgrades::Deed},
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
    tallies: Res<Tallies>,
    details: Single<Entity, With<GameOverDetails>>,
) {
    let whole = run.after(&round);
    let court_label = match only_shape(&run) {
        Some(Shape::Wide) => phrase!("figure-court.wide"),
        Some(Shape::Tall) => phrase!("figure-court.tall"),
        None => phrase!("figure-court.both"),
    };
    let mut figures = vec![
        (phrase!("figure-time"), clock_time(whole.earlier_ticks), Palette::White),
        (phrase!("figure-combo"), whole.earlier_best_combo.into(), Palette::White),
        (phrase!("figure-tier"), tier_name(run.tier), Palette::White),
        (phrase!("figure-seed"), Phrase::verbatim(run.seed), Palette::White),
        (phrase!("figure-court"), court_label, Palette::White),
    ];
    if let Some(target) = run.score_to_beat {
        let (result, color) = if run.score > target {
            (phrase!("figure-target.beaten", target = target), Palette::Green)
        } else {
            (phrase!("figure-target.stands", target = target), Palette::Coral)
        };
        figures.insert(0, (phrase!("figure-target"), result, color));
    }
    let figures =
        figures.into_iter().map(|(label, value, color)| labelled_value(label, value, color));
    let lines = children![(column(2.0), children_from(figures)), credits(&upgrades, &tallies)];
    let details_list = children![text_list(children![(column(4.0), lines)])];
    commands.entity(*details).insert((Node { min_height: px(0), ..column(0.0) }, details_list));
}

/// Each upgrade with what it did. One that went into a fusion keeps its credit.
fn credits(upgrades: &Upgrades, tallies: &Tallies) -> impl Bundle + use<> {
    let took_part = |&upgrade: &Upgrade| upgrades.has(upgrade) || tallies.of(upgrade).credit > 0;
    let credit = |upgrade: Upgrade| {
        let name = upgrade_label(upgrade, upgrades.stacks(upgrade).max(1));
        let deeds = deeds(upgrade.deed(), tallies.of(upgrade).credit);
        let words = phrase!("credit-line", name = name, deeds = deeds);
        icon_line(upgrade.info().sprite, words, Palette::Silver)
    };
    let lines: Vec<_> = Upgrade::ALL.iter().copied().filter(took_part).map(credit).collect();
    let columns = Responsive(|node, fit| {
        node.grid_template_columns = RepeatedGridTrack::auto(if fit.upright { 1 } else { 3 });
    });
    let grid = Node { display: Display::Grid, column_gap: px(8), row_gap: px(1), ..default() };
    (grid, columns, children_from(lines))
}

fn deeds(deed: Deed, count: u32) -> Phrase {
    match deed {
        Deed::Balls => phrase!("credit-balls", count = count),
        Deed::Strikes => phrase!("credit-strikes", count = count),
        Deed::Blasts => phrase!("credit-blasts", count = count),
        Deed::Bombs => phrase!("credit-bombs", count = count),
        Deed::Shots => phrase!("credit-shots", count = count),
        Deed::Saves => phrase!("credit-saves", count = count),
        Deed::Points => phrase!("summary-points", score = count),
        Deed::Capsules => phrase!("credit-capsules", count = count),
        Deed::Lives => phrase!("credit-lives", count = count),
        Deed::Uses => phrase!("credit-uses", count = count),
    }
}

pub(super) fn points_of(score: u64, is_assisted: bool) -> Phrase {
    if is_assisted {
        phrase!("summary-assisted-points", score = score)
    } else {
        phrase!("summary-points", score = score)
    }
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
    let whole = run.after(&round);
    let labels = upgrades.held().map(|upgrade| upgrade_label(upgrade, upgrades.stacks(upgrade)));
    let held = labels.reduce(|list, label| phrase!("list-and-item", list = list, item = label));
    let summary = phrase!(
        "summary",
        title = title,
        tier = run.tier,
        points = points_of(run.score, run.assisted),
        cleared = levels_cleared(&run, round.phase),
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
    let challenge =
        Challenge { seed: run.seed, tier: Some(run.tier), score_to_beat: Some(run.score) };
    requests.write(PlatformRequest::CopyRunSummary {
        summary: catalogue.say(&summary),
        link_ending: format!("{LINK_MARK}{challenge}"),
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
