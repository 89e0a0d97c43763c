//! A quick fade from black into each new screen or level. It never holds up input.

use bevy::prelude::*;

use super::widgets::set_shown;
use crate::app::{AppSystems, Palette, settings::Settings, state::Screen};

const SECONDS: f32 = 0.16;

pub fn plugin(app: &mut App) {
    let cover = Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: percent(100),
        ..default()
    };
    app.world_mut().spawn((Curtain(0.0), cover, GlobalZIndex(3)));
    app.add_systems(Update, fade.in_set(AppSystems::Draw));
}

/// How dark it is, from 0 to 1.
#[derive(Component)]
struct Curtain(f32);

fn fade(
    time: Res<Time>,
    settings: Res<Settings>,
    mut transitions: MessageReader<StateTransitionEvent<Screen>>,
    curtain: Single<(&mut Curtain, &mut BackgroundColor, &mut Node)>,
) {
    let (mut curtain, mut color, node) = curtain.into_inner();
    curtain.0 = (curtain.0 - time.delta_secs() / SECONDS).max(0.0);
    // The first screen has no other to come from, and shows at once.
    for transition in transitions.read().filter(|transition| transition.exited.is_some()) {
        let from_play = matches!(transition.exited, Some(Screen::Serve | Screen::Play))
            || transition.entered == Some(Screen::Play);
        if !from_play || transition.entered == Some(Screen::Title) {
            curtain.0 = f32::from(!settings.reduces_motion());
        }
    }
    color.set_if_neq(BackgroundColor(Palette::Black.faded(curtain.0)));
    set_shown(node, curtain.0 > 0.0);
}
