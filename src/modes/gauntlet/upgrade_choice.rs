//! The choice of an upgrade between two levels of a gauntlet.

use bevy::prelude::*;

use super::offers;
use crate::{
    app::{AppSystems, Palette, state::Screen},
    input::NeedsFreshPress,
    rules::{
        court::Run,
        powers::{Upgrade, Upgrades},
    },
    runs,
    ui::widgets::*,
    view::art,
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Upgrade), spawn).add_systems(
        PreUpdate,
        handle_input.in_set(AppSystems::HandleInput).run_if(in_state(Screen::Upgrade)),
    );
}

/// A card, with the upgrade that it offers.
#[derive(Component, Clone, Copy)]
struct Offer(Upgrade);

fn spawn(mut commands: Commands, run: Res<Run>, held: Res<Upgrades>) {
    let offers = offers(&run, &held);
    let cards: Vec<_> =
        offers.into_iter().map(|upgrade| card(upgrade, held.stacks(upgrade) + 1)).collect();
    let content = children![
        heading("TAKE AN UPGRADE"),
        (Menu { highlighted: 0, flow: Flow::Grid(1) }, column(4.0), children_from(cards)),
        upgrade_names(&held),
        hint("↑ ↓ CHOOSE · {OK} TAKE", "CLICK TO TAKE ONE", "TAP TO TAKE ONE"),
    ];
    commands.spawn((dialog(Screen::Upgrade, content), NeedsFreshPress, Cooldown::default()));
}

/// `stacks` is how many the player would have after taking it.
fn card(upgrade: Upgrade, stacks: u32) -> impl Bundle {
    let info = upgrade.info();
    let size = info.sprite.size() * 2.0;
    let icon =
        (art::image(info.sprite), Node { width: px(size.x), height: px(size.y), ..default() });
    let name = big_text(upgrade_label(upgrade, stacks), Palette::White, 2.0);
    let frame = Node {
        width: px(290),
        padding: UiRect::all(px(4)),
        border: UiRect::all(px(1)),
        ..column(2.0)
    };
    let content = children![(row(8.0), children![icon, name]), text(info.help, Palette::Silver)];
    (MenuItem, Offer(upgrade), frame, content)
}

fn handle_input(mut commands: Commands, chosen: Chosen<Offer>, cooldown: Single<&Cooldown>) {
    if let Some(Offer(upgrade)) = chosen.get()
        && cooldown.is_over()
    {
        commands.queue(runs::take_upgrade(upgrade));
    }
}
