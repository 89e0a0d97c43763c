//! A quick fade from black into each new screen or level. It never holds up input.

use bevy::prelude::*;

use super::widgets::{full_canvas, set_shown};
use crate::app::{AppSystems, Palette, settings::Settings, state::Screen};

const FADE_SECONDS: f32 = 0.16;

pub fn plugin(app: &mut App) {
    app.world_mut().spawn((
        Name::new("Fade"),
        Fade { opacity: 0.0 },
        full_canvas(),
        GlobalZIndex(3),
    ));
    app.add_systems(Update, update_fade.in_set(AppSystems::Draw));
}

/// A black node that covers the whole screen.
#[derive(Component)]
struct Fade {
    /// From 0 (clear) to 1 (black).
    opacity: f32,
}

/// Starts the fade when the screen changes, and then clears it a little in each frame.
fn update_fade(
    time: Res<Time>,
    settings: Res<Settings>,
    mut transitions: MessageReader<StateTransitionEvent<Screen>>,
    fade: Single<(&mut Fade, &mut BackgroundColor, &mut Node)>,
) {
    let (mut fade, mut color, node) = fade.into_inner();
    fade.opacity = (fade.opacity - time.delta_secs() / FADE_SECONDS).max(0.0);
    // The first screen has no other to come from, and shows at once.
    for transition in transitions.read().filter(|transition| transition.exited.is_some()) {
        // A fade would hide the court during play, so only quitting to the title has one.
        let is_during_play = matches!(transition.exited, Some(Screen::Serve | Screen::Play))
            || transition.entered == Some(Screen::Play);
        if !is_during_play || transition.entered == Some(Screen::Title) {
            fade.opacity = if settings.reduces_motion() { 0.0 } else { 1.0 };
        }
    }
    color.set_if_neq(BackgroundColor(Palette::Black.faded(fade.opacity)));
    set_shown(node, fade.opacity > 0.0);
}
