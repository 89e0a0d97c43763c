//! Draws all sprites in one batch.
//!
//! Bevy gives each look of a sprite a material and a draw call of its own, and this game has hundreds
//! of looks in a frame. That is slow on WebGL, and makes Mesa 22's software Vulkan driver leak memory
//! until it is killed. So this hands the sprites to the renderer that Bevy uses for `Text2d`.

use std::any::TypeId;

use bevy::{
    camera::visibility::VisibilityClass,
    prelude::*,
    render::{Extract, RenderApp, sync_world::RenderEntity},
    sprite::Anchor,
    sprite_render::{
        ExtractedSlice, ExtractedSlices, ExtractedSprite, ExtractedSpriteKind, ExtractedSprites,
        SpriteRenderPlugin, extract_text2d_sprite,
    },
};

pub fn plugin(app: &mut App) {
    // What Bevy's plugin adds to `PostUpdate` makes the meshes and materials, so that is dropped.
    let schedule = app.world_mut().resource_mut::<Schedules>().remove(PostUpdate);
    app.add_plugins(SpriteRenderPlugin)
        .add_schedule(schedule.expect("earlier plugins have made it"))
        .add_observer(let_cameras_see);
    // A headless app has no render world.
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app.add_systems(ExtractSchedule, extract_sprites.after(extract_text2d_sprite));
    }
}

/// That renderer draws what a camera has listed under this class.
fn let_cameras_see(add: On<Add<Sprite>>, mut classes: Query<&mut VisibilityClass>) {
    if let Ok(mut class) = classes.get_mut(add.entity) {
        class.push(TypeId::of::<Sprite>());
    }
}

/// Copies each visible sprite into the render world. All of them are parts of the atlas.
fn extract_sprites(
    sprites: Extract<
        Query<(Entity, RenderEntity, &Sprite, &Anchor, &GlobalTransform, &ViewVisibility)>,
    >,
    mut extracted: ResMut<ExtractedSprites>,
    mut extracted_slices: ResMut<ExtractedSlices>,
) {
    let slices = &mut extracted_slices.slices;
    for (main_entity, render_entity, sprite, anchor, &transform, visibility) in &sprites {
        let Some(rect) = sprite.rect.filter(|_| visibility.get()) else { continue };
        let size = sprite.custom_size.unwrap_or(rect.size());
        let whole = ExtractedSlice { offset: -anchor.as_vec() * size, rect, size };
        let first = slices.len();
        match &sprite.image_mode {
            SpriteImageMode::Sliced(slicer) => {
                slices.extend(in_three(&whole, slicer.border.min_inset.x))
            }
            _ if sprite.flip_x => {
                slices.push(ExtractedSlice { size: size.with_x(-size.x), ..whole })
            }
            _ => slices.push(whole),
        }
        extracted.sprites.push(ExtractedSprite {
            main_entity,
            render_entity,
            transform,
            color: sprite.color.into(),
            image_handle_id: sprite.image.id(),
            flip_y: sprite.flip_y,
            kind: ExtractedSpriteKind::Slices { indices: first..slices.len() },
        });
    }
}

/// Two ends that keep their width, and a middle that is stretched between them.
fn in_three(whole: &ExtractedSlice, end: f32) -> [ExtractedSlice; 3] {
    let ExtractedSlice { offset, rect: Rect { min, max }, size } = *whole;
    let part = |left: f32, right: f32, centre: f32, width: f32| ExtractedSlice {
        offset: offset + Vec2::X * centre,
        rect: Rect::new(left, min.y, right, max.y),
        size: size.with_x(width),
    };
    let to_end = (size.x - end) / 2.0;
    [
        part(min.x, min.x + end, -to_end, end),
        part(min.x + end, max.x - end, 0.0, size.x - 2.0 * end),
        part(max.x - end, max.x, to_end, end),
    ]
}
