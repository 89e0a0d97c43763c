//! Draws balls with their trails, and shots.

use bevy::prelude::*;

use super::{
    Layer, Particle, art,
    motion::{self, PreviousPosition},
    paddle::{DrawnPaddles, PlacePaddles},
};
use crate::{
    app::{AppSystems, Palette, SpriteId, state::Pause},
    levels::Effect,
    rules::{
        court::{Court, Phase, Round},
        pieces::{Ball, Shot},
        powers::Effects,
    },
};

/// With more balls than this, trails would only be clutter.
const MAX_TRAILS: usize = 8;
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
    .add_systems(Update, (draw_balls, draw_shots).in_set(AppSystems::Draw).after(PlacePaddles));
}

/// The balls' sprite, and the colour of their trails.
fn look(effects: &Effects, court: &Court) -> (SpriteId, Palette) {
    let diameter = 2.0 * court.ball_radius as f32;
    if diameter >= SpriteId::BallLarge.size().x {
        (SpriteId::BallLarge, Palette::Silver)
    } else if effects.has(Effect::Energy) {
        (SpriteId::BallEnergy, Palette::Cyan)
    } else if effects.has(Effect::Explosive) {
        (SpriteId::BallExplosive, Palette::Orange)
    } else if effects.has(Effect::Weak) {
        (SpriteId::BallWeak, Palette::Violet)
    } else {
        (SpriteId::Ball, Palette::Silver)
    }
}

fn draw_balls(
    time: Res<Time<Fixed>>,
    court: Res<Court>,
    effects: Res<Effects>,
    paddles: DrawnPaddles,
    mut balls: Query<(&Ball, &PreviousPosition, &mut Sprite, &mut Transform)>,
) {
    let (id, _) = look(&effects, &court);
    let custom_size = Some(Vec2::splat(2.0 * court.ball_radius as f32));
    for (ball, previous, mut sprite, mut transform) in &mut balls {
        *sprite = Sprite { custom_size, ..art::sprite(id.on_court(court.shape())) };
        *transform = Layer::Balls.at(match ball.hold {
            Some(_) => paddles.position_of_held(ball),
            None => previous.interpolate(ball.position, &time),
        });
    }
}

/// Leaves a shrinking square behind each flying ball, once a tick.
fn leave_trails(
    mut commands: Commands,
    round: Res<Round>,
    effects: Res<Effects>,
    court: Res<Court>,
    balls: Query<(&Ball, &PreviousPosition)>,
) {
    if round.phase != Phase::InFlight || balls.iter().len() > MAX_TRAILS {
        return;
    }
    let (_, color) = look(&effects, &court);
    for (_, previous) in balls.iter().filter(|(ball, _)| ball.hold.is_none()) {
        let particle = Particle::at(previous.0, TRAIL_SECONDS).shrinking(TRAIL_WIDTH);
        commands.spawn((particle, art::rectangle(Vec2::ZERO, color.faded(0.12))));
    }
}

fn draw_shots(
    time: Res<Time<Fixed>>,
    mut shots: Query<(&Shot, &PreviousPosition, &mut Sprite, &mut Transform)>,
) {
    for (shot, previous, mut sprite, mut transform) in &mut shots {
        *sprite = art::sprite(if shot.is_drill { SpriteId::Drill } else { SpriteId::Shot });
        *transform = Layer::Capsules.at(previous.interpolate(shot.position, &time));
    }
}
