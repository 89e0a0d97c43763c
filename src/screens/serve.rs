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
    // In the clear space under the bricks, or under the court when the canvas is upright.
    let strip = Node { position_type: PositionType::Absolute, width: percent(100), ..row(0.0) };
    let height =
        Responsive(|node, fit| node.top = if fit.upright { below_court(62.0) } else { px(240) });
    let card = Node { padding: UiRect::axes(px(8), px(3)), ..column(1.0) };
    let words = children![
        text(format!("{place} · LEVEL {}", run.level), Ink::Cyan),
        heading(round.level_name.to_uppercase()),
        hint(
            "← → MOVE · {SERVE} SERVE · {PAUSE} PAUSE",
            "CLICK TO SERVE · RIGHT-CLICK TO PAUSE",
            "DRAG TO MOVE · TAP TO SERVE"
        ),
    ];
    let card = children![(card, BackgroundColor(Ink::Black.faded(0.94)), words)];
    commands.spawn((Caption, Page, strip, height, DespawnOnExit(Screen::Serve), card));
}

fn give_way_to_the_pause_menu(
    pause: Option<Res<State<Pause>>>,
    caption: Single<&mut Node, With<Caption>>,
) {
    show(caption.into_inner(), pause.is_some_and(|pause| *pause == Pause::Running));
}
