//! Draws the court. It reads the rules' components and events, and never writes them.

pub mod art;
mod backdrop;
mod balls;
mod bricks;
mod canvas;
mod capsules;
mod contrast;
mod guides;
mod motion;
mod paddle;
mod particles;
mod popups;
mod present;
mod shake;
mod upgrades;

use bevy::{math::DVec2, prelude::*};

use crate::{
    rules::{ball::Ball, capsules::Capsule, shots::Shot},
    state::Screen,
};

pub use backdrop::Backdrop;
pub use guides::PredictPaths;
pub use particles::Particle;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        art::plugin,
        canvas::plugin,
        present::plugin,
        backdrop::plugin,
        bricks::plugin,
        paddle::plugin,
        balls::plugin,
        capsules::plugin,
        guides::plugin,
        particles::plugin,
        popups::plugin,
        shake::plugin,
        contrast::plugin,
        upgrades::plugin,
    ))
    .add_systems(OnEnter(Screen::Victory), hide_what_was_flying)
    .add_systems(OnEnter(Screen::GameOver), hide_what_was_flying);
}

/// From back to front. The ball is last, so that nothing ever hides it.
#[derive(Clone, Copy)]
enum Layer {
    Bricks,
    Darkness,
    Guides,
    Particles,
    Popups,
    Paddle,
    Capsules,
    Balls,
}

impl Layer {
    /// The place of a court position in Bevy's world, whose y is upward, on a whole pixel.
    fn at(self, position: DVec2) -> Transform {
        let pixel = position.round().as_vec2();
        Transform::from_xyz(pixel.x, -pixel.y, f32::from(self as u8))
    }
}

fn shown_if(shown: bool) -> Visibility {
    if shown { Visibility::Inherited } else { Visibility::Hidden }
}

fn hide_what_was_flying(
    mut things: Query<&mut Visibility, Or<(With<Ball>, With<Capsule>, With<Shot>)>>,
) {
    things.iter_mut().for_each(|mut visibility| *visibility = Visibility::Hidden);
}
