//! Shows the two skills that no capsule shares: the pull's beams, and slow time.

use bevy::{math::DVec2, prelude::*};

use super::{
    Layer,
    pictures::{AddPictures, Pictures},
};
use crate::{
    app::Palette,
    levels::Effect,
    rules::{
        court::Court,
        physics::Block,
        pieces::{Ball, Paddles},
        powers::{Effects, skills::is_pulled},
    },
};

const BEAM_DOTS: u32 = 12;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (draw_beams, tint_slow_time).chain().in_set(AddPictures));
}

/// A dotted beam joins each pulled ball to its paddle.
fn draw_beams(
    court: Res<Court>,
    effects: Res<Effects>,
    paddles: Paddles,
    balls: Query<&Ball>,
    mut pictures: ResMut<Pictures>,
) {
    for ball in balls.iter().filter(|ball| is_pulled(ball, &effects, &court)) {
        let paddle = DVec2::new(paddles.nearest_to(ball.position.x).x, court.paddle_top);
        for index in 0..BEAM_DOTS {
            let centre = paddle.lerp(ball.position, f64::from(index) / f64::from(BEAM_DOTS));
            pictures.rectangle(
                Block::around(centre, DVec2::new(4.0, 2.0)),
                Layer::Guides,
                Palette::Pink,
            );
        }
    }
}

/// While time is slow, the field is a little lighter and colder.
fn tint_slow_time(court: Res<Court>, effects: Res<Effects>, mut pictures: ResMut<Pictures>) {
    if effects.has(Effect::SlowTime) {
        let field = Block {
            min: DVec2::new(court.left, court.ceiling),
            max: DVec2::new(court.right, court.floor),
        };
        pictures.rectangle(field, Layer::Glow, Palette::Teal.faded(0.04));
    }
}
