//! Three initials for the top ten. The score is already saved, under the name that was used last.

use bevy::prelude::*;

use super::widgets::*;
use crate::{
    Frame,
    audio::{Effect, Sound},
    input::{Action, Actions, Typing},
    levels::Course,
    rules::score::Run,
    settings::Initials,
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
    cursor: usize,
}

#[derive(Component, Clone, Copy)]
struct Slot(usize);

fn spawn(
    mut commands: Commands,
    run: Res<Run>,
    saves: Res<Saves>,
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
        NameEntry { name: saves.settings().name, cursor: 0 },
        Typing,
        children![
            heading("YOUR INITIALS"),
            text(format!("{} POINTS", thousands(run.score)), Ink::Cyan),
            (row(6.0), each((0..=LAST_SLOT).map(slot))),
            // A click between two keys must not count as Enter.
            (row(2.0), keyboard_width, Clickable, each(('A'..='Z').map(key))),
            (sized_button(children![text("DONE", Ink::Gold)], px(100)), Shortcut(Action::Confirm)),
            worded(HINTS, Ink::Grey),
        ],
    ));
    sounds.write(Effect::HighScore.into());
}

impl NameEntry {
    /// Applies an action, and says whether it was an edit.
    fn edit(&mut self, action: Action) -> bool {
        let letter = &mut self.name.0[self.cursor];
        let step = match action {
            Action::Letter(typed) => {
                *letter = typed;
                1
            }
            Action::Up | Action::Down => {
                let place = WHEEL.find(*letter).unwrap_or(0) as i32 - action.downward();
                *letter = WHEEL.as_bytes()[place.rem_euclid(WHEEL.len() as i32) as usize].into();
                0
            }
            Action::Left | Action::Erase => -1,
            Action::Right => 1,
            _ => return false,
        };
        self.cursor = self.cursor.saturating_add_signed(step).min(LAST_SLOT);
        true
    }
}

fn answer(
    (actions, id, course): (Res<Actions>, Res<RunId>, Res<Course>),
    chosen: Chosen<Slot>,
    mut entry: Single<&mut NameEntry>,
    mut saves: ResMut<Saves>,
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
            saves.edit_settings(move |settings| settings.name = name);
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
        let ink = if index == entry.cursor { Ink::Gold } else { Ink::Slate };
        border.set_if_neq(BorderColor::all(ink.color()));
        if let Ok(mut letter) = letters.get_mut(children[0]) {
            letter.set_if_neq(Text::new(entry.name.0[index]));
        }
    }
}
