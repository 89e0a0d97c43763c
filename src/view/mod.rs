//! Draws the court. It reads the rules' components and events, and never writes them.

pub mod art;
mod backdrop;
mod balls;
mod bosses;
mod bricks;
mod canvas;
mod capsules;
mod combo;
mod contrast;
mod debris;
mod foes;
mod guides;
mod mechanics;
mod moon;
mod motion;
mod paddle;
mod particles;
mod pictures;
mod popups;
mod present;
mod shake;
mod skills;
mod trails;
mod upgrades;
mod window;

use bevy::{math::DVec2, prelude::*};

pub use backdrop::Backdrop;
pub use combo::{ComboLight, combo_color, combo_multiplier};
pub use debris::Confetti;
pub use guides::PredictPaths;
pub use particles::Particle;
pub use upgrades::width_of_icons;

use crate::{
    app::AppSystems,
    rules::{
        court::Round,
        pieces::{Ball, Shot},
        powers::Capsule,
    },
};

pub fn plugin(app: &mut App) {
    app.add_plugins((art::plugin, window::plugin, canvas::plugin, present::plugin));
    app.add_plugins((
        pictures::plugin,
        mechanics::plugin,
        foes::plugin,
        bosses::plugin,
        skills::plugin,
    ));
    app.add_plugins((
        backdrop::plugin,
        moon::plugin,
        bricks::plugin,
        paddle::plugin,
        balls::plugin,
        capsules::plugin,
        guides::plugin,
        particles::plugin,
        debris::plugin,
        popups::plugin,
        shake::plugin,
        contrast::plugin,
        combo::plugin,
        trails::plugin,
        upgrades::plugin,
    ))
    .add_systems(Update, hide_what_was_flying.in_set(AppSystems::Draw).run_if(is_level_over));
}

/// The order of drawing, from back to front. The ball is last, so that nothing ever hides it.
#[derive(Clone, Copy)]
enum Layer {
    /// The combo's lights.
    Glow,
    /// Tides and wells.
    Currents,
    Bricks,
    /// Belts, vines and frost.
    OnBricks,
    /// Covers the bricks during the darkness effect.
    Darkness,
    /// Foes and bosses.
    Foes,
    /// The dotted lines, warnings, a boss's health and the upgrades' links.
    Guides,
    Particles,
    Popups,
    /// The paddles and the floor.
    Paddle,
    /// Capsules, the effects' gauges, the upgrades' icons, shots and attacks.
    Capsules,
    Balls,
}

impl Layer {
    /// Converts a court position to a transform on this layer. It rounds to a whole pixel, and
    /// flips y, which goes down on the court and up in Bevy.
    fn at(self, position: DVec2) -> Transform {
        let pixel = position.round().as_vec2();
        Transform::from_xyz(pixel.x, -pixel.y, f32::from(self as u8))
    }
}

fn shown_if(shown: bool) -> Visibility {
    if shown { Visibility::Inherited } else { Visibility::Hidden }
}

fn is_level_over(round: Res<Round>) -> bool {
    round.is_over()
}

fn hide_what_was_flying(
    mut things: Query<&mut Visibility, Or<(With<Ball>, With<Capsule>, With<Shot>)>>,
) {
    for mut visibility in &mut things {
        visibility.set_if_neq(Visibility::Hidden);
    }
}
