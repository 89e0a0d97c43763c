//! Lists of the upgrades that a run holds. With none, a list takes no room.

use bevy::prelude::*;

use super::{children_from, column, display_if, row, text};
use crate::{
    app::Palette,
    rules::powers::{Upgrade, Upgrades},
    view::art,
};

/// An upgrade's name, with its number of stacks if that is more than one.
pub fn upgrade_label(upgrade: Upgrade, stacks: u32) -> String {
    let name = upgrade.info().name;
    if stacks > 1 { format!("{name} × {stacks}") } else { name.to_owned() }
}

/// Each upgrade's icon and name, in a row that wraps.
pub fn upgrade_names(upgrades: &Upgrades) -> impl Bundle + use<> {
    list(upgrades, Node { max_width: px(290), column_gap: px(8), ..row(1.0) }, upgrade_label)
}

/// Each upgrade's icon and line of help, in a column.
pub fn upgrade_explanations(upgrades: &Upgrades) -> impl Bundle + use<> {
    let explain = |upgrade: Upgrade, stacks: u32| match stacks {
        1 => upgrade.info().help.to_owned(),
        _ => format!("{} ×{stacks}", upgrade.info().help),
    };
    list(upgrades, Node { align_items: AlignItems::Start, ..column(0.0) }, explain)
}

fn list(
    upgrades: &Upgrades,
    node: Node,
    describe: fn(Upgrade, u32) -> String,
) -> impl Bundle + use<> {
    let entry = |upgrade: Upgrade| {
        let line = Node { column_gap: px(3), align_items: AlignItems::Center, ..default() };
        let words = describe(upgrade, upgrades.stacks(upgrade));
        (line, children![art::image(upgrade.info().sprite), text(words, Palette::Silver)])
    };
    let entries: Vec<_> = upgrades.held().map(entry).collect();
    (Node { display: display_if(!entries.is_empty()), ..node }, children_from(entries))
}
