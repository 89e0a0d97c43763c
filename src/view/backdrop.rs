//! The picture behind everything. Only the one on show is kept decoded.
//!
//! It is copied onto the canvas. As a sprite it would have more pixels to shade than all the others.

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

use super::art::{self, Ink};
use crate::{
    Frame,
    layout::{COURT, Layout},
    levels::{Course, campaign::WORLDS},
    rules::score::Run,
    settings::Settings,
    state::{InRun, Screen},
};

const TITLE: &[u8] = include_bytes!("../../assets/backdrops/title.png");
const PRACTICE: &[u8] = include_bytes!("../../assets/backdrops/practice.png");
const WORLD_SCENES: [&[u8]; WORLDS] = [
    include_bytes!("../../assets/backdrops/world-1.png"),
    include_bytes!("../../assets/backdrops/world-2.png"),
    include_bytes!("../../assets/backdrops/world-3.png"),
    include_bytes!("../../assets/backdrops/world-4.png"),
    include_bytes!("../../assets/backdrops/world-5.png"),
];

pub fn plugin(app: &mut App) {
    app.init_resource::<Backdrop>().add_systems(Update, choose_scene.in_set(Frame::Draw));
    if app.get_sub_app(RenderApp).is_some() {
        app.add_plugins(ExtractResourcePlugin::<Backdrop>::default())
            .sub_app_mut(RenderApp)
            .add_systems(Core2d, lay_on_canvas.in_set(Core2dSystems::Prepass));
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Scene {
    Title,
    Practice,
    World(usize),
}

#[derive(Resource, Clone, Default, ExtractResource)]
pub struct Backdrop {
    scene: Option<Scene>,
    pub image: Option<Handle<Image>>,
    /// How far down the canvas it starts.
    pub top: i32,
}

fn choose_scene(
    (screen, in_run, course): (Res<State<Screen>>, Option<Res<State<InRun>>>, Res<Course>),
    (run, layout, settings): (Res<Run>, Res<Layout>, Res<Settings>),
    mut backdrop: ResMut<Backdrop>,
    mut images: ResMut<Assets<Image>>,
) {
    let scene = match **screen {
        _ if settings.high_contrast => None,
        _ if in_run.is_some() => Some(Scene::World(course.world_of(run.level))),
        Screen::Practice | Screen::Editor => Some(Scene::Practice),
        _ => Some(Scene::Title),
    };
    if backdrop.scene != scene {
        let png = scene.map(|scene| match scene {
            Scene::Title => TITLE,
            Scene::Practice => PRACTICE,
            Scene::World(world) => WORLD_SCENES[world],
        });
        (backdrop.scene, backdrop.image) = (scene, png.map(|png| images.add(art::decode(png))));
    }
    // Behind the menus the skyline stands at the foot of the canvas, however tall that is.
    let room = layout.canvas.y as i32 - COURT.y as i32;
    backdrop.top = if scene == Some(Scene::Title) { room } else { 0 };
}

fn lay_on_canvas(
    view: ViewQuery<(&ExtractedView, &ViewTarget)>,
    (backdrop, images): (Res<Backdrop>, Res<RenderAssets<GpuImage>>),
    mut context: RenderContext,
) {
    let (view, canvas) = view.into_inner();
    let mut attachment = canvas.get_color_attachment();
    attachment.ops.load = LoadOp::Clear(Ink::Black.color().to_linear().into());
    let clearing = RenderPassDescriptor { color_attachments: &[Some(attachment)], ..default() };
    context.command_encoder().begin_render_pass(&clearing);

    let Some(image) = backdrop.image.as_ref().and_then(|image| images.get(image)) else { return };
    // It shakes with the camera, and what that moves off the canvas is cut.
    let size = view.viewport.zw().as_ivec2();
    let centre = (view.world_from_view.translation().xy() * Vec2::new(1.0, -1.0)).as_ivec2();
    let corner = IVec2::new(0, backdrop.top) + size / 2 - centre;
    let shown = IRect::from_corners(corner, corner + COURT.as_ivec2())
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
