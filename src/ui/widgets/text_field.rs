//! A line of text to edit. Bevy's `EditableText` has the caret, the selection and the clipboard.

use std::time::Duration;

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    input_focus::{FocusCause, InputFocus, dispatch_focused_input},
    prelude::*,
    text::{EditableText, TextCursorStyle, TextEdit},
    ui_widgets::TextInput,
};

use super::{Focusable, Look, Responsive, SpokenName};
use crate::{
    app::{AppSystems, Palette, Phrase},
    input::{Action, Actions, TypedKey},
    ui::focus::FocusedAction,
    view::art,
};

/// The most that a field holds. It is room for any level's code, and keeps a huge paste out.
const MAX_CHARACTERS: usize = 20_000;

pub fn plugin(app: &mut App) {
    app.add_observer(move_caret).add_observer(press_on_padding).add_systems(
        PreUpdate,
        (focus_on_typing, pass_keys_to_field)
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
        ..default()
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
            TextInput,
            caret,
            art::font(1.0),
            TextColor(Palette::White.into()),
            TextLayout::no_wrap(),
        ),
        (Focusable, SpokenName(name), Look::Button),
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

/// A key that edits the text brings the focus back to the field.
fn focus_on_typing(
    actions: Res<Actions>,
    field: Single<Entity, With<TextField>>,
    mut focus: ResMut<InputFocus>,
) {
    let is_editing = actions.typed.iter().any(|key| key.is_character() || key.is_backspace());
    if is_editing && focus.get() != Some(*field) {
        focus.set(*field, FocusCause::Navigated);
    }
}

/// Has Bevy dispatch each typed key to the field, with the modifiers that it was typed with.
fn pass_keys_to_field(world: &mut World) {
    let focused = world.resource::<InputFocus>().get();
    if focused.is_none_or(|focused| world.get::<TextField>(focused).is_none()) {
        return;
    }
    let real_modifiers = world.resource::<ButtonInput<Key>>().clone();
    for TypedKey { input, modifiers } in world.resource::<Actions>().typed.clone() {
        world.insert_resource(modifiers);
        world.write_message(input);
        world
            .run_system_cached(dispatch_focused_input::<KeyboardInput>)
            .expect("its resources always exist");
    }
    world.insert_resource(real_modifiers);
    // Otherwise the keys would count as new in the next frame.
    world.resource_mut::<Messages<KeyboardInput>>().clear();
}

/// Bevy moves the caret only for a press on the text itself, which is too small for a finger.
fn press_on_padding(
    press: On<PointerPress>,
    mut fields: Query<(&mut EditableText, &ComputedNode, &UiGlobalTransform)>,
) {
    let Ok((mut field, node, transform)) = fields.get_mut(press.entity) else { return };
    let (point, text) = (press.pointer.position - transform.translation, node.content_box());
    if press.button == PointerButton::Primary && !text.contains(point) {
        let in_text = point.clamp(text.min, text.max) - text.min + field.viewport.offset;
        field.queue_edit(TextEdit::MoveToPoint(in_text));
    }
}

/// Left and right stay in the field. Bevy has moved the caret for a key, but not for a pad.
fn move_caret(
    mut event: On<FocusedAction>,
    actions: Res<Actions>,
    mut fields: Query<&mut EditableText>,
) {
    let Ok(mut field) = fields.get_mut(event.entity) else { return };
    if event.take(&[Action::Left, Action::Right]) && actions.typed.is_empty() {
        let is_left = event.action == Action::Left;
        field.queue_edit(if is_left { TextEdit::Left(false) } else { TextEdit::Right(false) });
    }
}
