//! Buttons. Bevy's `Button` sends `Activate` when it is clicked or tapped.

use bevy::{
    prelude::*,
    ui::{InteractionDisabled, Pressed},
    ui_widgets::{Activate, Button},
};

use super::{
    FocusOnHover, Focusable, Look, Responsive, Shortcut, SpokenName, looks::ControlLabel, text,
};
use crate::{
    app::{Palette, Phrase},
    audio::{Sound, SoundEffect},
    input::{Action, Actions},
    phrase,
    ui::focus::FocusedAction,
};

pub fn plugin(app: &mut App) {
    app.add_observer(press_on_confirm).add_observer(make_choice);
}

/// Makes any node a button, with no look.
pub fn pressable() -> impl Bundle {
    (Button, Focusable)
}

/// A control's text, whose colour follows the control's state.
pub fn label(phrase: Phrase) -> impl Bundle {
    (ControlLabel, text(phrase, Palette::Silver))
}

/// A button that is as large as its label.
pub fn button(phrase: Phrase) -> impl Bundle {
    sized_button(children![label(phrase)], Val::Auto)
}

/// A button with any content.
pub fn sized_button(content: impl Bundle, width: Val) -> impl Bundle {
    let node = Node {
        width,
        flex_shrink: 0.0,
        column_gap: px(3),
        padding: UiRect::horizontal(px(5)),
        border: UiRect::all(px(1)),
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..default()
    };
    (pressable(), Look::Button, node, Responsive::CONTROL_SIZE, content)
}

/// A button that shows an arrow such as "◀". A screen reader says its name instead.
pub fn arrow_button(arrow: &'static str, name: Phrase) -> impl Bundle {
    (button(Phrase::verbatim(arrow)), SpokenName(name))
}

/// The button that does what Escape does.
pub fn back_button() -> impl Bundle {
    (button(phrase!("back")), Shortcut(Action::Back))
}

/// One of several choices that are pictures. It is framed like a button, and is highlighted under
/// the mouse like a menu's item.
pub fn card(node: Node) -> impl Bundle {
    (pressable(), FocusOnHover, Look::Button, Node { border: UiRect::all(px(1)), ..node })
}

fn press_on_confirm(
    mut event: On<FocusedAction>,
    mut commands: Commands,
    buttons: Query<Has<InteractionDisabled>, With<Button>>,
) {
    if let Ok(is_disabled) = buttons.get(event.entity)
        && event.take(&[Action::Confirm])
        && !is_disabled
    {
        commands.trigger(Activate { entity: event.entity });
    }
}

/// Choosing a menu's item or a card makes a sound. It also ends every other press, so that a second
/// finger or key in the same frame cannot make a second choice.
fn make_choice(
    activate: On<Activate>,
    mut commands: Commands,
    choices: Query<(), With<FocusOnHover>>,
    held_down: Query<Entity, With<Pressed>>,
    mut actions: ResMut<Actions>,
    mut sounds: MessageWriter<Sound>,
) {
    if !choices.contains(activate.entity) {
        return;
    }
    sounds.write(SoundEffect::Confirm.into());
    actions.pressed.retain(|&action| action == Action::Interrupt);
    for button in &held_down {
        commands.entity(button).try_remove::<Pressed>();
    }
}
