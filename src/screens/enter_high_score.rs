//! Three initials for the top ten. The score is already saved, under the name that was used last.

use bevy::prelude::*;

use crate::{
    app::{
        AppSystems, Palette,
        settings::{Initials, Settings},
        state::Screen,
    },
    audio::{Sound, SoundEffect},
    input::{Action, Actions, NeedsFreshPress, Typing},
    rules::court::Run,
    runs,
    ui::widgets::*,
};

/// The order in which the arrows go through the characters.
const CHARACTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
const LAST_SLOT: usize = 2;
const HINTS: [&str; 4] = [
    "TYPE, OR ↑ ↓ ← → · {OK} DONE",
    "CLICK THREE LETTERS, THEN DONE",
    "TAP THREE LETTERS, THEN DONE",
    "↑ ↓ LETTER · ← → PLACE · {OK} DONE",
];

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::EnterHighScore), spawn)
        .add_systems(
            PreUpdate,
            handle_input.in_set(AppSystems::HandleInput).run_if(in_state(Screen::EnterHighScore)),
        )
        .add_systems(
            Update,
            draw_slots.in_set(AppSystems::Draw).run_if(in_state(Screen::EnterHighScore)),
        );
}

/// The initials that are being entered.
#[derive(Component)]
struct NameEntry {
    name: Initials,
    /// The slot that the next letter goes in. After the third letter it is past the last slot.
    cursor: usize,
}

/// The box for one letter, with its index from 0.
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
            BackgroundColor(Palette::Navy.into()),
            children![big_text("", Palette::White, 3.0)],
        )
    };
    let key = |letter: char| {
        (
            sized_button(children![text(letter, Palette::Silver)], px(22)),
            Shortcut(Action::Letter(letter)),
        )
    };
    let keyboard_width = Responsive(|node, fit| {
        let keys_per_row = if fit.touch && fit.upright { 7.0 } else { 13.0 };
        let key_spacing = if fit.touch { FINGER_SIZE + 2.0 } else { 24.0 };
        node.width = px(keys_per_row * key_spacing);
    });
    commands.spawn((
        page(Screen::EnterHighScore),
        NameEntry { name: settings.name, cursor: 0 },
        Typing,
        NeedsFreshPress,
        children![
            heading("YOUR INITIALS"),
            text(format!("{} POINTS", thousands(run.score)), Palette::Cyan),
            (row(6.0), children_from((0..=LAST_SLOT).map(slot))),
            (row(2.0), keyboard_width, children_from(('A'..='Z').map(key))),
            (
                sized_button(children![text("DONE", Palette::Gold)], px(100)),
                Shortcut(Action::Confirm)
            ),
            device_text(HINTS, Palette::Grey),
        ],
    ));
    sounds.write(SoundEffect::HighScore.into());
}

impl NameEntry {
    /// Applies an action, and says whether it was an edit.
    fn edit(&mut self, action: Action) -> bool {
        let Initials(letters) = &mut self.name;
        let slot = self.cursor.min(LAST_SLOT);
        match action {
            Action::Letter(typed) if self.cursor <= LAST_SLOT => {
                letters[slot] = typed;
                self.cursor += 1;
            }
            Action::Erase if self.cursor > 0 => {
                self.cursor -= 1;
                letters[self.cursor] = ' ';
            }
            Action::Up | Action::Down => {
                let current = CHARACTERS.find(letters[slot]).unwrap_or(0);
                let next = wrap_index(current, -action.downward(), CHARACTERS.len());
                letters[slot] = char::from(CHARACTERS.as_bytes()[next]);
                self.cursor = slot;
            }
            Action::Left => self.cursor = slot.saturating_sub(1),
            Action::Right => self.cursor = (slot + 1).min(LAST_SLOT),
            _ => return false,
        }
        true
    }
}

fn handle_input(
    mut commands: Commands,
    actions: Res<Actions>,
    chosen: Chosen<Slot>,
    mut entry: Single<&mut NameEntry>,
    mut sounds: MessageWriter<Sound>,
) {
    if let Some(Slot(index)) = chosen.get() {
        entry.cursor = index;
    }
    for &action in &actions.pressed {
        if action == Action::Confirm {
            sounds.write(SoundEffect::Confirm.into());
            commands.queue(runs::sign_score(entry.name));
            return;
        }
        if entry.edit(action) {
            sounds.write(SoundEffect::Type.into());
        }
    }
}

fn draw_slots(
    entry: Single<&NameEntry>,
    mut slots: Query<(&Slot, &Children, &mut BorderColor)>,
    mut letters: Query<&mut Text>,
) {
    for (&Slot(index), children, mut border) in &mut slots {
        let color =
            if index == entry.cursor.min(LAST_SLOT) { Palette::Gold } else { Palette::Slate };
        border.set_if_neq(BorderColor::all(color.color()));
        if let Ok(mut letter) = letters.get_mut(children[0]) {
            letter.set_if_neq(Text::new(entry.name.0[index]));
        }
    }
}
