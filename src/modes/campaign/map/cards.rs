//! The map's rows of cards.

use bevy::prelude::*;

use super::{RushButton, Stop, play_rush, press_card};
use crate::{
    app::{Palette, Phrase},
    levels::campaign::{self, WORLDS},
    modes::campaign::medals::{MEDALS, medal_icon},
    phrase,
    storage::{SavedScores, ScoreTable},
    ui::widgets::*,
    view::art,
};

const WORLD_COLORS: [Palette; WORLDS] =
    [Palette::Blue, Palette::Green, Palette::Orange, Palette::Cyan, Palette::Violet];

/// A world's name, and its levels side by side.
pub fn world_row(world: usize, table: &ScoreTable, chosen: Stop) -> impl Bundle + use<> {
    let level_card = |level: u32| {
        let record = table.records.get(&level);
        let medals = MEDALS.map(|(medal, sprite)| medal_icon(medal, sprite, record));
        let won = record.map_or(0, |record| record.medals.len());
        (
            stop_card(Stop::Level(level), chosen),
            SpokenName(phrase!("map-card", level = level, medals = won)),
            children![label(level.into()), (row(0.0), children_from(medals))],
        )
    };
    let cards: Vec<_> = (campaign::first_level_of(world)..=campaign::last_level_of(world))
        .map(level_card)
        .collect();
    named_row(campaign::world_name(world), WORLD_COLORS[world], children_from(cards))
}

/// The five bosses, and the button that plays the beaten ones in a row. A boss is a shadow until
/// it is reached.
pub fn boss_row(scores: &SavedScores, chosen: Stop) -> impl Bundle + use<> {
    let boss_card = |world: usize| {
        let stop = Stop::Boss(campaign::last_level_of(world));
        let boss = stop.level().boss().expect("each boss's level has its boss");
        let is_reached = stop.is_reached(scores.table(&campaign::GAME_MODE));
        let shade = if is_reached { Palette::White } else { Palette::Slate };
        let portrait = art::image(boss.extra().info().sprite).with_color(shade.into());
        let name = phrase!("map-boss-card", world = campaign::world_name(world));
        (stop_card(stop, chosen), SpokenName(name), children![portrait])
    };
    let cards: Vec<_> = (0..WORLDS).map(boss_card).collect();
    let rush = (RushButton, button(phrase!("map-rush")), observe(play_rush));
    let content = Children::spawn((SpawnIter(cards.into_iter()), Spawn(rush)));
    named_row(phrase!("help-bosses"), Palette::Coral, content)
}

fn named_row(name: Phrase, color: Palette, content: impl Bundle) -> impl Bundle {
    let line = Node { column_gap: px(1), ..default() };
    (
        Node { align_items: AlignItems::Start, flex_shrink: 0.0, ..column(0.0) },
        children![text(name, color), (line, content)],
    )
}

fn stop_card(stop: Stop, chosen: Stop) -> impl Bundle {
    let frame =
        Node { width: px(FINGER_SIZE), justify_content: JustifyContent::Center, ..column(1.0) };
    let height =
        Responsive(|node, fit| node.height = px(if fit.touch { FINGER_SIZE } else { 32.0 }));
    (card(frame), height, stop, FocusFirst(stop == chosen), observe(press_card))
}
