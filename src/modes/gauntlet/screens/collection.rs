//! The upgrades and fusions that the player has found: a page for each family, and one of fusions.

use bevy::prelude::*;

use crate::{
    app::{AppSystems, Palette, Phrase, SpriteId, state::Screen},
    phrase,
    rules::powers::{Family, Upgrade},
    storage::SavedScores,
    ui::widgets::*,
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Collection), spawn).add_systems(
        Update,
        draw_page.in_set(AppSystems::Draw).run_if(in_state(Screen::Collection)),
    );
}

/// The node that holds the page on show.
#[derive(Component)]
struct Shelf;

fn spawn(mut commands: Commands, scores: Res<SavedScores>) {
    let found = scores.gauntlet_record().found.len();
    let shelf = Node { width: px(316), height: px(270), min_height: px(0), ..column(4.0) };
    let content = children![
        heading(phrase!("collection-heading", found = found, all = Upgrade::ALL.len())),
        (Shelf, shelf),
        pager(Pager { number: 0, count: Family::ALL.len() + 1 }, PagerFocus::Next),
    ];
    commands.spawn(dialog(Screen::Collection, content));
}

fn draw_page(
    mut commands: Commands,
    scores: Res<SavedScores>,
    pager: Single<&Pager, Changed<Pager>>,
    shelf: Single<Entity, With<Shelf>>,
) {
    let family = Family::ALL.get(pager.number).copied();
    let is_here =
        |upgrade: &&Upgrade| family == (!upgrade.is_fusion()).then_some(upgrade.info().family);
    let found = &scores.gauntlet_record().found;
    let entry = |&upgrade: &Upgrade| {
        let is_found = found.contains(&upgrade);
        let name_if_found =
            |part: Upgrade| if found.contains(&part) { part.name() } else { Phrase::verbatim("?") };
        let name = match upgrade.info().parts.map(|parts| parts.map(name_if_found)) {
            Some([first, second]) => {
                let name = name_if_found(upgrade);
                phrase!("collection-fusion", name = name, first = first, second = second)
            }
            None => name_if_found(upgrade),
        };
        if is_found {
            let words = phrase!("upgrade-and-help", name = name, help = upgrade.help(1));
            icon_line(upgrade.info().sprite, words, Palette::Silver)
        } else {
            icon_line(SpriteId::UpgradeUnknown, name, Palette::Grey)
        }
    };
    let entries = Upgrade::ALL.iter().filter(is_here).map(entry);
    let title = family.map_or(phrase!("collection-fusions"), Family::name);
    let lines = Node { width: px(316), align_items: AlignItems::Stretch, ..column(3.0) };
    let page = children![
        text(title, Palette::Cyan),
        text_list(children![(lines, children_from(entries))])
    ];
    commands.entity(*shelf).despawn_children().insert(page);
}
