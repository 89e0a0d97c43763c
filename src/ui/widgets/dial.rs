//! A menu item with a value, which left and right turn.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Chosen, Menu, button, row, text, wide_item};
use crate::{
    app::{Palette, settings::Turn},
    input::Actions,
};

/// A button that turns its dial one way.
#[derive(Component, Clone, Copy)]
struct Arrow(Turn);

/// A label, and a value between two arrows. The component `choice` goes on the item, and `value`
/// goes on the text that shows the value.
pub fn dial(label: &'static str, choice: impl Component, value: impl Component) -> impl Bundle {
    let value = (Node { width: px(56), ..row(0.0) }, children![(value, text("", Palette::Cyan))]);
    let parts = children![(button("◀"), Arrow(Turn::Down)), value, (button("▶"), Arrow(Turn::Up))];
    (choice, wide_item(label.to_owned(), (Node { flex_shrink: 0.0, ..row(0.0) }, parts)))
}

/// Tells a screen which of its dials was turned, and how.
#[derive(SystemParam)]
pub struct Turned<'w, 's, Choice: Component + Copy> {
    actions: Res<'w, Actions>,
    menu: Single<'w, 's, (&'static Menu, &'static Children)>,
    choices: Query<'w, 's, &'static Choice>,
    arrow: Chosen<'w, 's, Arrow>,
    pressed: Chosen<'w, 's, Choice>,
}

impl<Choice: Component + Copy> Turned<'_, '_, Choice> {
    /// The choice of the highlighted item.
    pub fn highlighted(&self) -> Option<Choice> {
        let (menu, items) = *self.menu;
        self.choices.get(items[menu.highlighted]).ok().copied()
    }

    /// The dial that was turned in this frame, and which way.
    pub fn get(&self) -> Option<(Choice, Turn)> {
        let turn = if self.actions.sideways() < 0 {
            Turn::Down
        } else if self.actions.sideways() > 0 {
            Turn::Up
        } else if let Some(Arrow(turn)) = self.arrow.get() {
            turn
        } else if self.pressed.get().is_some() {
            Turn::Press
        } else {
            return None;
        };
        Some((self.highlighted()?, turn))
    }
}
