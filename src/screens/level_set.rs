//! One set: its levels to look through, and what can be done with it.

use bevy::prelude::*;

use super::{editor, widgets::*};
use crate::{
    Frame,
    input::{Action, Actions},
    levels::{Course, Level, text},
    library::{Card, Origin},
    news::News,
    runs::{self, Plan},
    state::Screen,
    storage::{Saves, StoredSet},
    view::art::Ink,
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::LevelSet), spawn)
        .add_systems(
            PreUpdate,
            answer.in_set(Frame::AnswerActions).run_if(in_state(Screen::LevelSet)),
        )
        .add_systems(
            Update,
            draw_level.in_set(Frame::Draw).run_if(resource_exists_and_changed::<OpenSet>),
        );
}

#[derive(Resource)]
pub struct OpenSet {
    pub card: Card,
    /// Empty for a stored set that cannot be read, which is opened so that it can be deleted.
    levels: Vec<Level>,
    /// These two count from 0.
    shown: usize,
    reached: usize,
}

impl OpenSet {
    pub fn new(card: Card, levels: Vec<Level>, furthest_level: usize) -> Self {
        let shown = furthest_level.min(levels.len()).saturating_sub(1);
        // Its maker has seen all of a set.
        let reached = if card.origin == Origin::Own { levels.len() } else { shown };
        Self { card, levels, shown, reached }
    }
}

pub fn credit(author: &str) -> String {
    if author.is_empty() { "Unsigned".to_owned() } else { format!("By {}", clip(author, 24)) }
}

#[derive(Component, Clone, Copy)]
enum Choice {
    Continue,
    Play,
    Scores,
    Edit,
    Delete,
}

#[derive(Component)]
struct Pane;

fn spawn(mut commands: Commands, mut set: ResMut<OpenSet>, mut saves: ResMut<Saves>) {
    // So that the new pane is drawn.
    set.set_changed();
    let Card { course, origin, name } = &set.card;
    let is_whole = !set.levels.is_empty();
    let edit = if *origin == Origin::Own { "EDIT" } else { "EDIT A COPY" };
    let items = [
        saves.run_of(*course).map(|_| ("CONTINUE", Choice::Continue)),
        is_whole.then_some(("PLAY FROM HERE", Choice::Play)),
        Some(("TOP TEN", Choice::Scores)),
        is_whole.then_some((edit, Choice::Edit)),
        origin.is_stored().then_some(("DELETE", Choice::Delete)),
    ];
    let halves = children![(Pane, column(4.0)), menu(items.into_iter().flatten().collect())];
    commands.spawn((
        page(Screen::LevelSet),
        children![
            heading(clip(name, 18)),
            (panel(), children![(row(10.0), halves)]),
            hint("← → LEVEL · ↑ ↓ CHOOSE · {BACK} BACK", "", ""),
        ],
    ));
}

fn draw_level(mut commands: Commands, set: Res<OpenSet>, pane: Single<Entity, With<Pane>>) {
    let nothing = Level::default();
    let level = set.levels.get(set.shown).unwrap_or(&nothing);
    let (note, ink) = match () {
        () if set.levels.is_empty() => ("Its levels cannot be read".to_owned(), Ink::Coral),
        () if set.shown > set.reached => ("Not reached yet".to_owned(), Ink::Coral),
        () if level.is_empty() => ("Nothing to break: it is passed over".to_owned(), Ink::Grey),
        () => (credit(&level.author), Ink::Cyan),
    };
    commands.entity(*pane).despawn_children().insert(children![
        small_preview(level),
        text(clip(&level.name, 30), Ink::White),
        text(note, ink),
        pager(set.shown, set.levels.len()),
    ]);
}

fn answer(
    mut commands: Commands,
    (actions, chosen): (Res<Actions>, Chosen<Choice>),
    (mut set, mut saves, mut news): (ResMut<OpenSet>, ResMut<Saves>, ResMut<News>),
    mut screen: ResMut<NextState<Screen>>,
) {
    let Card { course, origin, name } = set.card.clone();
    if actions.sideways() != 0 {
        set.shown = wrap(set.shown, actions.sideways(), set.levels.len().max(1));
    }
    if actions.has(Action::Back) {
        screen.set(Screen::Levels);
    }
    match (chosen.get(), course) {
        (Some(Choice::Continue), _) => commands.queue(runs::resume(course)),
        (Some(Choice::Play), _) if set.shown > set.reached => news.tell("Reach this level first."),
        (Some(Choice::Play), _) => {
            commands.insert_resource(Plan::of(course, set.shown as u32 + 1));
            screen.set(Screen::PaddleSelect);
        }
        (Some(Choice::Scores), _) => {
            commands.insert_resource(course);
            screen.set(Screen::HighScore);
        }
        (Some(Choice::Edit), Course::Set(id)) if origin == Origin::Own => {
            let text = saves.text_of(id).to_owned();
            // Another window may have changed the levels since this page was opened.
            let levels = text::parse_set(&text).unwrap_or_else(|_| set.levels.clone());
            editor::open(
                (StoredSet { id, name, is_own: true }, text),
                levels,
                set.shown,
                &mut commands,
            );
        }
        (Some(Choice::Edit), _) => {
            editor::open_new(format!("{name} copy"), set.levels.clone(), set.shown, &mut commands)
        }
        (Some(Choice::Delete), _) => screen.set(Screen::DeleteSet),
        (None, _) => {}
    }
}
