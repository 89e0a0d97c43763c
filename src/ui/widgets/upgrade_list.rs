//! Lists of the upgrades that a run holds.

use bevy::prelude::*;

use super::{children_from, left_text, row, text_list};
use crate::{
    app::{Palette, Phrase},
    phrase,
    rules::powers::{Upgrade, Upgrades},
    view::art,
};

/// An upgrade's name, with its number of stacks if that is more than one.
pub fn upgrade_label(upgrade: Upgrade, stacks: u32) -> Phrase {
    phrase!("stacked-name", name = upgrade.name(), stacks = stacks)
}

/// Each upgrade's icon and name, in a row that wraps.
pub fn upgrade_names(upgrades: &Upgrades) -> impl Bundle + use<> {
    let names = Node { width: px(290), column_gap: px(8), ..row(1.0) };
    text_list(children![(names, entries(upgrades, upgrade_label))])
}

/// Each upgrade's icon and line of help, in a column.
pub fn upgrade_explanations(upgrades: &Upgrades) -> impl Bundle + use<> {
    text_list(entries(upgrades, |upgrade, stacks| {
        phrase!("stacked-help", help = upgrade.help(), stacks = stacks)
    }))
}

fn entries(upgrades: &Upgrades, describe: fn(Upgrade, u32) -> Phrase) -> impl Bundle + use<> {
    let entry = |upgrade: Upgrade| {
        let line = Node { column_gap: px(3), align_items: AlignItems::Center, ..default() };
        let icon = (art::image(upgrade.info().sprite), Node { flex_shrink: 0.0, ..default() });
        let words = describe(upgrade, upgrades.stacks(upgrade));
        (line, children![icon, left_text(words, Palette::Silver)])
    };
    let entries: Vec<_> = upgrades.held().map(entry).collect();
    children_from(entries)
}
