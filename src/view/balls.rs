//! Balls with their trails, and shots.

use bevy::prelude::*;

use super::{
    Layer, Particle,
    art::{self, Ink},
    motion::{self, Previous},
    paddle::DrawnPaddle,
};
use crate::{
    Frame,
    levels::CapsuleKind,
    rules::{Phase, Round, ball::Ball, court::Court, effects::Effects, shots::Shot},
    state::Pause,
};

/// With more balls than this, trails would only be clutter.
const MOST_TRAILS: usize = 8;
const TRAIL_SECONDS: f32 = 0.14;
const TRAIL_WIDTH: f32 = 6.0;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        motion::track(|ball: &Ball| ball.position),
        motion::track(|shot: &Shot| shot.position),
    ))
    .register_required_components::<Ball, Sprite>()
    .register_required_components::<Shot, Sprite>()
    .add_systems(FixedPostUpdate, leave_trails.run_if(in_state(Pause::Running)))
    .add_systems(Update, (draw_balls, draw_shots).in_set(Frame::Draw));
}

/// The ball's sprite and the colour of its trail.
fn look(effects: &Effects, court: &Court) -> (&'static str, Ink) {
    match () {
        () if *court == Court::PRACTICE => ("ball-large", Ink::Silver),
        () if effects.has(CapsuleKind::Energy) => ("ball-energy", Ink::Cyan),
        () if effects.has(CapsuleKind::Explosive) => ("ball-explosive", Ink::Orange),
        () if effects.has(CapsuleKind::Weak) => ("ball-weak", Ink::Violet),
        () => ("ball", Ink::Silver),
    }
}

fn draw_balls(
    time: Res<Time<Fixed>>,
    paddle: DrawnPaddle,
    mut balls: Query<(&Ball, &Previous, &mut Sprite, &mut Transform)>,
) {
    let look = art::sprite(look(&paddle.effects, &paddle.court).0);
    for (ball, previous, mut sprite, mut transform) in &mut balls {
        *sprite = look.clone();
        *transform = Layer::Balls.at(match ball.hold {
            Some(_) => ball.position + paddle.shift(),
            None => previous.toward(ball.position, &time),
        });
    }
}

fn leave_trails(
    mut commands: Commands,
    (round, effects, court): (Res<Round>, Res<Effects>, Res<Court>),
    balls: Query<(&Ball, &Previous)>,
) {
    if round.phase != Phase::InFlight || balls.iter().len() > MOST_TRAILS {
        return;
    }
    let color = look(&effects, &court).1.faded(0.12);
    for (_, previous) in balls.iter().filter(|(ball, _)| ball.hold.is_none()) {
        let speck = Particle::at(previous.0, TRAIL_SECONDS).shrinking(TRAIL_WIDTH);
        commands.spawn((speck, art::patch(Vec2::ZERO, color)));
    }
}

fn draw_shots(
    time: Res<Time<Fixed>>,
    mut shots: Query<(&Shot, &Previous, &mut Sprite, &mut Transform)>,
) {
    for (shot, previous, mut sprite, mut transform) in &mut shots {
        *sprite = art::sprite(if shot.is_drill { "drill" } else { "shot" });
        *transform = Layer::Capsules.at(previous.toward(shot.position, &time));
    }
}
