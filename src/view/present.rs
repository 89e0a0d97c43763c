//! Scales the canvas onto the window.
//!
//! This is a render pass of its own because it then touches each pixel of the window once. A second
//! 2D camera would clear them, draw them and copy them.

use bevy::{
    ecs::schedule::ScheduleLabel,
    prelude::*,
    render::{
        Extract, RenderApp, RenderStartup,
        camera::{CameraRenderGraph, extract_cameras},
        extract_resource::{ExtractResource, ExtractResourcePlugin},
        render_resource::{binding_types::*, *},
        renderer::{RenderContext, RenderDevice, ViewQuery},
        view::{ExtractedWindow, ViewTarget},
    },
};

use crate::app::{Palette, layout::Layout};

pub fn plugin(app: &mut App) {
    if app.get_sub_app(RenderApp).is_none() {
        return;
    }
    let source = Shader::from_wgsl(include_str!("present.wgsl"), "present.wgsl");
    let shader = app.world_mut().resource_mut::<Assets<Shader>>().add(source);
    app.world_mut().spawn((
        Camera { order: 1, ..default() },
        CameraRenderGraph::new(Present),
        Projection::Orthographic(OrthographicProjection::default_2d()),
        Msaa::Off,
    ));
    app.add_plugins(ExtractResourcePlugin::<Picture>::default())
        .sub_app_mut(RenderApp)
        .init_resource::<SpecializedRenderPipelines<Scaler>>()
        .add_systems(RenderStartup, move |mut commands: Commands, device: Res<RenderDevice>| {
            commands.insert_resource(Scaler::new(shader.clone(), &device));
        })
        .add_systems(ExtractSchedule, size_surface.after(extract_cameras))
        .add_systems(Present, present);
}

/// The render schedule of the camera that draws to the window.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Present;

/// Where the canvas goes in the window. It is copied from [`Layout`] into the render world.
#[derive(Resource)]
struct Picture {
    place: Rect,
    /// Whether each pixel of the canvas covers a whole number of the window's pixels.
    scale_is_whole: bool,
}

impl ExtractResource<RenderApp> for Picture {
    type Source = Layout;

    fn extract_resource(layout: &Layout) -> Self {
        if is_scaled_by_browser(layout) {
            let place = Rect::from_corners(Vec2::ZERO, layout.canvas.as_vec2());
            return Self { place, scale_is_whole: true };
        }
        Self { place: layout.picture, scale_is_whole: layout.is_scale_whole() }
    }
}

/// If so, the page's surface has the canvas's size, and `web/page.css` has the browser enlarge it.
/// A phone would otherwise have us write nine times as many pixels.
fn is_scaled_by_browser(layout: &Layout) -> bool {
    cfg!(target_family = "wasm") && layout.suits_plain_scaling()
}

/// Bevy has just given the surface the window's size. This replaces that, if the browser scales.
fn size_surface(
    layout: Extract<Res<Layout>>,
    mut windows: Query<&mut ExtractedWindow>,
    mut last_size: Local<UVec2>,
) {
    for mut window in &mut windows {
        if is_scaled_by_browser(&layout) {
            window.physical_width = layout.canvas.x;
            window.physical_height = layout.canvas.y;
        }
        let size = UVec2::new(window.physical_width, window.physical_height);
        window.size_changed = size != *last_size;
        *last_size = size;
    }
}

/// The shader that scales the canvas, and what it needs to read it.
#[derive(Resource)]
struct Scaler {
    shader: Handle<Shader>,
    layout: BindGroupLayoutDescriptor,
    sampler: Sampler,
}

impl Scaler {
    fn new(shader: Handle<Shader>, device: &RenderDevice) -> Self {
        let texture = texture_2d(TextureSampleType::Float { filterable: true });
        let entries = (texture, sampler(SamplerBindingType::Filtering));
        let entries = BindGroupLayoutEntries::sequential(ShaderStages::FRAGMENT, entries);
        let sampler = device.create_sampler(&SamplerDescriptor {
            mag_filter: FilterMode::Linear,
            min_filter: FilterMode::Linear,
            ..default()
        });
        Self { shader, layout: BindGroupLayoutDescriptor::new("canvas", &entries), sampler }
    }
}

/// Bevy builds one pipeline for each value of this.
#[derive(Clone, PartialEq, Eq, Hash)]
struct ScalerKey {
    window_format: TextureFormat,
    scale_is_whole: bool,
}

impl SpecializedRenderPipeline for Scaler {
    type Key = ScalerKey;

    fn specialize(&self, key: ScalerKey) -> RenderPipelineDescriptor {
        let entry_point = if key.scale_is_whole { "nearest" } else { "sharp_bilinear" };
        let fragment = FragmentState {
            shader: self.shader.clone(),
            entry_point: Some(entry_point.into()),
            targets: vec![Some(key.window_format.into())],
            ..default()
        };
        RenderPipelineDescriptor {
            layout: vec![self.layout.clone()],
            vertex: VertexState { shader: self.shader.clone(), ..default() },
            fragment: Some(fragment),
            ..default()
        }
    }
}

/// Runs in the render world. It draws the canvas onto the window, with black around it.
fn present(
    window: ViewQuery<&ViewTarget>,
    canvas: Single<&ViewTarget, With<Camera2d>>,
    picture: Res<Picture>,
    scaler: Res<Scaler>,
    cache: Res<PipelineCache>,
    mut pipelines: ResMut<SpecializedRenderPipelines<Scaler>>,
    mut context: RenderContext,
) {
    let window = window.into_inner();
    let Some(window_format) = window.out_texture_view_format() else { return };
    let key = ScalerKey { window_format, scale_is_whole: picture.scale_is_whole };
    let pipeline = pipelines.specialize(&cache, &scaler, key);
    let Some(pipeline) = cache.get_render_pipeline(pipeline) else { return };

    let layout = cache.get_bind_group_layout(&scaler.layout);
    let entries = BindGroupEntries::sequential((canvas.main_texture_view(), &scaler.sampler));
    let bindings = context.render_device().create_bind_group(None, &layout, &entries);
    let attachment = window.out_texture_color_attachment(Some(Palette::Black.color().into()));
    let descriptor = RenderPassDescriptor { color_attachments: &[attachment], ..default() };
    let mut pass = context.command_encoder().begin_render_pass(&descriptor);
    let place = picture.place;
    pass.set_viewport(place.min.x, place.min.y, place.width(), place.height(), 0.0, 1.0);
    pass.set_pipeline(pipeline);
    pass.set_bind_group(0, &bindings, &[]);
    // One triangle covers the whole viewport.
    pass.draw(0..3, 0..1);
}
