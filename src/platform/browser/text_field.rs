//! Keeps a real `<input>` over the game's text field, with the same text and focus. That gives the
//! player the browser's clipboard and input methods, and a phone's keyboard. The page's side of
//! this is in `web/text-field.js`.

use std::cell::{Cell, RefCell};

use bevy::{
    a11y::AccessibilityNode,
    input_focus::{FocusCause, InputFocus},
    prelude::*,
    text::{EditableText, TextEdit},
    ui::UiGlobalTransform,
    window::RequestRedraw,
};
use wasm_bindgen::prelude::wasm_bindgen;

use super::wake;
use crate::{
    app::{AppSystems, layout::Layout},
    ui::widgets::TextField,
};

/// The size of the field's text, in UI pixels.
const FONT_SIZE: f32 = 12.0;

#[wasm_bindgen(js_namespace = breakoutField)]
extern "C" {
    fn place(left: f32, top: f32, width: f32, height: f32, font_size: f32);
    fn describe(label: &str, is_for_digits: bool, max_length: Option<usize>);
    fn show(text: &str, has_focus: bool);
    fn hide();
}

thread_local! {
    /// The input's text, if the player has changed it since the last frame.
    static EDITED: RefCell<Option<String>> = const { RefCell::new(None) };
    static WAS_FOCUSED: Cell<bool> = const { Cell::new(false) };
}

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, follow_input.before(AppSystems::ReadDevices))
        .add_systems(Last, (place_input, update_input));
}

/// The page calls this with the input's whole text, after each edit.
#[wasm_bindgen(js_name = editField)]
pub fn edit_field(text: String) {
    EDITED.set(Some(text));
    wake::wake();
}

/// The page calls this when the player clicks or taps the input.
#[wasm_bindgen(js_name = focusField)]
pub fn focus_field() {
    WAS_FOCUSED.set(true);
    wake::wake();
}

/// Gives the game's field the text and the focus that the player has given the input.
fn follow_input(
    mut fields: Query<(Entity, &mut EditableText), With<TextField>>,
    mut focus: ResMut<InputFocus>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let edited = EDITED.take();
    let was_focused = WAS_FOCUSED.take();
    let Ok((field, mut text)) = fields.single_mut() else { return };
    if let Some(edited) = edited {
        text.editor.set_text(&edited);
        text.queue_edit(TextEdit::TextEnd(false));
        redraw.write(RequestRedraw);
    }
    if was_focused {
        focus.set(field, FocusCause::Pressed);
        redraw.write(RequestRedraw);
    }
}

/// Lays the input over all of the field but its border.
fn place_input(
    field: Single<(&ComputedNode, &UiGlobalTransform), With<TextField>>,
    layout: Res<Layout>,
) {
    let (node, transform) = *field;
    let inside = node.padding_box();
    let picture_corner = layout.picture.min * layout.canvas_per_physical();
    let scale = 1.0 / layout.canvas_per_logical();
    let corner = (picture_corner + transform.translation + inside.min) * scale;
    let size = inside.size() * scale;
    place(corner.x, corner.y, size.x, size.y, FONT_SIZE * layout.ui_scale() * scale);
}

/// Gives the input the field's name, text and focus, or hides it if there is no field.
fn update_input(
    fields: Query<(Entity, &TextField, &EditableText, &AccessibilityNode)>,
    focus: Res<InputFocus>,
) {
    let Ok((entity, field, text, accessible)) = fields.single() else { return hide() };
    describe(accessible.label().unwrap_or_default(), field.is_for_digits, text.max_characters);
    show(&text.value().to_string(), focus.get() == Some(entity));
}
