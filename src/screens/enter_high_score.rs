//! Three initials for the top ten. The score is already saved, under the name that was used last.

use bevy::{
    input_focus::{FocusCause, InputFocus},
    prelude::*,
};

use crate::{
    app::{
        AppSystems, Palette, Phrase,
        settings::{Initials, Settings},
        state::Screen,
    },
    audio::{Sound, SoundEffect},
    input::{Action, Actions, NeedsFreshPress, Typing},
    phrase,
    rules::court::Run,
    runs,
    ui::widgets::*,
};

/// The order in which the arrows go through the characters.
const CHARACTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
const LAST_SLOT: usize = 2;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::EnterHighScore), spawn)
        .add_systems(
            PreUpdate,
            (cursor_follows_focus, handle_input, focus_follows_cursor)
                .chain()
                .in_set(AppSystems::HandleInput)
                .run_if(in_state(Screen::EnterHighScore)),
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
    let key = |letter: char| {
        (
            sized_button(children![label(Phrase::verbatim(letter))], px(22)),
            Shortcut(Action::Letter(letter)),
        )
    };
    let keyboard_width = Responsive(|node, fit| {
        let keys_per_row = if fit.touch && fit.upright { 7.0 } else { 13.0 };
        let key_spacing = if fit.touch { FINGER_SIZE + 2.0 } else { 24.0 };
        node.width = px(keys_per_row * key_spacing);
    });
    let slots = (
        row(6.0),
        PassesToScreen(vec![Action::Up, Action::Down, Action::Confirm]),
        Explanation(phrase!("initials-hint")),
        children_from((0..=LAST_SLOT).map(slot)),
    );
    // Left and right stop at the ends of this row. Down from DONE goes on to the letters.
    let done =
        (button(phrase!("done")), Shortcut(Action::Confirm), PassesToScreen(vec![Action::Right]));
    commands.spawn((
        page(Screen::EnterHighScore),
        NameEntry { name: settings.name, cursor: 0 },
        Typing,
        NeedsFreshPress,
        children![
            heading(phrase!("initials-heading")),
            text(phrase!("initials-points", score = run.score), Palette::Cyan),
            (row(12.0), children![slots, done]),
            (row(2.0), ControlGrid, keyboard_width, children_from(('A'..='Z').map(key))),
            explanation_line(phrase!("initials-keys-hint"), Palette::Grey),
        ],
    ));
    sounds.write(SoundEffect::HighScore.into());
}

fn slot(index: usize) -> impl Bundle {
    let side = px(FINGER_SIZE + 4.0);
    (
        Slot(index),
        pressable(),
        PassesToScreen(if index == 0 { vec![Action::Left] } else { Vec::new() }),
        observe(focus_slot),
        SpokenName(phrase!("initials-slot", number = index + 1)),
        SpokenValue(Phrase::EMPTY),
        Look::Button,
        Node { width: side, height: side, border: UiRect::bottom(px(3)), ..row(0.0) },
        children![big_text(Phrase::EMPTY, Palette::White, 3.0)],
    )
}

fn focus_slot(
    activate: On<Activate>,
    slots: Query<&Slot>,
    mut entry: Single<&mut NameEntry>,
    mut focus: ResMut<InputFocus>,
) {
    if let Ok(&Slot(index)) = slots.get(activate.entity) {
        entry.cursor = index;
        focus.set(activate.entity, FocusCause::Pressed);
    }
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
            _ => return false,
        }
        true
    }
}

fn cursor_follows_focus(
    focus: Res<InputFocus>,
    slots: Query<&Slot>,
    mut entry: Single<&mut NameEntry>,
) {
    if let Some(&Slot(index)) = slots.iter_many(focus.get()).matched().next()
        && index != entry.cursor.min(LAST_SLOT)
    {
        entry.cursor = index;
    }
}

/// Typing moves the focus to the next slot, unless the focus is on the letters under the slots.
fn focus_follows_cursor(
    entry: Single<&NameEntry>,
    slots: Query<(Entity, &Slot)>,
    mut focus: ResMut<InputFocus>,
) {
    let Some(focused) = focus.get().filter(|&focused| slots.contains(focused)) else { return };
    for (slot, &Slot(index)) in &slots {
        if index == entry.cursor.min(LAST_SLOT) && slot != focused {
            focus.set(slot, FocusCause::Navigated);
        }
    }
}

fn handle_input(
    mut commands: Commands,
    actions: Res<Actions>,
    mut entry: Single<&mut NameEntry>,
    mut sounds: MessageWriter<Sound>,
) {
    for &action in &actions.pressed {
        if matches!(action, Action::Confirm | Action::Leave) {
            sounds.write(SoundEffect::Confirm.into());
            commands.queue(runs::sign_score(entry.name));
            return;
        }
        if entry.edit(action) {
            sounds.write(SoundEffect::Type.into());
        }
    }
}

/// The next letter's slot has a gold letter, even while the focus is elsewhere.
fn draw_slots(
    entry: Single<&NameEntry>,
    mut slots: Query<(&Slot, &Children, &mut SpokenValue)>,
    mut letters: Query<(&mut Localized, &mut TextColor)>,
) {
    for (&Slot(index), children, mut value) in &mut slots {
        let letter = Phrase::verbatim(entry.name.0[index]);
        let color =
            if index == entry.cursor.min(LAST_SLOT) { Palette::Gold } else { Palette::White };
        value.set_if_neq(SpokenValue(letter.clone()));
        if let Ok((mut text, mut text_color)) = letters.get_mut(children[0]) {
            text.set_if_neq(Localized(letter));
            text_color.set_if_neq(TextColor(color.into()));
        }
    }
}
