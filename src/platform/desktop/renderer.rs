//! Chooses the graphics driver on Linux: Vulkan, or else OpenGL.
//!
//! Bevy cannot fall back to OpenGL by itself, because it does not pass the display to the driver.

use bevy::{
    prelude::*,
    render::{
        RenderPlugin,
        renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue},
        settings::RenderCreation,
    },
    tasks::block_on,
    winit::DisplayHandleWrapper,
};
use wgpu::{
    Backend, Backends, DeviceDescriptor, Instance, InstanceDescriptor, Limits, PowerPreference,
    RequestAdapterOptions,
};

/// Bevy's `RenderPlugin`, set up with the first driver that works. If none works, the game exits.
pub fn renderer(world: &World) -> RenderPlugin {
    let display = world.resource::<DisplayHandleWrapper>();
    let drivers = [Backends::VULKAN, Backends::GL];
    let Some(render_creation) = drivers.into_iter().find_map(|driver| open_driver(driver, display))
    else {
        super::failures::exit_with_error(super::failures::NO_GRAPHICS)
    };
    RenderPlugin { render_creation, ..default() }
}

/// Opens a graphics device with this driver. Returns `None` if the driver is missing or fails.
fn open_driver(backends: Backends, display: &DisplayHandleWrapper) -> Option<RenderCreation> {
    let defaults =
        InstanceDescriptor::new_with_display_handle_from_env(Box::new(display.0.clone()));
    let instance =
        Instance::new(InstanceDescriptor { backends: backends & defaults.backends, ..defaults });
    let power_preference = PowerPreference::from_env().unwrap_or(PowerPreference::HighPerformance);
    let options = RequestAdapterOptions { power_preference, ..default() };
    let adapter = block_on(instance.request_adapter(&options)).ok()?;
    let info = adapter.get_info();
    // With a browser's limits, Bevy draws on OpenGL just as it does on WebGL 2.
    let required_limits = match info.backend {
        Backend::Gl => Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits()),
        _ => adapter.limits(),
    };
    let descriptor = DeviceDescriptor { required_limits, ..default() };
    let (device, queue) = block_on(adapter.request_device(&descriptor)).ok()?;
    info!("drawing with {:?} on {}", info.backend, info.name);
    Some(RenderCreation::manual(
        device.into(),
        RenderQueue::new(queue),
        RenderAdapterInfo::new(info),
        RenderAdapter::new(adapter),
        RenderInstance::new(instance),
    ))
}
