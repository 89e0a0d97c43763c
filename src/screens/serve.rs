//! Before a serve: the level's name, and how to launch the ball.

use bevy::prelude::*;

use super::widgets::*;
use crate::{
    Frame,
    levels::campaign,
    rules::{Round, score::Run},
    state::{Pause, Screen},
    view::art::Ink,
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Serve), spawn)
        .add_systems(Update, give_way_to_the_pause_menu.in_set(Frame::Draw));
}

#[derive(Component)]
struct Caption;

fn spawn(mut commands: Commands, run: Res<Run>, round: Res<Round>) {
    let place = match run.level {
        ..=campaign::LAST_LEVEL => campaign::world_name(campaign::world_of(run.level)),
        _ => "ENDLESS",
    };
    commands.spawn((
        Caption,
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

fn give_way_to_the_pause_menu(
    pause: Option<Res<State<Pause>>>,
    caption: Single<&mut Node, With<Caption>>,
) {
    show(caption.into_inner(), pause.is_some_and(|pause| *pause == Pause::Running));
}
