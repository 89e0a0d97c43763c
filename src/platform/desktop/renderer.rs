//! Chooses the graphics driver on Linux: Vulkan, or else OpenGL.
//!
//! Bevy's own choice cannot end in OpenGL, because it does not tell the driver of the display.

use std::sync::Arc;

use bevy::{
    prelude::*,
    render::{
        RenderPlugin,
        renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper},
        settings::RenderCreation,
    },
    tasks::block_on,
    winit::DisplayHandleWrapper,
};
use wgpu::{
    Backend, Backends, DeviceDescriptor, Instance, InstanceDescriptor, Limits, PowerPreference,
    RequestAdapterOptions,
};

pub fn renderer(world: &World) -> RenderPlugin {
    let display = world.resource::<DisplayHandleWrapper>();
    let drivers = [Backends::VULKAN, Backends::GL];
    let Some(render_creation) = drivers.into_iter().find_map(|driver| open(driver, display)) else {
        super::failures::give_up(super::failures::NO_GRAPHICS)
    };
    RenderPlugin { render_creation, ..default() }
}

fn open(backends: Backends, display: &DisplayHandleWrapper) -> Option<RenderCreation> {
    let usual = InstanceDescriptor::new_with_display_handle_from_env(Box::new(display.0.clone()));
    let instance =
        Instance::new(InstanceDescriptor { backends: backends & usual.backends, ..usual });
    let power_preference = PowerPreference::from_env().unwrap_or(PowerPreference::HighPerformance);
    let wish = RequestAdapterOptions { power_preference, ..default() };
    let adapter = block_on(instance.request_adapter(&wish)).ok()?;
    let info = adapter.get_info();
    // With a browser's limits, Bevy draws on OpenGL just as it does on WebGL 2.
    let required_limits = match info.backend {
        Backend::Gl => Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits()),
        _ => adapter.limits(),
    };
    let needs = DeviceDescriptor { required_limits, ..default() };
    let (device, queue) = block_on(adapter.request_device(&needs)).ok()?;
    info!("drawing with {:?} on {}", info.backend, info.name);
    Some(RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(info)),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}
