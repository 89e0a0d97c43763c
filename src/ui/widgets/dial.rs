//! A menu item with a value, which left and right turn.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Chosen, Menu, button, row, text, wide_item};
use crate::{
    app::{Palette, settings::Turn},
    input::Actions,
};

#[derive(Component, Clone, Copy)]
struct Arrow(Turn);

/// The choice goes on the item, and `value` on the text that is to show its value.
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
    pub fn highlighted(&self) -> Option<Choice> {
        let (menu, items) = *self.menu;
        self.choices.get(items[menu.highlighted]).ok().copied()
    }

    pub fn get(&self) -> Option<(Choice, Turn)> {
        let turn = match self.actions.sideways() {
            ..0 => Some(Turn::Down),
            0 => self.arrow.get().map(|arrow| arrow.0).or(self.pressed.get().map(|_| Turn::Press)),
            1.. => Some(Turn::Up),
        };
        self.highlighted().zip(turn)
    }
}
