//! Draws balls and shots.

use bevy::prelude::*;

use super::{
    Layer, art,
    motion::{self, PreviousPosition},
    paddle::{DrawnPaddles, PlacePaddles},
};
use crate::{
    app::{AppSystems, SpriteId},
    levels::Effect,
    rules::{
        court::Court,
        pieces::{Ball, Shot},
        powers::Effects,
    },
};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        motion::track(|ball: &Ball| ball.position),
        motion::track(|shot: &Shot| shot.position),
    ))
    .register_required_components::<Ball, Sprite>()
    .register_required_components::<Shot, Sprite>()
    .add_systems(Update, (draw_balls, draw_shots).in_set(AppSystems::Draw).after(PlacePaddles));
}

fn sprite_of_balls(effects: &Effects, court: &Court) -> SpriteId {
    let diameter = 2.0 * court.ball_radius as f32;
    if diameter >= SpriteId::BallLarge.size().x {
        SpriteId::BallLarge
    } else if effects.has(Effect::Energy) {
        SpriteId::BallEnergy
    } else if effects.has(Effect::Explosive) {
        SpriteId::BallExplosive
    } else if effects.has(Effect::Weak) {
        SpriteId::BallWeak
    } else {
        SpriteId::Ball
    }
}

fn draw_balls(
    time: Res<Time<Fixed>>,
    court: Res<Court>,
    effects: Res<Effects>,
    paddles: DrawnPaddles,
    mut balls: Query<(&Ball, &PreviousPosition, &mut Sprite, &mut Transform)>,
) {
    let id = sprite_of_balls(&effects, &court);
    let custom_size = Some(Vec2::splat(2.0 * court.ball_radius as f32));
    for (ball, previous, mut sprite, mut transform) in &mut balls {
        *sprite = Sprite { custom_size, ..art::sprite(id.on_court(court.shape())) };
        *transform = Layer::Balls.at(match ball.hold {
            Some(_) => paddles.position_of_held(ball),
            None => previous.interpolate(ball.position, &time),
        });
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
