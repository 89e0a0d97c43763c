//! Lists of the upgrades that a run holds.

use bevy::prelude::*;

use super::{children_from, left_text, row, text_list};
use crate::{
    app::{Palette, Phrase, SpriteId},
    phrase,
    rules::powers::{Upgrade, Upgrades},
    view::art,
};

/// An upgrade's name, with its number of stacks if that is more than one.
pub fn upgrade_label(upgrade: Upgrade, stacks: u32) -> Phrase {
    phrase!("stacked-name", name = upgrade.name(), stacks = stacks)
}

/// Each upgrade's icon, in a row.
pub fn upgrade_icons(upgrades: &Upgrades) -> impl Bundle + use<> {
    let icons: Vec<_> = upgrades.held().map(|upgrade| art::image(upgrade.info().sprite)).collect();
    (row(2.0), children_from(icons))
}

/// Each upgrade's icon and name, in a row that wraps.
pub fn upgrade_names(upgrades: &Upgrades) -> impl Bundle + use<> {
    (Node { width: px(310), column_gap: px(8), ..row(1.0) }, entries(upgrades, upgrade_label))
}

/// Each upgrade's icon and what its card says, in a column.
pub fn upgrade_explanations(upgrades: &Upgrades) -> impl Bundle + use<> {
    text_list(entries(upgrades, |upgrade, stacks| {
        let name = upgrade_label(upgrade, stacks);
        phrase!("upgrade-and-help", name = name, help = upgrade.help(stacks))
    }))
}

/// An icon with words beside it.
pub fn icon_line(icon: SpriteId, words: Phrase, color: Palette) -> impl Bundle {
    let line = Node { column_gap: px(3), align_items: AlignItems::Center, ..default() };
    let icon = (art::image(icon), Node { flex_shrink: 0.0, ..default() });
    (line, children![icon, left_text(words, color)])
}

fn entries(upgrades: &Upgrades, describe: fn(Upgrade, u32) -> Phrase) -> impl Bundle + use<> {
    let entry = |upgrade: Upgrade| {
        let words = describe(upgrade, upgrades.stacks(upgrade));
        icon_line(upgrade.info().sprite, words, Palette::Silver)
    };
    let entries: Vec<_> = upgrades.held().map(entry).collect();
    children_from(entries)
}
