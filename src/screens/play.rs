//! Play: all that it adds to the court is a prompt.

use bevy::prelude::*;

use super::widgets::*;
use crate::{
    Frame,
    clock::Tempo,
    levels::CapsuleKind,
    rules::{Round, ball::Ball, effects::Effects},
    state::Screen,
    view::art::Ink,
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Play), spawn).add_systems(Update, prompt.in_set(Frame::Draw));
}

/// Says what the button does now, when it does anything.
#[derive(Component)]
struct Prompt;

fn spawn(mut commands: Commands) {
    let node = Node { position_type: PositionType::Absolute, width: percent(100), ..row(0.0) };
    let place =
        Responsive(|node, fit| node.top = if fit.upright { below_court(60.0) } else { px(344) });
    commands.spawn((
        node,
        place,
        DespawnOnExit(Screen::Play),
        children![(Prompt, text("", Ink::Cyan))],
    ));
}

fn prompt(
    (round, effects, tempo): (Res<Round>, Res<Effects>, Res<Tempo>),
    wording: Wording,
    balls: Query<&Ball>,
    mut prompt: Single<&mut Text, With<Prompt>>,
) {
    let press = || wording.of(["{SERVE}", "CLICK", "TAP", "{SERVE}"]);
    let hold =
        || wording.of(["HOLD {SERVE}", "HOLD THE BUTTON", "KEEP A FINGER DOWN", "HOLD {SERVE}"]);
    prompt.set_if_neq(Text(match round.stall.drills {
        _ if tempo.is_rewinding => "◀◀ REWINDING".to_owned(),
        _ if tempo.ready_ticks > 0 => "GET READY".to_owned(),
        drills @ 1.. => format!("DRILLS × {drills} · AIM AND {} TO SHOOT", press()),
        _ if balls.iter().any(|ball| ball.hold.is_some()) => format!("{} TO LAUNCH", press()),
        _ if effects.has(CapsuleKind::Gun) => format!("{} TO FIRE", hold()),
        _ => String::new(),
    }));
}
