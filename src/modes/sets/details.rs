//! One set's page: its levels to look through, and what can be done with it.

use bevy::prelude::*;

use super::run_of_set;
use crate::{
    app::{AppSystems, Notice, Palette, state::Screen},
    editor,
    input::{Action, Actions},
    levels::{Level, text},
    library::{AcceptsPagePaste, Origin, SetInfo},
    runs,
    storage::{SavedRuns, SavedSets, StoredSet},
    ui::widgets::*,
};

pub fn plugin(app: &mut App) {
    let has_changed = in_state(Screen::LevelSet).and_then(resource_changed::<OpenSet>);
    app.add_systems(OnEnter(Screen::LevelSet), spawn)
        .add_systems(
            PreUpdate,
            (turn_page, handle_input)
                .chain()
                .in_set(AppSystems::HandleInput)
                .run_if(in_state(Screen::LevelSet)),
        )
        .add_systems(Update, draw_level.in_set(AppSystems::Draw).run_if(has_changed));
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

#[derive(Component, Clone, Copy)]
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

fn spawn(mut commands: Commands, mut set: ResMut<OpenSet>, mut runs: ResMut<SavedRuns>) {
    // This makes `draw_level` fill the new pane.
    set.set_changed();
    let SetInfo { id, origin, name } = &set.info;
    let is_readable = !set.levels.is_empty();
    let mut items = Vec::new();
    if runs.get(&id.game_mode()).is_some() {
        items.push(("CONTINUE", Choice::Continue));
    }
    if is_readable {
        items.push(("PLAY FROM HERE", Choice::Play));
    }
    items.push(("TOP TEN", Choice::Scores));
    if is_readable {
        items.push((if *origin == Origin::Own { "EDIT" } else { "EDIT A COPY" }, Choice::Edit));
    }
    if origin.is_stored() {
        items.push(("DELETE", Choice::Delete));
    }
    let halves = children![(LevelPane, column(4.0)), menu(items)];
    commands.spawn((
        page(Screen::LevelSet),
        AcceptsPagePaste,
        children![
            heading(shorten(name, 18)),
            (panel(), children![(row(10.0), halves)]),
            hint("← → LEVEL · ↑ ↓ CHOOSE · {BACK} BACK", "", ""),
        ],
    ));
}

fn draw_level(mut commands: Commands, set: Res<OpenSet>, pane: Single<Entity, With<LevelPane>>) {
    let no_level = Level::default();
    let level = set.levels.get(set.shown).unwrap_or(&no_level);
    let note = if set.levels.is_empty() {
        text("Its levels cannot be read".to_owned(), Palette::Coral)
    } else if set.shown > set.reached {
        text("Not reached yet".to_owned(), Palette::Coral)
    } else if level.is_empty() {
        text("Nothing to break: it is passed over".to_owned(), Palette::Grey)
    } else {
        text(credit(&level.author), Palette::Cyan)
    };
    commands.entity(*pane).despawn_children().insert(children![
        small_preview(level),
        text(shorten(&level.name, 30), Palette::White),
        note,
        pager(set.shown, set.levels.len()),
    ]);
}

fn turn_page(actions: Res<Actions>, mut set: ResMut<OpenSet>) {
    if actions.sideways() != 0 {
        set.shown = wrap_index(set.shown, actions.sideways(), set.levels.len().max(1));
    }
}

fn handle_input(
    mut commands: Commands,
    actions: Res<Actions>,
    chosen: Chosen<Choice>,
    set: Res<OpenSet>,
    mut stored: ResMut<SavedSets>,
    mut notice: ResMut<Notice>,
    mut screen: ResMut<NextState<Screen>>,
) {
    let id = set.info.id;
    match chosen.get() {
        Some(Choice::Continue) => commands.queue(runs::resume(id.game_mode())),
        Some(Choice::Play) if set.shown > set.reached => notice.show("Reach this level first."),
        Some(Choice::Play) => {
            commands.insert_resource(run_of_set(id, set.shown as u32 + 1));
            screen.set(Screen::PaddleSelect);
        }
        Some(Choice::Scores) => {
            commands.insert_resource(id.game_mode());
            screen.set(Screen::HighScore);
        }
        Some(Choice::Edit) => edit(&set, &mut stored, &mut commands),
        Some(Choice::Delete) => screen.set(Screen::DeleteSet),
        None if actions.has(Action::Back) => screen.set(Screen::Levels),
        None => {}
    }
}

/// Opens the player's own set in the editor, or a copy of any other.
fn edit(set: &OpenSet, stored: &mut SavedSets, commands: &mut Commands) {
    let SetInfo { id, name, origin } = set.info.clone();
    if origin != Origin::Own {
        return editor::open_new(format!("{name} copy"), set.levels.clone(), set.shown, commands);
    }
    // Another window may have changed the levels since this page was opened.
    let text = stored.text_of(id).to_owned();
    let levels = text::parse_own_text(&text).unwrap_or_else(|_| set.levels.clone());
    editor::open(StoredSet { id, name, is_own: true }, text, levels, set.shown, commands);
}
