//! Before a serve: the level's name, and how to launch the ball.

use bevy::prelude::*;

use super::widgets::*;
use crate::{
    levels::campaign,
    rules::{Round, score::Run},
    state::Screen,
    view::art::Ink,
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Serve), spawn);
}

fn spawn(mut commands: Commands, run: Res<Run>, round: Res<Round>) {
    let place = match run.level {
        ..=campaign::LAST_LEVEL => campaign::world_name(campaign::world_of(run.level)),
        _ => "ENDLESS",
    };
    commands.spawn((
        caption(Screen::Serve),
        children![
            text(format!("{place} · LEVEL {}", run.level), Ink::Cyan),
            heading(round.level_name.to_uppercase()),
            hint(
                "← → MOVE · ENTER SERVE · P PAUSE",
                "CLICK TO SERVE · RIGHT-CLICK TO PAUSE",
                "DRAG TO MOVE · TAP TO SERVE"
            ),
        ],
    ));
}
