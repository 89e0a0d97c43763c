//! Draws an icon for each stack of each upgrade that is held. They stand at the foot of the wide
//! court, and over the ceiling of the tall one.

use bevy::{math::DVec2, prelude::*};

use super::{Layer, art};
use crate::{
    app::{AppSystems, layout::Shape, state::InRun},
    rules::{
        court::{Court, LevelScoped},
        powers::Upgrades,
    },
};

/// From the left wall to the first icon's centre, and from one icon to the next.
const MARGIN: f64 = 12.0;
const SPACING: f64 = 21.0;
/// The first icon's centre on the tall court, under the score.
const IN_THE_HUD: DVec2 = DVec2::new(54.0, 30.0);

pub fn plugin(app: &mut App) {
    let have_changed = in_state(InRun).and_then(resource_changed::<Upgrades>);
    app.add_systems(Update, respawn_icons.in_set(AppSystems::Draw).run_if(have_changed));
}

/// How much of the wide court's width the icons take, from its left side.
pub fn width_of_icons(upgrades: &Upgrades) -> f64 {
    let count: u32 = upgrades.held().map(|upgrade| upgrades.stacks(upgrade)).sum();
    if count == 0 { 0.0 } else { Court::WIDE.left + f64::from(count) * SPACING }
}

#[derive(Component)]
struct Icon;

fn respawn_icons(
    mut commands: Commands,
    court: Res<Court>,
    upgrades: Res<Upgrades>,
    old_icons: Query<Entity, With<Icon>>,
) {
    for entity in &old_icons {
        commands.entity(entity).despawn();
    }
    let mut position = match court.shape() {
        Shape::Wide => DVec2::new(court.left + MARGIN, court.floor),
        Shape::Tall => IN_THE_HUD,
    };
    for upgrade in upgrades.held() {
        for _ in 0..upgrades.stacks(upgrade) {
            let sprite = art::sprite(upgrade.info().sprite);
            commands.spawn((Icon, LevelScoped, sprite, Layer::Guides.at(position)));
            position.x += SPACING;
        }
    }
}
