//! The window and its monitors.

use bevy::{
    prelude::*,
    window::{Monitor, OnMonitor},
};
use breakout::platform::monitors;

/// Opens a window of 1280 x 720 on such a monitor. Gives the app, the window and the monitor.
fn opened_on(width: u32, height: u32, scale_factor: f64) -> (App, Entity, Entity) {
    let mut app = App::new();
    app.add_plugins(monitors::plugin);
    let monitor = Monitor {
        name: None,
        physical_width: width,
        physical_height: height,
        physical_position: IVec2::ZERO,
        refresh_rate_millihertz: None,
        scale_factor,
        video_modes: Vec::new(),
    };
    let monitor = app.world_mut().spawn(monitor).id();
    let window = app.world_mut().spawn((Window::default(), OnMonitor(monitor))).id();
    app.update();
    (app, window, monitor)
}

#[test]
fn d3_the_first_window_leaves_room_for_panels_on_a_small_or_dense_monitor() {
    // At a scale of 1.5 the monitor is 1280 x 720 logical pixels, and the window takes 85% of that.
    for (scale, size) in [(1.0, Vec2::new(1280.0, 720.0)), (1.5, Vec2::new(1088.0, 612.0))] {
        let (app, window, _) = opened_on(1920, 1080, scale);
        assert_eq!(app.world().get::<Window>(window).unwrap().size(), size);
    }
}

#[test]
fn d3_the_window_outlives_its_monitor() {
    let (mut app, window, monitor) = opened_on(1920, 1080, 1.0);
    app.world_mut().despawn(monitor);
    assert!(app.world().get::<Window>(window).is_some());
}
