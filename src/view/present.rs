//! Scales the canvas onto the window.
//!
//! This is a render pass of its own because it then touches each pixel of the window once. A second
//! 2D camera would clear them, draw them and copy them.

use bevy::{
    core_pipeline::FullscreenShader,
    ecs::schedule::ScheduleLabel,
    prelude::*,
    render::{
        RenderApp, RenderStartup,
        camera::CameraRenderGraph,
        extract_resource::ExtractResourcePlugin,
        render_asset::RenderAssets,
        render_resource::{binding_types::*, *},
        renderer::{RenderContext, ViewQuery},
        texture::GpuImage,
        view::ViewTarget,
    },
};

use super::{art::Ink, canvas::Canvas};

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
    app.add_plugins(ExtractResourcePlugin::<Canvas>::default())
        .sub_app_mut(RenderApp)
        .add_systems(RenderStartup, move |mut commands: Commands| {
            commands.insert_resource(Scaler::new(shader.clone()));
        })
        .add_systems(Present, present);
}

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Present;

#[derive(Resource)]
struct Scaler {
    shader: Handle<Shader>,
    layout: BindGroupLayoutDescriptor,
    /// Made when the window's format is known.
    pipeline: Option<(TextureFormat, CachedRenderPipelineId)>,
}

impl Scaler {
    fn new(shader: Handle<Shader>) -> Self {
        let texture = texture_2d(TextureSampleType::Float { filterable: true });
        let entries = (texture, sampler(SamplerBindingType::Filtering));
        let entries = BindGroupLayoutEntries::sequential(ShaderStages::FRAGMENT, entries);
        Self { shader, layout: BindGroupLayoutDescriptor::new("canvas", &entries), pipeline: None }
    }

    fn pipeline(
        &mut self,
        format: TextureFormat,
        vertex: &FullscreenShader,
        cache: &PipelineCache,
    ) -> CachedRenderPipelineId {
        self.pipeline.take_if(|&mut (made_for, _)| made_for != format);
        let (_, id) = *self.pipeline.get_or_insert_with(|| {
            let fragment = FragmentState {
                shader: self.shader.clone(),
                targets: vec![Some(format.into())],
                ..default()
            };
            let descriptor = RenderPipelineDescriptor {
                layout: vec![self.layout.clone()],
                vertex: vertex.to_vertex_state(),
                fragment: Some(fragment),
                ..default()
            };
            (format, cache.queue_render_pipeline(descriptor))
        });
        id
    }
}

fn present(
    view: ViewQuery<&ViewTarget>,
    (canvas, images): (Res<Canvas>, Res<RenderAssets<GpuImage>>),
    (vertex, cache): (Res<FullscreenShader>, Res<PipelineCache>),
    mut scaler: ResMut<Scaler>,
    mut context: RenderContext,
) {
    let window = view.into_inner();
    let Some(format) = window.out_texture_view_format() else { return };
    let pipeline = cache.get_render_pipeline(scaler.pipeline(format, &vertex, &cache));
    let (Some(pipeline), Some(image)) = (pipeline, images.get(&canvas.image)) else { return };

    let layout = cache.get_bind_group_layout(&scaler.layout);
    let entries = BindGroupEntries::sequential((&image.texture_view, &image.sampler));
    let bindings = context.render_device().create_bind_group(None, &layout, &entries);
    let attachment = window.out_texture_color_attachment(Some(Ink::Black.color().into()));
    let descriptor = RenderPassDescriptor { color_attachments: &[attachment], ..default() };
    let mut pass = context.command_encoder().begin_render_pass(&descriptor);
    let picture = canvas.picture;
    pass.set_viewport(picture.min.x, picture.min.y, picture.width(), picture.height(), 0.0, 1.0);
    pass.set_pipeline(pipeline);
    pass.set_bind_group(0, &bindings, &[]);
    pass.draw(0..3, 0..1);
}
