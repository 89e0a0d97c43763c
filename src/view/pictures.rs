//! A list of sprites that is drawn anew in each frame. It suits things whose number of parts keeps
//! changing, such as a tide's waves or a boss's arms.

use bevy::{math::DVec2, prelude::*};

use super::{Layer, art, shown_if};
use crate::{
    app::{AppSystems, SpriteId, state::OnCourt},
    rules::{court::LevelScoped, physics::Block},
};

/// Within a layer, each picture is this much in front of the one before.
const DEPTH_STEP: f32 = 0.0001;

pub fn plugin(app: &mut App) {
    app.init_resource::<Pictures>()
        .configure_sets(Update, AddPictures.in_set(AppSystems::Draw).run_if(in_state(OnCourt)))
        .add_systems(Update, show_pictures.in_set(AppSystems::Draw).after(AddPictures));
}

/// The systems that add to the [`Pictures`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct AddPictures;

/// This frame's pictures.
#[derive(Resource, Default)]
pub(super) struct Pictures(Vec<(Sprite, Transform)>);

impl Pictures {
    /// Adds a sprite from the atlas, and returns it so that it can be tinted or flipped.
    pub fn sprite(&mut self, id: SpriteId, layer: Layer, centre: DVec2) -> &mut Sprite {
        self.add(art::sprite(id), layer, Block::around(centre, id.size().as_dvec2()))
    }

    pub fn rectangle(&mut self, block: Block, layer: Layer, color: impl Into<Color>) {
        self.add(art::sprite(SpriteId::Pixel), layer, block).color = color.into();
    }

    /// Adds a straight line.
    pub fn line(&mut self, (from, to): (DVec2, DVec2), width: f64, layer: Layer, color: Color) {
        let way = to - from;
        self.rectangle(
            Block::around(from.midpoint(to), DVec2::new(way.length(), width)),
            layer,
            color,
        );
        if let Some((_, transform)) = self.0.last_mut() {
            // Bevy's y goes up, so its angles turn the other way.
            transform.rotate_z(-way.to_angle() as f32);
        }
    }

    /// Adds a sprite that is stretched over a block. Its edges fall on whole pixels.
    pub fn add(&mut self, sprite: Sprite, layer: Layer, block: Block) -> &mut Sprite {
        let size = block.size().round().as_vec2();
        let mut transform = layer.at(block.min);
        transform.translation +=
            Vec3::new(size.x / 2.0, -size.y / 2.0, self.0.len() as f32 * DEPTH_STEP);
        &mut self.0.push_mut((Sprite { custom_size: Some(size), ..sprite }, transform)).0
    }
}

/// An entity that shows one of the pictures. It is hidden while there are too few.
#[derive(Component)]
struct Picture;

fn show_pictures(
    mut commands: Commands,
    mut pictures: ResMut<Pictures>,
    mut entities: Query<(&mut Sprite, &mut Transform, &mut Visibility), With<Picture>>,
) {
    let mut wanted = pictures.0.drain(..);
    for (mut sprite, mut transform, mut visibility) in &mut entities {
        let picture = wanted.next();
        visibility.set_if_neq(shown_if(picture.is_some()));
        if let Some(picture) = picture {
            (*sprite, *transform) = picture;
        }
    }
    for picture in wanted {
        commands.spawn((Picture, picture, LevelScoped));
    }
}
