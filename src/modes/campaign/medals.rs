//! Awards a level's medals at Victory, and draws them.

use bevy::prelude::*;

use super::{Goals, replay};
use crate::{
    app::{GameMode, Palette, Phrase, SpriteId, state::Screen},
    levels::campaign,
    phrase,
    rules::court::{Round, Run},
    screens::victory::{SpawnVictory, VictoryDetails},
    storage::{LevelRecord, Medal, SavedScores},
    ui::widgets::*,
    view::art,
};

/// Each medal and its picture, in the order in which they are shown.
pub const MEDALS: [(Medal, SpriteId); 3] = [
    (Medal::NoLifeLost, SpriteId::MedalLife),
    (Medal::UnderPar, SpriteId::MedalPar),
    (Medal::Combo, SpriteId::MedalCombo),
];

pub fn plugin(app: &mut App) {
    let is_campaign =
        |mode: Res<GameMode>| [campaign::GAME_MODE, replay::GAME_MODE].contains(&mode);
    app.add_systems(OnEnter(Screen::Victory), award.after(SpawnVictory).run_if(is_campaign));
}

/// Adds this win to the level's record, and shows the record.
fn award(
    mut commands: Commands,
    run: Res<Run>,
    round: Res<Round>,
    details: Option<Single<Entity, With<VictoryDetails>>>,
    mut scores: ResMut<SavedScores>,
) {
    let level = run.level;
    let (Some(goals), None) = (Goals::of(level), round.boss) else { return };
    let all = MEDALS.into_iter().map(|(medal, _)| medal);
    let medals = all.filter(|&medal| goals.is_earned(medal, &round)).collect();
    let win = LevelRecord { medals, best_ticks: round.ticks, assisted: run.assisted };
    scores.edit(&campaign::GAME_MODE, move |table| {
        table.mark_cleared(level);
        table.add_record(level, &win);
    });
    let record = scores.table(&campaign::GAME_MODE).records.get(&level);
    if let Some(details) = details {
        commands
            .entity(*details)
            .insert((column(4.0), children![best_time(record), medal_lines(goals, record)]));
    }
}

/// A medal's picture, or an empty socket.
pub fn medal_icon(medal: Medal, sprite: SpriteId, record: Option<&LevelRecord>) -> ImageNode {
    art::image(if has_medal(medal, record) { sprite } else { SpriteId::MedalEmpty })
}

fn has_medal(medal: Medal, record: Option<&LevelRecord>) -> bool {
    record.is_some_and(|record| record.medals.contains(&medal))
}

/// A line for each medal, which says what it asks and whether the record has it.
pub fn medal_lines(goals: Goals, record: Option<&LevelRecord>) -> impl Bundle + use<> {
    let line = |(medal, sprite): (Medal, SpriteId)| {
        let goal = match medal {
            Medal::NoLifeLost => phrase!("medal-life"),
            Medal::UnderPar => phrase!("medal-par", time = clock_time(goals.par_ticks)),
            Medal::Combo => phrase!("medal-combo", combo = goals.combo),
        };
        let (state, color) = if has_medal(medal, record) {
            (phrase!("medal-won"), Palette::Gold)
        } else {
            (phrase!("medal-not-won"), Palette::Grey)
        };
        (
            Node {
                min_width: px(190),
                column_gap: px(4),
                align_items: AlignItems::Center,
                ..default()
            },
            children![
                medal_icon(medal, sprite, record),
                (left_text(goal, Palette::Silver), Node { flex_grow: 1.0, ..default() }),
                text(state, color)
            ],
        )
    };
    (Node { align_items: AlignItems::Stretch, ..column(2.0) }, children_from(MEDALS.map(line)))
}

/// The line with a level's best time.
pub fn best_time(record: Option<&LevelRecord>) -> impl Bundle + use<> {
    let time = match record {
        None => Phrase::verbatim("-"),
        Some(record) if record.assisted => {
            phrase!("best-time-assisted", time = clock_time(record.best_ticks))
        }
        Some(record) => clock_time(record.best_ticks),
    };
    labelled_value(phrase!("figure-best-time"), time, Palette::Cyan)
}
