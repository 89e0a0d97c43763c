//! The way out of a page that both the title and the pause menu open.

use bevy::prelude::*;

use crate::{
    app::state::{Pause, Screen},
    audio::{Sound, SoundEffect},
    input::{Action, Actions},
};

/// On Back, returns to the pause menu if a level is paused, and otherwise to the title.
pub(super) fn back_to_title_or_pause(
    actions: Res<Actions>,
    pause: Option<Res<State<Pause>>>,
    mut next_screen: ResMut<NextState<Screen>>,
    mut next_pause: ResMut<NextState<Pause>>,
    mut sounds: MessageWriter<Sound>,
) {
    if actions.has(Action::Back) {
        sounds.write(SoundEffect::Back.into());
        if pause.is_some() {
            next_pause.set(Pause::Paused);
        } else {
            next_screen.set(Screen::Title);
        }
    }
}
