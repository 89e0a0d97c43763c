//! A line of text to edit. Bevy's `EditableText` has the caret, the selection and the clipboard.

use std::time::Duration;

use accesskit::Role;
use bevy::{
    input::keyboard::KeyboardInput,
    input_focus::{FocusCause, InputFocus, dispatch_focused_input},
    prelude::*,
    text::{EditableText, TextCursorStyle, TextEdit},
};

use super::{Focusable, Look, Responsive, SpokenName, role};
use crate::{
    app::{AppSystems, Palette, Phrase},
    input::{Action, Actions, Device},
    ui::focus::FocusedAction,
    view::art,
};

/// The most that a field holds. It is room for any level's code, and keeps a huge paste out.
const MAX_CHARACTERS: usize = 20_000;

pub fn plugin(app: &mut App) {
    app.add_observer(move_caret).add_systems(
        PreUpdate,
        (resend_keys, dispatch_focused_input::<KeyboardInput>, drop_keys)
            .chain()
            .in_set(AppSystems::Intercept)
            .run_if(any_with_component::<TextField>),
    );
}

/// Marks the field. A screen has one at most.
#[derive(Component)]
pub struct TextField {
    /// Whether a phone should offer its keyboard of digits.
    pub is_for_digits: bool,
}

pub fn text_field(name: Phrase, text: &str, field: TextField) -> impl Bundle + use<> {
    let editable = EditableText {
        max_characters: Some(MAX_CHARACTERS),
        // A blinking caret would keep the game from resting.
        cursor_blink_period: Duration::MAX,
        ..EditableText::new(text)
    };
    let caret = TextCursorStyle {
        color: Palette::Gold.into(),
        selection_color: Palette::Cobalt.into(),
        unfocused_selection_color: Palette::Slate.into(),
        selected_text_color: None,
    };
    let node = Node {
        width: px(290),
        flex_shrink: 0.0,
        border: UiRect::all(px(1)),
        overflow: Overflow::clip(),
        ..default()
    };
    (
        (
            field,
            editable,
            caret,
            art::font(1.0),
            TextColor(Palette::White.into()),
            TextLayout::no_wrap(),
        ),
        (Focusable, role(Role::TextInput), SpokenName(name), Look::Button),
        node,
        Responsive(|node, fit| {
            node.padding = UiRect::axes(px(6), px(if fit.touch { 13 } else { 6 }))
        }),
    )
}

/// Replaces all of a field's text, and puts the caret at its end.
pub fn set_field_text(field: &mut EditableText, text: &str) {
    field.editor.set_text(text);
    field.queue_edit(TextEdit::TextEnd(false));
}

/// Sends this frame's keys again, for Bevy to dispatch to the field. Typing a character brings the
/// focus back to the field.
fn resend_keys(
    actions: Res<Actions>,
    field: Single<Entity, With<TextField>>,
    mut focus: ResMut<InputFocus>,
    mut keys: MessageWriter<KeyboardInput>,
) {
    let mut typed = actions.typed.iter().filter_map(|key| key.text.as_ref());
    if typed.any(|text| !text.contains(char::is_control)) && focus.get() != Some(*field) {
        focus.set(*field, FocusCause::Navigated);
    }
    if focus.get() == Some(*field) {
        keys.write_batch(actions.typed.iter().cloned());
    }
}

/// Without this, the keys that were sent again would count as new in the next frame.
fn drop_keys(mut keys: ResMut<Messages<KeyboardInput>>) {
    keys.clear();
}

/// Left and right stay in the field. Bevy has moved the caret for a key, but not for a pad.
fn move_caret(
    mut event: On<FocusedAction>,
    device: Res<Device>,
    mut fields: Query<&mut EditableText>,
) {
    let Ok(mut field) = fields.get_mut(event.entity) else { return };
    if event.take(&[Action::Left, Action::Right]) && *device == Device::Gamepad {
        let is_left = event.action == Action::Left;
        field.queue_edit(if is_left { TextEdit::Left(false) } else { TextEdit::Right(false) });
    }
}
