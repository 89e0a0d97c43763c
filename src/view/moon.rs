//! The moon behind the menus on an upright canvas. It is not part of the backdrop, because only a
//! high canvas has room for it above the text.

use bevy::{math::DVec2, prelude::*, sprite::Anchor};

use super::{Backdrop, Layer, art, shown_if};
use crate::app::{AppSystems, SpriteId, layout::Layout, scenery::Scenery};

const LOWEST_CANVAS: u32 = 720;
/// From the canvas's top right corner to the moon's top left one.
const MARGIN: DVec2 = DVec2::new(84.0, 36.0);

pub fn plugin(app: &mut App) {
    let sprite = (art::sprite(SpriteId::Moon), Anchor::TOP_LEFT);
    app.world_mut().spawn((Name::new("Moon"), Moon, sprite));
    app.add_systems(Update, place_moon.in_set(AppSystems::Draw));
}

#[derive(Component)]
struct Moon;

fn place_moon(
    layout: Res<Layout>,
    scenery: Res<Scenery>,
    backdrop: Res<Backdrop>,
    moon: Single<(&mut Transform, &mut Visibility), With<Moon>>,
) {
    let (mut transform, mut visibility) = moon.into_inner();
    let has_sky = *scenery == Scenery::Menus && backdrop.image.is_some();
    visibility.set_if_neq(shown_if(has_sky && layout.canvas.y >= LOWEST_CANVAS));
    transform.set_if_neq(Layer::Bricks.at(MARGIN.with_x(f64::from(layout.canvas.x) - MARGIN.x)));
}
