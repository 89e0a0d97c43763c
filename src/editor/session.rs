//! What is being edited, and when it is saved.

use bevy::prelude::*;

use super::draft::{Brush, Draft, Pen};
use crate::{
    app::{Catalogue, Notice, Phrase, state::Screen},
    levels::{BrickKind, Cell, Level, SetId, text},
    library::SetWriter,
    phrase,
    runs::random_number,
    storage::{Saving, StoredSet},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Last, save.in_set(Saving).run_if(resource_exists_and_changed::<EditorSession>));
}

/// The set in the editor. It outlasts the screen, so trying a level out or typing a name loses
/// nothing, not even the undo history.
#[derive(Resource)]
pub(super) struct EditorSession {
    pub set: StoredSet,
    pub draft: Draft,
    pub pen: Pen,
    pub cursor: Cell,
    /// A stroke lasts from a press to its release. It is saved, and undone, as one step.
    pub is_mid_stroke: bool,
    /// The name and the levels' text as this window last saved them. The text of a set that has
    /// never been saved is empty.
    saved_name: String,
    saved_text: String,
}

impl EditorSession {
    /// The number of the level on show, counted from 1.
    pub fn level_number(&self) -> u32 {
        self.draft.current() as u32 + 1
    }
}

/// Opens a stored set at the level with this index. `text` is what the store holds for it.
pub fn open(
    set: StoredSet,
    text: String,
    levels: Vec<Level>,
    index: usize,
    commands: &mut Commands,
) {
    commands.insert_resource(EditorSession {
        saved_name: set.name.clone(),
        saved_text: text,
        set,
        draft: Draft::new(levels, index),
        pen: Pen { brush: Brush::Brick(Some(BrickKind::Red)), fills: false, mirrors: false },
        cursor: Cell::new(6, 5),
        is_mid_stroke: false,
    });
    commands.insert_resource(NextState::Pending(Screen::Editor));
}

/// Opens a new set, or a copy of another. It is not stored until it has been changed.
pub fn open_new(name: String, levels: Vec<Level>, index: usize, commands: &mut Commands) {
    let set = StoredSet { id: SetId(random_number()), name, is_own: true };
    open(set, String::new(), levels, index, commands);
}

/// Saves the set after each finished change.
fn save(
    mut session: ResMut<EditorSession>,
    catalogue: Res<Catalogue>,
    mut writer: SetWriter,
    mut notice: ResMut<Notice>,
) {
    // This system runs when the session has changed, so it must not mark the session as changed.
    let session = session.bypass_change_detection();
    if session.is_mid_stroke {
        return;
    }
    session.draft.end_step();
    let changed_levels = session.draft.take_changes();
    let is_renamed = session.saved_name != session.set.name;
    let is_stored = !session.saved_text.is_empty();

    if !changed_levels.is_empty() || is_renamed && !is_stored {
        if !writer.holds(session.set.id, &session.saved_text) {
            session.set.id = SetId(random_number());
            session.set.name = catalogue
                .say(&phrase!("set-name-copy", name = Phrase::verbatim(&session.set.name)));
            notice.show(phrase!("editor-changed-elsewhere"));
        }
        session.saved_text = text::write_set(session.draft.levels());
        writer.save_edits(session.set.clone(), session.saved_text.clone(), changed_levels);
    }
    if is_renamed {
        writer.rename(session.set.id, session.set.name.clone());
    }
    // Another window may have renamed it.
    if let Some(name) = writer.name_of(session.set.id) {
        session.set.name = name;
    }
    session.saved_name = session.set.name.clone();
}
