//! Which action a key or pad button has, when it has one in menus and is also bound to a control.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Action, Typing};
use crate::app::{
    settings::{Control, Settings},
    state::{Pause, PlayState, Screen},
};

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

    /// `fixed` is what it always does in menus, and `spare` what it does there if it is free.
    pub fn choose(
        &self,
        fixed: Option<Action>,
        spare: Option<Action>,
        bound: Option<Control>,
    ) -> Option<Action> {
        let in_play = self.play.is_any_clock_running()
            || *self.screen == Screen::GameOver && self.settings.rewind;
        let in_pause_menu = self.pause.as_ref().is_some_and(|pause| **pause == Pause::Paused);
        let works_pause_menu = matches!(fixed, Some(Action::Up | Action::Down | Action::Confirm));
        match bound.map(Action::from) {
            _ if self.is_typing() => fixed,
            bound if in_play => bound.or(fixed),
            Some(Action::Pause) if in_pause_menu && !works_pause_menu => Some(Action::Pause),
            Some(Action::Mute) => fixed.or(Some(Action::Mute)),
            bound => fixed.or(spare).or(bound),
        }
    }
}
