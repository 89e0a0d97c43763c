//! The icons of the upgrades that are held, at the foot of the court.

use bevy::{math::DVec2, prelude::*};

use super::{Layer, art};
use crate::{
    Frame,
    rules::{LevelScoped, effects::Effects, paddle::Paddle},
};

const FIRST_ICON: DVec2 = DVec2::new(52.0, 352.0);
const SPACING: f64 = 21.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, spawn_icons.in_set(Frame::Draw));
}

/// Upgrades change only between courts, and each court has a new paddle.
fn spawn_icons(mut commands: Commands, effects: Res<Effects>, _: Single<(), Added<Paddle>>) {
    let held =
        effects.upgrades().flat_map(|it| std::iter::repeat_n(it, effects.stacks(it) as usize));
    for (place, upgrade) in held.enumerate() {
        let at = Layer::Guides.at(FIRST_ICON + DVec2::X * SPACING * place as f64);
        commands.spawn((LevelScoped, art::sprite(&upgrade.sprite()), at));
    }
}
