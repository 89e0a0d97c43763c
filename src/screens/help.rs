//! Explains each brick, capsule, extra and skill, from their tables. It opens from the title or from a pause.

use bevy::prelude::*;

use super::go_back::back_to_title_or_pause;
use super::title::{TitleChoice, TitleEntry, TitleMenu};
use crate::{
    app::{
        AppSystems, Palette, Phrase, SpriteId,
        state::{Pause, Screen},
    },
    levels::{BrickKind, CapsuleKind, ExtraKind, Role},
    phrase,
    rules::{
        TICKS_PER_SECOND,
        powers::{Skill, skills::SkillInfo},
    },
    ui::widgets::*,
    view::art,
};

const MAX_ON_A_PAGE: usize = 10;
const ENTRY_WIDTH: f32 = 284.0;

pub fn plugin(app: &mut App) {
    TitleMenu::of(app).screens.push(TitleEntry {
        name: phrase!("title-help"),
        explanation: phrase!("title-help.help"),
        choice: TitleChoice::Open(Screen::Help),
    });
    app.add_computed_state::<InHelp>()
        .add_systems(OnEnter(InHelp), spawn)
        .add_systems(
            PreUpdate,
            back_to_title_or_pause.in_set(AppSystems::HandleInput).run_if(in_state(InHelp)),
        )
        .add_systems(Update, draw_topic.in_set(AppSystems::Draw).run_if(in_state(InHelp)));
}

/// HELP is open, from the title or from a pause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct InHelp;

impl ComputedStates for InHelp {
    type SourceStates = (Screen, Option<Pause>);
    const ALLOW_SAME_STATE_TRANSITIONS: bool = false;

    fn compute((screen, pause): Self::SourceStates) -> Option<Self> {
        (screen == Screen::Help || pause == Some(Pause::Help)).then_some(Self)
    }
}

/// A heading and its entries, or as many of them as fit on one page.
#[derive(Clone)]
struct Topic {
    heading: Phrase,
    note: Phrase,
    entries: Vec<Entry>,
}

/// One thing, and its explanation.
#[derive(Clone)]
struct Entry {
    sprite: SpriteId,
    name: Phrase,
    help: Phrase,
}

/// The node that holds the topic on show.
#[derive(Component)]
struct TopicPane;

fn topics() -> Vec<Topic> {
    let mut targets = brick_entries(|kind| kind.is_target());
    targets.push(Entry {
        sprite: SpriteId::Drill,
        name: phrase!("help-drill"),
        help: phrase!("help-drill.help"),
    });
    let mut foes = extra_entries(|role| matches!(role, Role::Foe(_)));
    foes.push(Entry {
        sprite: SpriteId::AttackMark,
        name: phrase!("help-attack"),
        help: phrase!("help-attack.help"),
    });
    vec![
        Topic {
            heading: phrase!("help-bricks"),
            note: phrase!("help-bricks.note"),
            entries: targets,
        },
        Topic {
            heading: phrase!("help-obstacles"),
            note: phrase!("help-obstacles.note"),
            entries: brick_entries(|kind| !kind.is_target()),
        },
        Topic {
            heading: phrase!("help-good"),
            note: phrase!("help-good.note"),
            entries: capsule_entries(|kind| kind.is_good()),
        },
        Topic {
            heading: phrase!("help-risky"),
            note: phrase!("help-risky.note"),
            entries: capsule_entries(|kind| !kind.is_good()),
        },
        Topic {
            heading: phrase!("help-moving"),
            note: phrase!("help-moving.note"),
            entries: extra_entries(|role| !matches!(role, Role::Foe(_) | Role::Boss(_))),
        },
        Topic { heading: phrase!("help-foes"), note: phrase!("help-foes.note"), entries: foes },
        Topic {
            heading: phrase!("help-bosses"),
            note: phrase!("help-bosses.note"),
            entries: extra_entries(|role| matches!(role, Role::Boss(_))),
        },
        Topic {
            heading: phrase!("help-skills"),
            note: phrase!("help-skills.note"),
            entries: Skill::ALL.map(skill_entry).into(),
        },
    ]
}

/// Spreads each topic evenly over as few pages as it needs.
fn pages() -> Vec<Topic> {
    let mut pages = Vec::new();
    for topic in topics() {
        let page_count = topic.entries.len().div_ceil(MAX_ON_A_PAGE);
        for entries in topic.entries.chunks(topic.entries.len().div_ceil(page_count)) {
            pages.push(Topic { entries: entries.to_vec(), ..topic.clone() });
        }
    }
    pages
}

/// Kinds that share an explanation share an entry.
fn brick_entries(belongs: fn(&BrickKind) -> bool) -> Vec<Entry> {
    let entry = |kind: BrickKind| {
        let sprites = kind.info().sprites;
        Entry { sprite: sprites[sprites.len() - 1], name: kind.name(), help: kind.help() }
    };
    let mut entries: Vec<Entry> =
        BrickKind::ALL.iter().copied().filter(belongs).map(entry).collect();
    entries.dedup_by(|later, earlier| later.help == earlier.help);
    entries
}

fn capsule_entries(belongs: fn(&CapsuleKind) -> bool) -> Vec<Entry> {
    let entry = |kind: CapsuleKind| {
        let name = match kind.timed_effect() {
            Some((_, seconds)) => phrase!("help-timed", name = kind.name(), seconds = seconds),
            None => kind.name(),
        };
        Entry { sprite: kind.info().sprite, name, help: kind.help() }
    };
    CapsuleKind::ALL.iter().copied().filter(belongs).map(entry).collect()
}

fn extra_entries(belongs: fn(Role) -> bool) -> Vec<Entry> {
    let entry = |kind: &ExtraKind| Entry {
        sprite: kind.info().sprite,
        name: kind.name(),
        help: kind.help(),
    };
    ExtraKind::ALL.iter().filter(|kind| belongs(kind.info().role)).map(entry).collect()
}

fn skill_entry(skill: Skill) -> Entry {
    let SkillInfo { name, help, sprite, ticks, .. } = skill.info();
    Entry {
        sprite,
        name: phrase!("help-timed", name = name, seconds = ticks / TICKS_PER_SECOND),
        help,
    }
}

fn spawn(mut commands: Commands) {
    // Every topic takes the same room, so that the buttons stay under the pointer.
    let size = Responsive(|node, fit| {
        node.width = px(if fit.upright { ENTRY_WIDTH } else { 2.0 * ENTRY_WIDTH });
        node.height = px(if fit.upright { 380 } else { 240 });
    });
    let content = children![
        (TopicPane, Announced::default(), Node { min_height: px(0), ..column(6.0) }, size),
        pager(Pager { number: 0, count: pages().len() }, PagerFocus::Next),
        hint(phrase!("help-hint")),
    ];
    commands.spawn(dialog(InHelp, content));
}

fn draw_topic(
    mut commands: Commands,
    pager: Single<&Pager, Changed<Pager>>,
    pane: Single<Entity, With<TopicPane>>,
) {
    let topic = pages().swap_remove(pager.number);
    let columns = Responsive(|node, fit| {
        node.grid_template_columns =
            RepeatedGridTrack::px(if fit.upright { 1 } else { 2 }, ENTRY_WIDTH);
        node.row_gap = px(if fit.upright { 6 } else { 12 });
    });
    commands.entity(*pane).despawn_children().insert(children![
        heading(topic.heading),
        text(topic.note, Palette::White),
        text_list((columns, children_from(topic.entries.into_iter().map(entry_row)))),
    ]);
}

fn entry_row(Entry { sprite, name, help }: Entry) -> impl Bundle {
    let line = Node { align_items: AlignItems::Center, column_gap: px(6), ..default() };
    let words =
        Node { width: px(ENTRY_WIDTH - 54.0), flex_direction: FlexDirection::Column, ..default() };
    (
        line,
        children![
            (Node { width: px(44), flex_shrink: 0.0, ..row(0.0) }, children![art::image(sprite)]),
            (words, children![left_text(name, Palette::Cyan), left_text(help, Palette::Silver)]),
        ],
    )
}
