//! The choice of an upgrade.

use bevy::prelude::*;

use super::prepare::{QUIT, choice_card};
use crate::{
    app::{Palette, Phrase},
    modes::gauntlet::{Choice, offers},
    phrase,
    rules::{
        court::{Snapshot, score::MAX_LIVES},
        powers::{Upgrade, Upgrades},
    },
    ui::widgets::*,
    view::art,
};

pub const REROLL: Tool = Tool::for_letter(Phrase::EMPTY, 'R', GamepadButton::West);
pub const DECLINE: Tool = Tool::for_letter(phrase!("offer-decline"), 'L', GamepadButton::North);
const CARD_WIDTH: f32 = 316.0;

pub fn content(game: &Snapshot) -> impl Bundle + use<> {
    let Snapshot { run, upgrades, draft, .. } = game;
    let offers = offers(game);
    let mut tools = vec![DECLINE, QUIT];
    if run.lives == MAX_LIVES {
        tools[0].name = phrase!("offer-skip");
    }
    if draft.rerolls > 0 && !offers.is_empty() {
        tools.insert(0, Tool { name: phrase!("offer-reroll", count = draft.rerolls), ..REROLL });
    }
    let note = if offers.is_empty() { phrase!("offer-none") } else { phrase!("offer-reroll-hint") };
    let cards: Vec<_> = offers.into_iter().map(|offer| offer_card(offer, upgrades)).collect();
    children![
        heading(phrase!("offer-heading")),
        list(children![(column(3.0), children_from(cards))]),
        upgrade_icons(upgrades),
        toolbar(tools),
        hint(note),
    ]
}

/// A card shows what the player would have after taking it, which may be a fusion.
fn offer_card(offer: Upgrade, held: &Upgrades) -> impl Bundle + use<> {
    let mut after = held.clone();
    let gained = after.take(offer);
    let (info, stacks) = (gained.info(), after.stacks(gained));
    let size = info.sprite.size() * 2.0;
    let icon = Node { width: px(size.x), height: px(size.y), flex_shrink: 0.0, ..default() };
    let title = children![
        left_text(upgrade_label(gained, stacks), Palette::White),
        text(info.family.name(), Palette::Cyan),
    ];
    let (note, color) = note_on(offer, held);
    let lines = children![
        (Node { justify_content: JustifyContent::SpaceBetween, ..default() }, title),
        left_text(gained.help(stacks), Palette::Silver),
        left_text(note, color),
    ];
    let words = Node {
        flex_direction: FlexDirection::Column,
        flex_grow: 1.0,
        flex_basis: px(0),
        ..default()
    };
    let frame = Node {
        width: px(CARD_WIDTH),
        max_width: percent(100),
        padding: UiRect::all(px(3)),
        column_gap: px(6),
        align_items: AlignItems::Center,
        ..default()
    };
    let content = children![(art::image(info.sprite), icon), (words, lines)];
    (choice_card(Choice::Take(offer), frame), content)
}

/// A card's last line: the fusion that it completes, or else what a stack changes.
fn note_on(offer: Upgrade, held: &Upgrades) -> (Phrase, Palette) {
    let stacks = held.stacks(offer);
    match offer.fusion() {
        Some((_, other)) if held.has(other) => {
            (phrase!("offer-fuses", offer = offer.name(), held = other.name()), Palette::Blush)
        }
        _ if stacks > 0 => {
            let (old, new) = (offer.value(stacks), offer.value(stacks + 1));
            (phrase!("offer-this-stack", old = old, new = new), Palette::Gold)
        }
        _ if offer.max_stacks() > 1 => {
            (phrase!("offer-next-stack", old = offer.value(1), new = offer.value(2)), Palette::Grey)
        }
        _ => (phrase!("offer-one-stack"), Palette::Grey),
    }
}
