//! Keeps a pinch from painting. Its first finger has begun a stroke by the time the second lands.

use std::time::Duration;

use bevy::prelude::*;

use super::{EditorPage, session::EditorSession};
use crate::{app::AppSystems, input::Pointing};

/// A stroke that is older than this was meant, and the second finger is the slip.
const LONGEST_PINCH_START: Duration = Duration::from_secs(1);

pub fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        ignore_pinch.in_set(AppSystems::Intercept).run_if(in_state(EditorPage::Painting)),
    );
}

/// Takes a new stroke back, and hides the fingers from the brush until all of them have lifted.
fn ignore_pinch(
    time: Res<Time<Real>>,
    mut pointer: ResMut<Pointing>,
    mut session: ResMut<EditorSession>,
    mut is_pinching: Local<bool>,
    mut stroke_age: Local<Duration>,
) {
    *stroke_age = if session.is_mid_stroke { *stroke_age + time.delta() } else { Duration::ZERO };
    if !*is_pinching && pointer.held.len() < 2 {
        return;
    }
    if session.is_mid_stroke {
        if *stroke_age < LONGEST_PINCH_START {
            session.draft.cancel_step();
        }
        session.is_mid_stroke = false;
    }
    *is_pinching = !pointer.held.is_empty();
    pointer.held.clear();
    pointer.click = None;
}
