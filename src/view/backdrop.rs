//! The picture behind everything. Only the one on show is kept decoded.
//!
//! A render pass copies it straight onto the canvas. As a sprite it would cost more to draw than
//! all the other sprites together.

use bevy::{
    core_pipeline::{Core2d, Core2dSystems},
    prelude::*,
    render::{
        RenderApp,
        extract_resource::{ExtractResource, ExtractResourcePlugin},
        render_asset::RenderAssets,
        render_resource::*,
        renderer::{RenderContext, ViewQuery},
        texture::GpuImage,
        view::{ExtractedView, ViewTarget},
    },
};

use super::art;
use crate::{
    app::{
        AppSystems, Palette,
        layout::{Layout, MENU_SIZE},
        scenery::Scenery,
        settings::Settings,
    },
    levels::campaign::WORLDS,
};

const TITLE: &[u8] = include_bytes!("../../assets/backdrops/title.png");
const PLAIN: &[u8] = include_bytes!("../../assets/backdrops/practice.png");
const WORLD_SCENES: [&[u8]; WORLDS] = [
    include_bytes!("../../assets/backdrops/world-1.png"),
    include_bytes!("../../assets/backdrops/world-2.png"),
    include_bytes!("../../assets/backdrops/world-3.png"),
    include_bytes!("../../assets/backdrops/world-4.png"),
    include_bytes!("../../assets/backdrops/world-5.png"),
];

pub fn plugin(app: &mut App) {
    app.init_resource::<Backdrop>().add_systems(Update, follow_scenery.in_set(AppSystems::Draw));
    if app.get_sub_app(RenderApp).is_some() {
        app.add_plugins(ExtractResourcePlugin::<Backdrop>::default())
            .sub_app_mut(RenderApp)
            .add_systems(Core2d, copy_to_canvas.in_set(Core2dSystems::Prepass));
    }
}

/// The picture on show. With high contrast there is none.
#[derive(Resource, Clone, Default, ExtractResource)]
pub struct Backdrop {
    /// The scenery that `image` shows.
    scenery: Option<Scenery>,
    pub image: Option<Handle<Image>>,
    /// How far down the canvas it starts.
    pub top: i32,
}

/// Decodes another picture when the scenery changes, and positions it.
fn follow_scenery(
    scenery: Res<Scenery>,
    layout: Res<Layout>,
    settings: Res<Settings>,
    mut backdrop: ResMut<Backdrop>,
    mut images: ResMut<Assets<Image>>,
) {
    let wanted = if settings.high_contrast { None } else { Some(*scenery) };
    if backdrop.scenery != wanted {
        backdrop.scenery = wanted;
        backdrop.image = wanted.map(|scenery| images.add(art::decode(png_of(scenery))));
    }
    // Behind the menus, the skyline stands at the foot of the canvas, however tall that is.
    let room_above = layout.canvas.y as i32 - MENU_SIZE.y as i32;
    backdrop.top = if wanted == Some(Scenery::Menus) { room_above } else { 0 };
}

fn png_of(scenery: Scenery) -> &'static [u8] {
    match scenery {
        Scenery::Menus => TITLE,
        Scenery::Plain => PLAIN,
        Scenery::World(world) => WORLD_SCENES[world],
    }
}

/// Runs in the render world. It clears the canvas, and copies the backdrop onto it.
fn copy_to_canvas(
    view: ViewQuery<(&ExtractedView, &ViewTarget)>,
    backdrop: Res<Backdrop>,
    images: Res<RenderAssets<GpuImage>>,
    mut context: RenderContext,
) {
    let (view, canvas) = view.into_inner();
    let mut attachment = canvas.get_color_attachment();
    attachment.ops.load = LoadOp::Clear(Palette::Black.color().to_linear().into());
    // A render pass that draws nothing still clears its target.
    let clear_pass = RenderPassDescriptor { color_attachments: &[Some(attachment)], ..default() };
    context.command_encoder().begin_render_pass(&clear_pass);

    let Some(image) = backdrop.image.as_ref().and_then(|image| images.get(image)) else { return };
    // The backdrop moves when the camera shakes. The part that leaves the canvas is not copied.
    let size = view.viewport.zw().as_ivec2();
    let centre = (view.world_from_view.translation().xy() * Vec2::new(1.0, -1.0)).as_ivec2();
    let corner = IVec2::new(0, backdrop.top) + size / 2 - centre;
    let shown = IRect::from_corners(corner, corner + image.size_2d().as_ivec2())
        .intersect(IRect::from_corners(IVec2::ZERO, size));
    let origin = |point: IVec2| Origin3d { x: point.x as u32, y: point.y as u32, z: 0 };
    context.command_encoder().copy_texture_to_texture(
        TexelCopyTextureInfo {
            origin: origin(shown.min - corner),
            ..image.texture.as_image_copy()
        },
        TexelCopyTextureInfo { origin: origin(shown.min), ..canvas.main_texture().as_image_copy() },
        Extent3d { width: shown.width() as u32, height: shown.height() as u32, ..default() },
    );
}
