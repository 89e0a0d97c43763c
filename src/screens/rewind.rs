//! The on-screen control for rewind, and the line that offers it after a lost ball.

use bevy::prelude::*;

use super::widgets::*;
use crate::{
    Frame,
    assists::History,
    clock::Tempo,
    input::Action,
    settings::Settings,
    state::{InRun, Running, Screen},
    view::art::Ink,
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(InRun), spawn).add_systems(Update, draw.in_set(Frame::Draw));
}

#[derive(Component)]
struct Control;

#[derive(Component)]
struct Offer;

/// Both last the whole run and stand above Game Over, so a finger that holds the control keeps it.
fn spawn(mut commands: Commands) {
    let scope = || (GlobalZIndex(2), DespawnOnExit(InRun));
    let place =
        Responsive(|node, fit| node.top = if fit.upright { below_court(22.0) } else { px(270) });
    let side = Node { position_type: PositionType::Absolute, height: px(FINGER_SIZE), ..default() };
    let button = sized_button(children![text("◀◀", Ink::White)], px(FINGER_SIZE));
    commands.spawn((Control, side, place, scope(), children![(button, Held(Action::Rewind))]));

    let line = Node { position_type: PositionType::Absolute, width: percent(100), ..row(0.0) };
    let place =
        Responsive(|node, fit| node.top = if fit.upright { below_court(36.0) } else { px(344) });
    let words = [
        "HOLD {REWIND} TO REWIND",
        "HOLD THE MIDDLE BUTTON TO REWIND",
        "HOLD ◀◀ TO REWIND",
        "HOLD {REWIND} TO REWIND",
    ];
    commands.spawn((Offer, line, place, scope(), children![worded(words, Ink::Cyan)]));
}

fn draw(
    (settings, history, tempo): (Res<Settings>, Res<History>, Res<Tempo>),
    (running, screen): (Running, Res<State<Screen>>),
    control: Single<&mut Node, With<Control>>,
    offer: Single<&mut Node, (With<Offer>, Without<Control>)>,
) {
    let possible = settings.rewind && (running.game() || *screen == Screen::GameOver);
    show(control.into_inner(), possible);
    let after_a_loss = *screen != Screen::Play && !history.is_empty();
    show(offer.into_inner(), possible && after_a_loss && !tempo.is_rewinding);
}
