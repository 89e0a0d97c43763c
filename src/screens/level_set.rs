//! One set: its levels to look through, and what can be done with it.

use bevy::prelude::*;

use super::{editor, widgets::*};
use crate::{
    Frame,
    input::{Action, Actions},
    levels::{Course, Level},
    library::{Card, Origin},
    outside::News,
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
    card: Card,
    levels: Vec<Level>,
    /// These two count from 0.
    shown: usize,
    reached: usize,
}

impl OpenSet {
    pub fn new(card: Card, levels: Vec<Level>, furthest_level: usize) -> Self {
        let shown = furthest_level.clamp(1, levels.len()) - 1;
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

fn spawn(mut commands: Commands, set: Res<OpenSet>, mut saves: ResMut<Saves>) {
    let Card { course, origin, name } = &set.card;
    let items = [
        saves.run_of(*course).map(|_| ("CONTINUE", Choice::Continue)),
        Some(("PLAY FROM HERE", Choice::Play)),
        Some(("TOP TEN", Choice::Scores)),
        Some((if *origin == Origin::Own { "EDIT" } else { "EDIT A COPY" }, Choice::Edit)),
        matches!(origin, Origin::Own | Origin::Opened).then_some(("DELETE", Choice::Delete)),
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
    let level = &set.levels[set.shown];
    let (note, ink) = match () {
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
    mut is_sure: Local<bool>,
) {
    let Card { course, origin, name } = set.card.clone();
    if actions.sideways() != 0 {
        set.shown = wrap(set.shown, actions.sideways(), set.levels.len());
    }
    if actions.has(Action::Back) {
        screen.set(Screen::Levels);
    }
    let was_sure = *is_sure;
    *is_sure &= actions.pressed.is_empty() && chosen.get().is_none();
    match (chosen.get(), course) {
        (Some(Choice::Continue), _) => {
            if let Some(run) = saves.run_of(course) {
                runs::resume(run.clone(), &mut commands);
            }
        }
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
            let stored = (StoredSet { id, name, is_own: true }, saves.text_of(id).to_owned());
            editor::open(stored, set.levels.clone(), set.shown, &mut commands);
        }
        (Some(Choice::Edit), _) => {
            editor::open_new(format!("{name} copy"), set.levels.clone(), set.shown, &mut commands)
        }
        (Some(Choice::Delete), Course::Set(id)) if was_sure => {
            saves.delete_set(id);
            screen.set(Screen::Levels);
        }
        (Some(Choice::Delete), _) => {
            *is_sure = true;
            news.tell("This cannot be undone. Choose DELETE again to delete the set.");
        }
        (None, _) => {}
    }
}
