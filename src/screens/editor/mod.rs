//! The level editor: what is being edited, how it is saved, and how it is tried out.

mod brushes;
mod menu;
mod painting;
mod sheet;

use bevy::prelude::*;

use crate::{
    Frame,
    input::{Action, Actions},
    levels::{
        BrickKind, Cell, Course, Level, SetId,
        draft::{Brush, Draft, Pen},
        text,
    },
    library::Library,
    news::News,
    rules::{Round, Snapshot, score::Run},
    runs::{FixedSeed, fresh_number},
    state::{InRun, InSettings, Screen},
    storage::{RunId, SavedRun, Saving, Scores, StoredSet},
};

pub fn plugin(app: &mut App) {
    let leave_trial = leave_trial
        .run_if(in_state(InRun))
        .run_if(not(in_state(InSettings)))
        .run_if(resource_equals(Course::Trial));
    app.add_plugins((sheet::plugin, painting::plugin, brushes::plugin, menu::plugin))
        .add_systems(PreUpdate, leave_trial.after(Frame::PressWidgets).before(Frame::AnswerActions))
        .add_systems(Last, save.in_set(Saving).run_if(resource_exists_and_changed::<Editing>));
}

/// It outlasts the screen, so that a trial or a question loses nothing, not even the undo history.
#[derive(Resource)]
struct Editing {
    set: StoredSet,
    draft: Draft,
    pen: Pen,
    cursor: Cell,
    is_mid_stroke: bool,
    saved_name: String,
    /// What the store should hold, unless another window has written to it.
    stored: String,
}

impl Editing {
    fn trial_run(&self, seed: &FixedSeed) -> Run {
        Run::new(seed.or_fresh(), self.draft.current() as u32 + 1)
    }
}

/// Opens a stored set, given with its stored text.
pub fn open(
    (set, stored): (StoredSet, String),
    levels: Vec<Level>,
    level: usize,
    commands: &mut Commands,
) {
    let draft = Draft::new(levels, level);
    commands.insert_resource(Editing {
        saved_name: set.name.clone(),
        pen: Pen { brush: Brush::Brick(Some(BrickKind::Red)), fills: false, mirrors: false },
        cursor: Cell::new(6, 5),
        is_mid_stroke: false,
        set,
        draft,
        stored,
    });
    commands.insert_resource(NextState::Pending(Screen::Editor));
}

pub fn open_new(name: String, levels: Vec<Level>, level: usize, commands: &mut Commands) {
    let set = StoredSet { id: SetId(fresh_number()), name, is_own: true };
    open((set, String::new()), levels, level, commands);
}

/// A new set or a copy is not stored until it has been changed.
fn save(mut editing: ResMut<Editing>, mut library: Library, mut news: ResMut<News>) {
    let editing = editing.bypass_change_detection();
    if editing.is_mid_stroke {
        return;
    }
    editing.draft.end_step();
    let changed = editing.draft.take_changes();
    let is_renamed = editing.saved_name != editing.set.name;
    if !changed.is_empty() || is_renamed && editing.stored.is_empty() {
        save_levels(editing, changed, &mut library, &mut news);
    }
    if is_renamed {
        library.saves.rename_set(editing.set.id, editing.set.name.clone());
    }
    // Another window may have renamed it.
    if let Some(stored) = library.saves.sets().into_iter().find(|set| set.id == editing.set.id) {
        editing.set.name = stored.name;
    }
    editing.saved_name = editing.set.name.clone();
}

fn save_levels(editing: &mut Editing, changed: Vec<u32>, library: &mut Library, news: &mut News) {
    if library.saves.text_of(editing.set.id) != editing.stored {
        editing.set.id = SetId(fresh_number());
        editing.set.name.push_str(" copy");
        news.tell("Another window has changed this set, so your work goes on in a copy.");
    }
    editing.stored = text::write_set(editing.draft.levels());
    library.keep(editing.set.clone(), editing.stored.clone());

    // A level that has changed is no longer the one that was cleared.
    let course = Course::Set(editing.set.id);
    if changed.iter().any(|number| library.saves.scores(course).cleared.contains(number)) {
        let forget = move |scores: &mut Scores| scores.cleared.retain(|it| !changed.contains(it));
        library.saves.edit_scores(course, forget);
    }
}

fn try_out(editing: &Editing, seed: &FixedSeed, commands: &mut Commands, news: &mut News) {
    if editing.draft.level().is_empty() {
        return news.tell("Paint something to break first.");
    }
    let court = Snapshot::of_level(editing.draft.level(), editing.trial_run(seed));
    commands.queue(SavedRun { id: RunId::default(), course: Course::Trial, court });
}

fn leave_trial(
    mut actions: ResMut<Actions>,
    round: Res<Round>,
    mut screen: ResMut<NextState<Screen>>,
) {
    if actions.has(Action::Back) || round.is_over() && actions.has(Action::Confirm) {
        actions.pressed.clear();
        screen.set(Screen::Editor);
    }
}
