//! One set's page: its levels to look through, and what can be done with it.

use bevy::{prelude::*, ui::InteractionDisabled};

use super::run_of_set;
use crate::{
    app::{AppSystems, Catalogue, Palette, state::Screen},
    editor,
    input::{Action, Actions},
    levels::{Level, text},
    library::{AcceptsPagePaste, Origin, SetInfo},
    phrase, runs,
    storage::{SavedRuns, SavedSets, StoredSet},
    ui::widgets::*,
};

pub fn plugin(app: &mut App) {
    let is_open = || in_state(Screen::LevelSet);
    app.add_systems(OnEnter(Screen::LevelSet), spawn)
        .add_systems(PreUpdate, handle_input.in_set(AppSystems::HandleInput).run_if(is_open()))
        .add_systems(Update, show_level.in_set(AppSystems::Draw).run_if(is_open()));
}

/// The set that the player picked from the list.
#[derive(Resource)]
pub struct OpenSet {
    pub info: SetInfo,
    /// It is empty for a stored set that cannot be read, which is opened so that it can be deleted.
    levels: Vec<Level>,
    /// The index of the level on show, and of the last that may be played.
    shown: usize,
    reached: usize,
}

impl OpenSet {
    /// It opens at the furthest level that the player has reached, counted from 1.
    pub fn new(info: SetInfo, levels: Vec<Level>, furthest_level: usize) -> Self {
        let shown = furthest_level.min(levels.len()).saturating_sub(1);
        // A player may start their own set at any level.
        let reached = if info.origin == Origin::Own { levels.len() } else { shown };
        Self { info, levels, shown, reached }
    }
}

/// An item of the menu.
#[derive(Component, Clone, Copy, PartialEq)]
enum Choice {
    Continue,
    Play,
    Scores,
    Edit,
    Delete,
}

/// The node that holds the picture and the name of the level on show.
#[derive(Component)]
struct LevelPane;

fn spawn(mut commands: Commands, set: Res<OpenSet>, mut runs: ResMut<SavedRuns>) {
    let SetInfo { id, origin, name } = &set.info;
    let is_readable = !set.levels.is_empty();
    let mut items = Vec::new();
    if runs.get(&id.game_mode()).is_some() {
        items.push((phrase!("title-continue"), Choice::Continue));
    }
    if is_readable {
        items.push((phrase!("set-play"), Choice::Play));
    }
    items.push((phrase!("top-ten"), Choice::Scores));
    if is_readable {
        let edit =
            if *origin == Origin::Own { phrase!("set-edit") } else { phrase!("set-edit-copy") };
        items.push((edit, Choice::Edit));
    }
    if origin.is_stored() {
        items.push((phrase!("set-delete"), Choice::Delete));
    }
    let title = if *origin == Origin::Campaign { set.info.title() } else { shorten(name, 18) };
    // The menu comes first, so that it has the focus. It is shown after the level.
    let halves = Responsive(|node, fit| {
        node.flex_direction =
            if fit.upright { FlexDirection::ColumnReverse } else { FlexDirection::RowReverse };
    });
    let pages = Pager { number: set.shown, count: set.levels.len() };
    let level = children![
        (LevelPane, Announced::default(), column(4.0)),
        pager(pages, PagerFocus::Neither)
    ];
    let both = children![
        menu(items, choose),
        (Node { width: px(284), flex_shrink: 0.0, ..column(4.0) }, level)
    ];
    let frame = Node { column_gap: px(10), min_height: px(0), ..column(8.0) };
    commands.spawn((
        page(Screen::LevelSet),
        AcceptsPagePaste,
        children![
            heading(title),
            (panel(), children![(frame, halves, both)]),
            hint(phrase!("set-hint"))
        ],
    ));
}

/// Draws the level that the pager has turned to. One that is not reached yet cannot be played.
fn show_level(
    mut commands: Commands,
    pager: Single<&Pager, Changed<Pager>>,
    pane: Single<Entity, With<LevelPane>>,
    items: Query<(Entity, &Choice)>,
    mut set: ResMut<OpenSet>,
) {
    set.shown = pager.number;
    let is_locked = set.shown > set.reached;
    let no_level = Level::default();
    let level = set.levels.get(set.shown).unwrap_or(&no_level);
    let note = if set.levels.is_empty() {
        text(phrase!("set-unreadable"), Palette::Coral)
    } else if is_locked {
        text(phrase!("set-not-reached"), Palette::Coral)
    } else if level.is_empty() {
        text(phrase!("set-empty-level"), Palette::Grey)
    } else {
        text(credit(&level.author), Palette::Cyan)
    };
    let name = text(shorten(&level.name, 30), Palette::White);
    commands.entity(*pane).despawn_children().insert(children![preview(level, 0.5), name, note]);
    for (item, &choice) in &items {
        commands
            .entity(item)
            .queue(set_present::<InteractionDisabled>(choice == Choice::Play && is_locked));
    }
}

fn choose(
    activate: On<Activate>,
    mut commands: Commands,
    choices: Query<&Choice>,
    set: Res<OpenSet>,
    mut screen: ResMut<NextState<Screen>>,
) {
    let Ok(choice) = choices.get(activate.entity) else { return };
    let id = set.info.id;
    match choice {
        Choice::Continue => commands.queue(runs::resume(id.game_mode())),
        Choice::Play => {
            commands.insert_resource(run_of_set(id, set.shown as u32 + 1));
            screen.set(Screen::PaddleSelect);
        }
        Choice::Scores => {
            commands.insert_resource(id.game_mode());
            screen.set(Screen::HighScore);
        }
        Choice::Edit => commands.run_system_cached(edit),
        Choice::Delete => screen.set(Screen::DeleteSet),
    }
}

fn handle_input(actions: Res<Actions>, mut screen: ResMut<NextState<Screen>>) {
    if actions.has(Action::Back) {
        screen.set(Screen::Levels);
    }
}

/// Opens the player's own set in the editor, or a copy of any other.
fn edit(
    mut commands: Commands,
    set: Res<OpenSet>,
    catalogue: Res<Catalogue>,
    mut stored: ResMut<SavedSets>,
) {
    let SetInfo { id, name, origin } = set.info.clone();
    if origin != Origin::Own {
        let name = catalogue.say(&phrase!("set-name-copy", name = set.info.title()));
        return editor::open_new(name, set.levels.clone(), set.shown, &mut commands);
    }
    // Another window may have changed the levels since this page was opened.
    let text = stored.text_of(id).to_owned();
    let levels = text::parse_own_text(&text).unwrap_or_else(|_| set.levels.clone());
    editor::open(StoredSet { id, name, is_own: true }, text, levels, set.shown, &mut commands);
}
