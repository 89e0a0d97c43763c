//! Explains each brick and capsule, from their tables.

use bevy::prelude::*;

use super::widgets::*;
use crate::{
    Frame,
    audio::{Effect, Sound},
    input::{Action, Actions},
    levels::{BrickKind, CapsuleKind, Nature},
    state::Screen,
    view::art::{self, Ink},
};

const MOST_ON_A_SHEET: usize = 10;
const ENTRY_WIDTH: f32 = 280.0;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Help), |mut commands: Commands| {
        commands.spawn(sheet(0));
    })
    .add_systems(PreUpdate, answer.in_set(Frame::AnswerActions));
}

#[derive(Component)]
struct Sheet(usize);

#[derive(Clone)]
struct Entry {
    sprite: &'static str,
    name: String,
    help: &'static str,
}

/// The titles and entries of all sheets. Kinds that share an explanation share an entry.
fn sheets() -> Vec<(&'static str, Vec<Entry>)> {
    let bricks = BrickKind::ALL.iter().map(|kind| kind.row()).map(|row| Entry {
        sprite: row.sprites[row.sprites.len() - 1],
        name: row.name.to_owned(),
        help: row.help,
    });
    let drill = Entry {
        sprite: "drill",
        name: "DRILL".to_owned(),
        help: "Yours if stuck. Reaches any brick.",
    };
    let capsules = |good: bool| {
        let rows = CapsuleKind::ALL.iter().map(|kind| kind.row());
        rows.filter(move |row| (row.nature == Nature::Good) == good).map(|row| Entry {
            sprite: row.sprite,
            name: if row.seconds > 0 {
                format!("{} · {} s", row.name, row.seconds)
            } else {
                row.name.to_owned()
            },
            help: row.help,
        })
    };
    let topics: [(&str, Vec<Entry>); 3] = [
        ("BRICKS", bricks.chain([drill]).collect()),
        ("GOOD CAPSULES", capsules(true).collect()),
        ("RISKY CAPSULES", capsules(false).collect()),
    ];
    let mut sheets = Vec::new();
    for (title, mut entries) in topics {
        entries.dedup_by_key(|entry| entry.help);
        let each_sheet = entries.len().div_ceil(entries.len().div_ceil(MOST_ON_A_SHEET));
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
            (panel(), children![(list, grid, each(entries.into_iter().map(entry)))]),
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
            (words, children![text(name, Ink::Cyan), text(help, Ink::Silver)]),
        ],
    )
}

fn answer(
    mut commands: Commands,
    actions: Res<Actions>,
    shown: Single<(Entity, &Sheet)>,
    mut screen: ResMut<NextState<Screen>>,
    mut sounds: MessageWriter<Sound>,
) {
    let (entity, &Sheet(number)) = *shown;
    let step = actions.sideways() + i32::from(actions.has(Action::Confirm));
    if actions.has(Action::Back) {
        sounds.write(Effect::Back.into());
        screen.set(Screen::Title);
    } else if step != 0 {
        sounds.write(Effect::Paddle.into());
        commands.entity(entity).despawn();
        commands.spawn(sheet(wrap(number, step, sheets().len())));
    }
}
