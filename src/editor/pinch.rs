//! Keeps a pinch from painting. Its first finger has begun a stroke by the time the second lands.

use bevy::prelude::*;

use super::{EditorPage, session::EditorSession};
use crate::{app::AppSystems, input::Pointing};

pub fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        ignore_pinch.in_set(AppSystems::Intercept).run_if(in_state(EditorPage::Painting)),
    );
}

/// Takes the stroke back, and hides the fingers from the brush until all of them have lifted.
fn ignore_pinch(
    mut pointer: ResMut<Pointing>,
    mut session: ResMut<EditorSession>,
    mut is_pinching: Local<bool>,
) {
    if !*is_pinching && pointer.held.len() < 2 {
        return;
    }
    if session.is_mid_stroke {
        session.draft.cancel_step();
        session.is_mid_stroke = false;
    }
    *is_pinching = !pointer.held.is_empty();
    pointer.held.clear();
    pointer.click = None;
}
