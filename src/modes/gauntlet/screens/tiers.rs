//! The choice of a tier, for a player who has opened one.

use bevy::prelude::*;

use crate::{
    app::{Phrase, state::Screen},
    modes::gauntlet::{Handicap, TOP_TIER},
    phrase,
    runs::RunSetup,
    storage::SavedScores,
    ui::widgets::*,
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Tiers), spawn);
}

#[derive(Component, Clone, Copy)]
struct Tier(u32);

/// A tier's number and the name of its handicap.
pub fn tier_name(tier: u32) -> Phrase {
    let name = Handicap::added_at(tier).map_or(phrase!("tier-plain"), |added| added.words().0);
    phrase!("tier-name", tier = tier, name = name)
}

fn spawn(mut commands: Commands, scores: Res<SavedScores>) {
    let highest = scores.gauntlet_record().tiers_won.min(TOP_TIER);
    let item = |tier: u32| {
        let help = Handicap::added_at(tier).map_or(phrase!("tier-plain.help"), |it| it.words().1);
        let is_first = FocusFirst(tier == highest);
        (menu_item(tier_name(tier)), Tier(tier), Explanation(help), is_first, observe(choose))
    };
    let content = children![
        heading(phrase!("tiers-heading")),
        paragraph(phrase!("tiers-explanation", top = TOP_TIER)),
        menu_of((0..=highest).map(item).collect()),
        explanation_box(),
        toolbar(vec![Tool::BACK]),
    ];
    commands.spawn(dialog(Screen::Tiers, content));
}

fn choose(
    activate: On<Activate>,
    tiers: Query<&Tier>,
    mut setup: ResMut<RunSetup>,
    mut screen: ResMut<NextState<Screen>>,
) {
    if let Ok(&Tier(tier)) = tiers.get(activate.entity) {
        setup.tier = tier;
        screen.set(Screen::PaddleSelect);
    }
}
