//! Three initials for the top ten. The score is already saved, under the name that was used last.

use bevy::prelude::*;

use super::widgets::*;
use crate::{
    Frame,
    audio::{Effect, Sound},
    input::{Action, Actions, Deliberate, Typing},
    levels::Course,
    rules::score::Run,
    settings::{Initials, Settings},
    state::Screen,
    storage::{RunId, Saves},
    view::art::Ink,
};

/// The order in which the arrows go through the characters.
const WHEEL: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
const LAST_SLOT: usize = 2;
const HINTS: [&str; 4] = [
    "TYPE, OR ↑ ↓ ← → · {OK} DONE",
    "CLICK THREE LETTERS, THEN DONE",
    "TAP THREE LETTERS, THEN DONE",
    "↑ ↓ LETTER · ← → PLACE · {OK} DONE",
];

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::EnterHighScore), spawn)
        .add_systems(PreUpdate, answer.in_set(Frame::AnswerActions))
        .add_systems(Update, draw_slots.in_set(Frame::Draw));
}

#[derive(Component)]
struct NameEntry {
    name: Initials,
    /// The slot that the next letter goes in. After the third letter it is past the last slot.
    cursor: usize,
}

#[derive(Component, Clone, Copy)]
struct Slot(usize);

fn spawn(
    mut commands: Commands,
    run: Res<Run>,
    settings: Res<Settings>,
    mut sounds: MessageWriter<Sound>,
) {
    let slot = |index: usize| {
        let frame = Node {
            width: px(FINGER_SIZE + 4.0),
            height: px(FINGER_SIZE + 4.0),
            border: UiRect::bottom(px(3)),
            ..row(0.0)
        };
        (
            Slot(index),
            Clickable,
            frame,
            BackgroundColor(Ink::Navy.into()),
            children![big_text("", Ink::White, 3.0)],
        )
    };
    let key = |letter: char| {
        (
            sized_button(children![text(letter, Ink::Silver)], px(22)),
            Shortcut(Action::Letter(letter)),
        )
    };
    let keyboard_width = Responsive(|node, fit| {
        let (keys, pitch) = if fit.touch {
            (if fit.upright { 7.0 } else { 13.0 }, FINGER_SIZE + 2.0)
        } else {
            (13.0, 24.0)
        };
        node.width = px(keys * pitch);
    });
    commands.spawn((
        page(Screen::EnterHighScore),
        NameEntry { name: settings.name, cursor: 0 },
        Typing,
        Deliberate,
        children![
            heading("YOUR INITIALS"),
            text(format!("{} POINTS", thousands(run.score)), Ink::Cyan),
            (row(6.0), each((0..=LAST_SLOT).map(slot))),
            (row(2.0), keyboard_width, each(('A'..='Z').map(key))),
            (sized_button(children![text("DONE", Ink::Gold)], px(100)), Shortcut(Action::Confirm)),
            worded(HINTS, Ink::Grey),
        ],
    ));
    sounds.write(Effect::HighScore.into());
}

impl NameEntry {
    /// Applies an action, and says whether it was an edit.
    fn edit(&mut self, action: Action) -> bool {
        let (letters, slot) = (&mut self.name.0, self.cursor.min(LAST_SLOT));
        self.cursor = match action {
            Action::Letter(typed) if self.cursor <= LAST_SLOT => {
                letters[slot] = typed;
                slot + 1
            }
            Action::Erase if self.cursor > 0 => {
                letters[self.cursor - 1] = ' ';
                self.cursor - 1
            }
            Action::Up | Action::Down => {
                let place = WHEEL.find(letters[slot]).unwrap_or(0);
                letters[slot] =
                    WHEEL.as_bytes()[wrap(place, -action.downward(), WHEEL.len())].into();
                slot
            }
            Action::Left => slot.saturating_sub(1),
            Action::Right => (slot + 1).min(LAST_SLOT),
            _ => return false,
        };
        true
    }
}

fn answer(
    (actions, id, course): (Res<Actions>, Res<RunId>, Res<Course>),
    chosen: Chosen<Slot>,
    mut entry: Single<&mut NameEntry>,
    (mut saves, mut settings): (ResMut<Saves>, ResMut<Settings>),
    mut screen: ResMut<NextState<Screen>>,
    mut sounds: MessageWriter<Sound>,
) {
    if let Some(Slot(index)) = chosen.get() {
        entry.cursor = index;
    }
    for &action in &actions.pressed {
        if entry.edit(action) {
            sounds.write(Effect::Type.into());
        } else if action == Action::Confirm {
            let (id, name) = (*id, entry.name);
            saves.edit_scores(*course, move |scores| scores.rename(id, name));
            settings.name = name;
            sounds.write(Effect::Confirm.into());
            return screen.set(Screen::HighScore);
        }
    }
}

fn draw_slots(
    entry: Single<&NameEntry>,
    mut slots: Query<(&Slot, &Children, &mut BorderColor)>,
    mut letters: Query<&mut Text>,
) {
    for (&Slot(index), children, mut border) in &mut slots {
        let ink = if index == entry.cursor.min(LAST_SLOT) { Ink::Gold } else { Ink::Slate };
        border.set_if_neq(BorderColor::all(ink.color()));
        if let Ok(mut letter) = letters.get_mut(children[0]) {
            letter.set_if_neq(Text::new(entry.name.0[index]));
        }
    }
}
