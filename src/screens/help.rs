//! Explains each brick and capsule, from their tables.

use bevy::prelude::*;

use super::title::{TitleChoice, TitleMenu};
use crate::{
    app::{AppSystems, Palette, SpriteId, state::Screen},
    audio::{Sound, SoundEffect},
    input::{Action, Actions},
    levels::{BrickKind, CapsuleInfo, CapsuleKind},
    ui::widgets::*,
    view::art,
};

const MAX_ON_A_PAGE: usize = 10;
const ENTRY_WIDTH: f32 = 280.0;

pub fn plugin(app: &mut App) {
    TitleMenu::of(app).screens.push(("HELP", TitleChoice::Open(Screen::Help)));
    app.add_systems(OnEnter(Screen::Help), spawn).add_systems(
        PreUpdate,
        handle_input.in_set(AppSystems::HandleInput).run_if(in_state(Screen::Help)),
    );
}

/// The page on show, with its number from 0.
#[derive(Component)]
struct HelpPage(usize);

/// One brick or capsule, and its explanation.
#[derive(Clone)]
struct Entry {
    sprite: SpriteId,
    name: String,
    help: &'static str,
}

fn spawn(mut commands: Commands) {
    commands.spawn(help_page(0));
}

fn capsule_entry(&kind: &CapsuleKind) -> Entry {
    let CapsuleInfo { name, sprite, help, .. } = *kind.info();
    match kind.timed_effect() {
        Some((_, seconds)) => Entry { sprite, name: format!("{name} · {seconds} s"), help },
        None => Entry { sprite, name: name.to_owned(), help },
    }
}

/// The titles and entries of all pages. Kinds that share an explanation share an entry.
fn all_pages() -> Vec<(&'static str, Vec<Entry>)> {
    let bricks = BrickKind::ALL.iter().map(|kind| kind.info()).map(|info| Entry {
        sprite: info.sprites[info.sprites.len() - 1],
        name: info.name.to_owned(),
        help: info.help,
    });
    let drill = Entry {
        sprite: SpriteId::Drill,
        name: "DRILL".to_owned(),
        help: "Yours if stuck. Reaches any brick.",
    };
    let (good, risky): (Vec<CapsuleKind>, Vec<CapsuleKind>) =
        CapsuleKind::ALL.iter().partition(|kind| kind.is_good());
    let topics: [(&str, Vec<Entry>); 3] = [
        ("BRICKS", bricks.chain([drill]).collect()),
        ("GOOD CAPSULES", good.iter().map(capsule_entry).collect()),
        ("RISKY CAPSULES", risky.iter().map(capsule_entry).collect()),
    ];
    let mut pages = Vec::new();
    for (title, mut entries) in topics {
        entries.dedup_by_key(|entry| entry.help);
        // A topic is spread evenly over as few pages as it needs.
        let page_count = entries.len().div_ceil(MAX_ON_A_PAGE);
        let per_page = entries.len().div_ceil(page_count);
        pages.extend(entries.chunks(per_page).map(|chunk| (title, chunk.to_vec())));
    }
    pages
}

fn help_page(number: usize) -> impl Bundle {
    let mut pages = all_pages();
    let count = pages.len();
    let (title, entries) = pages.swap_remove(number);
    // Every page is the same size, so that the buttons stay under the pointer.
    let grid = Responsive(|node, fit| {
        let columns = if fit.upright { 1 } else { 2 };
        let row_height = if fit.upright { 28.0 } else { 38.0 };
        node.width = px(ENTRY_WIDTH * columns as f32);
        node.height = px(row_height * (MAX_ON_A_PAGE / columns) as f32);
    });
    let list = Node {
        flex_direction: FlexDirection::Column,
        flex_wrap: FlexWrap::Wrap,
        align_content: AlignContent::Start,
        ..default()
    };
    (
        HelpPage(number),
        page(Screen::Help),
        children![
            heading(title),
            (panel(), children![(list, grid, children_from(entries.into_iter().map(entry_row)))]),
            pager(number, count),
            hint("← → TURN THE PAGE · {BACK} BACK", "◀ ▶ TURN THE PAGE", "◀ ▶ TURN THE PAGE"),
        ],
    )
}

fn entry_row(Entry { sprite, name, help }: Entry) -> impl Bundle {
    let line = Node {
        width: px(ENTRY_WIDTH),
        align_items: AlignItems::Center,
        column_gap: px(6),
        ..default()
    };
    let words = Node { flex_direction: FlexDirection::Column, ..default() };
    (
        line,
        Responsive(|node, fit| node.height = px(if fit.upright { 28 } else { 38 })),
        children![
            (Node { width: px(44), flex_shrink: 0.0, ..row(0.0) }, children![art::image(sprite)]),
            (words, children![text(name, Palette::Cyan), text(help, Palette::Silver)]),
        ],
    )
}

fn handle_input(
    mut commands: Commands,
    actions: Res<Actions>,
    shown: Single<(Entity, &HelpPage)>,
    mut screen: ResMut<NextState<Screen>>,
    mut sounds: MessageWriter<Sound>,
) {
    let (entity, &HelpPage(number)) = *shown;
    let mut step = actions.sideways();
    if actions.has(Action::Confirm) {
        step += 1;
    }
    if actions.has(Action::Back) {
        sounds.write(SoundEffect::Back.into());
        screen.set(Screen::Title);
    } else if step != 0 {
        sounds.write(SoundEffect::Paddle.into());
        commands.entity(entity).despawn();
        commands.spawn(help_page(wrap_index(number, step, all_pages().len())));
    }
}
