//! Decides what a key or pad button does. It may have one action in menus and another in play.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Action, Typing};
use crate::app::{
    settings::{Control, Settings},
    state::{Pause, PlayState, Screen},
};

/// The bindings, and the state that decides whether they apply.
#[derive(SystemParam)]
pub(super) struct ActionMap<'w, 's> {
    pub settings: Res<'w, Settings>,
    pub play: PlayState<'w, 's>,
    screen: Res<'w, State<Screen>>,
    pause: Option<Res<'w, State<Pause>>>,
    typing: Query<'w, 's, (), With<Typing>>,
}

impl ActionMap<'_, '_> {
    pub fn is_typing(&self) -> bool {
        !self.typing.is_empty()
    }

    /// Picks one of a button's possible actions:
    ///
    /// - `fixed` is what it does in every menu, as Enter confirms.
    /// - `fallback` is what it does in menus unless it mutes or resumes, as W goes up.
    /// - `bound` is the control that the player has bound it to.
    pub fn choose(
        &self,
        fixed: Option<Action>,
        fallback: Option<Action>,
        bound: Option<Control>,
    ) -> Option<Action> {
        if self.is_typing() {
            return fixed;
        }
        let bound = bound.map(Action::from);
        let can_rewind_loss = *self.screen == Screen::GameOver && self.settings.rewind;
        if self.play.is_any_clock_running() || can_rewind_loss {
            return bound.or(fixed);
        }
        let in_pause_menu = self.pause.as_ref().is_some_and(|pause| **pause == Pause::Paused);
        let is_needed_by_menu = matches!(fixed, Some(Action::Up | Action::Down | Action::Confirm));
        match bound {
            Some(Action::Pause) if in_pause_menu && !is_needed_by_menu => bound,
            Some(Action::Mute) => fixed.or(bound),
            _ => fixed.or(fallback).or(bound),
        }
    }
}

/// Finds a key's or button's action in a table.
pub(super) fn look_up<T: PartialEq>(table: &[(T, Action)], button: T) -> Option<Action> {
    table.iter().find(|(listed, _)| *listed == button).map(|&(_, action)| action)
}
