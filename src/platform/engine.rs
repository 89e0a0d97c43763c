//! The parts of Bevy that the game runs on.
//!
//! `DefaultPlugins` would also download, parse and compile the shaders of 3D passes, tone mapping
//! and mipmaps, none of which a 2D game uses.

use bevy::{
    a11y::AccessibilityPlugin,
    app::PluginGroupBuilder,
    asset::uuid_handle,
    camera::CameraPlugin,
    core_pipeline::{
        core_2d::Core2dPlugin,
        schedule::camera_driver,
        tonemapping::{Tonemapping, TonemappingLuts},
    },
    diagnostic::FrameCountPlugin,
    input::InputPlugin,
    input_focus::{InputFocusPlugin, directional_navigation::DirectionalNavigationPlugin},
    mesh::MeshPlugin,
    prelude::*,
    render::{
        RenderApp,
        extract_component::ExtractComponentPlugin,
        renderer::{PendingCommandBuffers, RenderGraph, RenderGraphSystems, RenderQueue},
    },
    sprite::SpritePlugin,
    state::app::StatesPlugin,
    text::TextPlugin,
    time::TimePlugin,
    ui::UiPlugin,
    ui_render::UiRenderPlugin,
    ui_widgets::{
        ButtonPlugin, CheckboxPlugin, ScrollAreaPlugin, ScrollbarPlugin, SliderPlugin,
        TextInputPlugin,
    },
    winit::WinitPlugin,
};

/// The game's own choice of Bevy's plugins. The headless tests use this list too, and disable the
/// three that need a window or a device: [`GilrsPlugin`], [`WinitPlugin`] and [`RendererPlugin`].
pub struct EnginePlugins;

impl PluginGroup for EnginePlugins {
    fn build(self) -> PluginGroupBuilder {
        PluginGroupBuilder::start::<Self>()
            .add(WindowPlugin::default())
            .add(TaskPoolPlugin::default())
            .add(FrameCountPlugin)
            .add(TimePlugin)
            .add(StatesPlugin)
            .add(TransformPlugin)
            .add(AssetPlugin::default())
            .add(InputPlugin)
            .add(GilrsPlugin)
            .add(AccessibilityPlugin)
            .add(WinitPlugin::default())
            .add(RendererPlugin)
            .add(ImagePlugin::default())
            .add(MeshPlugin)
            .add(CameraPlugin)
            .add(core_2d_pipeline)
            .add(SpritePlugin)
            .add(super::sprites::plugin)
            .add(TextPlugin)
            .add(UiPlugin)
            .add(UiRenderPlugin)
            .add(PickingPlugin)
            .add(InteractionPlugin)
            .add(InputFocusPlugin)
            .add(DirectionalNavigationPlugin)
            .add(ButtonPlugin)
            .add(CheckboxPlugin)
            .add(SliderPlugin)
            .add(ScrollAreaPlugin)
            .add(ScrollbarPlugin)
            .add(TextInputPlugin)
    }
}

/// Opens the graphics driver, and adds Bevy's `RenderPlugin` for it.
pub struct RendererPlugin;

impl Plugin for RendererPlugin {
    fn build(&self, app: &mut App) {
        #[cfg(target_os = "linux")]
        let renderer = super::desktop::renderer(app.world());
        #[cfg(not(target_os = "linux"))]
        let renderer = bevy::render::RenderPlugin::default();
        app.add_plugins(renderer);
    }
}

/// Replaces `CorePipelinePlugin` with only the parts that 2D drawing needs.
fn core_2d_pipeline(app: &mut App) {
    // The sprite shader waits for this module, although it uses none of it without tone mapping.
    let shader = Shader::from_wesl("", "embedded://bevy_core_pipeline/tonemapping.wesl");
    let id = uuid_handle!("6f1d2c9e-0b57-4a83-8e14-c52a7d90f3b6");
    let mut shaders = app.world_mut().resource_mut::<Assets<Shader>>();
    shaders.insert(&id, shader).expect("a UUID never expires");
    // No image has this id, so Bevy binds its own blank one.
    let no_table = uuid_handle!("2a8e4b70-93cd-4f61-b0a5-7e3c19d6f482");
    let tables = TonemappingLuts {
        blender_filmic: no_table.clone(),
        agx: no_table.clone(),
        tony_mc_mapface: no_table,
    };
    app.add_plugins((Core2dPlugin, ExtractComponentPlugin::<Tonemapping>::default()));
    // A headless app has no render world.
    let Some(render_app) = app.get_sub_app_mut(RenderApp) else { return };
    render_app
        .insert_resource(tables)
        .add_systems(RenderGraph, camera_driver.in_set(RenderGraphSystems::Render))
        .add_systems(RenderGraph, submit_commands.in_set(RenderGraphSystems::Submit));
}

/// Sends the frame's drawing commands to the graphics device.
fn submit_commands(mut pending: ResMut<PendingCommandBuffers>, queue: Res<RenderQueue>) {
    queue.submit(pending.finish());
}
