//! The choice of an upgrade between two levels of a gauntlet.

use bevy::prelude::*;

use super::offers;
use crate::{
    app::{Palette, state::Screen},
    input::NeedsFreshPress,
    phrase,
    rules::{
        court::Run,
        powers::{Upgrade, Upgrades},
    },
    runs,
    ui::widgets::*,
    view::art,
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Upgrade), spawn);
}

/// A card, with the upgrade that it offers.
#[derive(Component, Clone, Copy)]
struct Offer(Upgrade);

fn spawn(mut commands: Commands, run: Res<Run>, held: Res<Upgrades>) {
    let offers = offers(&run, &held);
    let cards: Vec<_> =
        offers.into_iter().map(|upgrade| offer_card(upgrade, held.stacks(upgrade) + 1)).collect();
    let content = children![
        heading(phrase!("offer-heading")),
        (column(4.0), children_from(cards)),
        upgrade_names(&held),
        hint(phrase!("offer-hint")),
    ];
    commands.spawn((dialog(Screen::Upgrade, content), NeedsFreshPress, Cooldown::default()));
}

/// `stacks` is how many the player would have after taking it.
fn offer_card(upgrade: Upgrade, stacks: u32) -> impl Bundle {
    let info = upgrade.info();
    let size = info.sprite.size() * 2.0;
    let icon =
        (art::image(info.sprite), Node { width: px(size.x), height: px(size.y), ..default() });
    let name = big_text(upgrade_label(upgrade, stacks), Palette::White, 2.0);
    let frame = Node { width: px(290), padding: UiRect::all(px(4)), ..column(2.0) };
    let content =
        children![(row(8.0), children![icon, name]), text(upgrade.help(), Palette::Silver)];
    (card(frame), Offer(upgrade), observe(take_offer), content)
}

fn take_offer(
    activate: On<Activate>,
    mut commands: Commands,
    offers: Query<&Offer>,
    cooldown: Single<&Cooldown>,
) {
    if let Ok(&Offer(upgrade)) = offers.get(activate.entity)
        && cooldown.is_over()
    {
        commands.queue(runs::take_upgrade(upgrade));
    }
}
