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

const MOST_ON_A_SHEET: usize = 10;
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
struct Sheet(usize);

/// One thing that is explained.
#[derive(Clone)]
struct Entry {
    sprite: SpriteId,
    name: String,
    help: &'static str,
}

fn spawn(mut commands: Commands) {
    commands.spawn(sheet(0));
}

fn capsule_entry(&kind: &CapsuleKind) -> Entry {
    let CapsuleInfo { name, sprite, help, .. } = *kind.info();
    match kind.timed_effect() {
        Some((_, seconds)) => Entry { sprite, name: format!("{name} · {seconds} s"), help },
        None => Entry { sprite, name: name.to_owned(), help },
    }
}

/// The titles and entries of all sheets. Kinds that share an explanation share an entry.
fn sheets() -> Vec<(&'static str, Vec<Entry>)> {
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
    let mut sheets = Vec::new();
    for (title, mut entries) in topics {
        entries.dedup_by_key(|entry| entry.help);
        // A topic is spread evenly over as few sheets as it needs.
        let sheet_count = entries.len().div_ceil(MOST_ON_A_SHEET);
        let each_sheet = entries.len().div_ceil(sheet_count);
        sheets.extend(entries.chunks(each_sheet).map(|chunk| (title, chunk.to_vec())));
    }
    sheets
}

fn sheet(number: usize) -> impl Bundle {
    let mut sheets = sheets();
    let count = sheets.len();
    let (title, entries) = sheets.swap_remove(number);
    // Every sheet is the same size, so that the buttons stay under the pointer.
    let grid = Responsive(|node, fit| {
        let (columns, height) = if fit.upright { (1, 28.0) } else { (2, 38.0) };
        node.width = px(ENTRY_WIDTH * columns as f32);
        node.height = px(height * (MOST_ON_A_SHEET / columns) as f32);
    });
    let list = Node {
        flex_direction: FlexDirection::Column,
        flex_wrap: FlexWrap::Wrap,
        align_content: AlignContent::Start,
        ..default()
    };
    (
        Sheet(number),
        page(Screen::Help),
        children![
            heading(title),
            (panel(), children![(list, grid, children_from(entries.into_iter().map(entry)))]),
            pager(number, count),
            hint("← → TURN THE PAGE · {BACK} BACK", "◀ ▶ TURN THE PAGE", "◀ ▶ TURN THE PAGE"),
        ],
    )
}

fn entry(Entry { sprite, name, help }: Entry) -> impl Bundle {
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
    shown: Single<(Entity, &Sheet)>,
    mut screen: ResMut<NextState<Screen>>,
    mut sounds: MessageWriter<Sound>,
) {
    let (entity, &Sheet(number)) = *shown;
    let step = actions.sideways() + i32::from(actions.has(Action::Confirm));
    if actions.has(Action::Back) {
        sounds.write(SoundEffect::Back.into());
        screen.set(Screen::Title);
    } else if step != 0 {
        sounds.write(SoundEffect::Paddle.into());
        commands.entity(entity).despawn();
        commands.spawn(sheet(wrap_index(number, step, sheets().len())));
    }
}
