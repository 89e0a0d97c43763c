//! What the game has to tell the player. `screens/notice.rs` shows it.

use bevy::prelude::*;

use crate::{
    Frame,
    input::{Action, Actions, Pointer},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<News>()
        .add_systems(PreUpdate, forget_news.after(Frame::ReadDevices).before(Frame::PressWidgets));
}

/// A line for the player, which stays until their next press.
#[derive(Resource, Default)]
pub struct News(pub Option<String>);

impl News {
    pub fn tell(&mut self, words: impl Into<String>) {
        self.0 = Some(words.into());
    }
}

fn forget_news(actions: Res<Actions>, pointer: Res<Pointer>, mut news: ResMut<News>) {
    let has_pressed = actions.pressed.iter().any(|&action| action != Action::Interrupt);
    if news.0.is_some() && (has_pressed || pointer.click.is_some()) {
        news.0 = None;
    }
}
