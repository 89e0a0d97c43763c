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
        layout::{Layout, Shape},
        scenery::Scenery,
        settings::Settings,
    },
    levels::campaign::WORLDS,
};

/// The bytes of a file in `assets/backdrops/`.
macro_rules! picture {
    ($name:expr) => {
        include_bytes!(concat!("../../assets/backdrops/", $name, ".png"))
    };
}

/// A scene, drawn once for each shape of canvas.
struct Scene {
    wide: &'static [u8],
    tall: &'static [u8],
}

const TITLE: Scene = Scene { wide: picture!("title"), tall: picture!("title-tall") };
const PLAIN: &[u8] = picture!("practice");
const WORLD_SCENES: [Scene; WORLDS] = [
    Scene { wide: picture!("world-1"), tall: picture!("world-1-tall") },
    Scene { wide: picture!("world-2"), tall: picture!("world-2-tall") },
    Scene { wide: picture!("world-3"), tall: picture!("world-3-tall") },
    Scene { wide: picture!("world-4"), tall: picture!("world-4-tall") },
    Scene { wide: picture!("world-5"), tall: picture!("world-5-tall") },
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
#[extract_app(RenderApp)]
pub struct Backdrop {
    /// The scenery that `image` shows, and the shape that it is drawn for.
    scene: Option<(Scenery, Shape)>,
    pub image: Option<Handle<Image>>,
    /// Where its top left corner is on the canvas.
    pub corner: IVec2,
}

/// Decodes another picture when the scenery or the canvas's shape changes, and positions it.
fn follow_scenery(
    scenery: Res<Scenery>,
    layout: Res<Layout>,
    settings: Res<Settings>,
    mut backdrop: ResMut<Backdrop>,
    mut images: ResMut<Assets<Image>>,
) {
    let scene = (*scenery, Shape::of(layout.court));
    let wanted = if settings.high_contrast { None } else { Some(scene) };
    if backdrop.scene != wanted {
        backdrop.scene = wanted;
        backdrop.image = wanted.and_then(png_of).map(|png| images.add(art::decode(png)));
    }
    // The menus' skyline stands at the foot of the canvas, in the middle.
    backdrop.corner = match backdrop.image.as_ref().and_then(|image| images.get(image)) {
        Some(image) if *scenery == Scenery::Menus => {
            (layout.canvas.as_ivec2() - image.size().as_ivec2()) / IVec2::new(2, 1)
        }
        _ => IVec2::ZERO,
    };
}

fn png_of((scenery, shape): (Scenery, Shape)) -> Option<&'static [u8]> {
    let scene = match scenery {
        Scenery::Menus => &TITLE,
        Scenery::World(world) | Scenery::Fight { world, .. } => &WORLD_SCENES[world],
        // The editor fills an upright canvas, and needs nothing behind it.
        Scenery::Plain => return (shape == Shape::Wide).then_some(PLAIN),
    };
    Some(match shape {
        Shape::Wide => scene.wide,
        Shape::Tall => scene.tall,
    })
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
    let corner = backdrop.corner + size / 2 - centre;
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
