//! Keeps the window within its monitor, and open when a monitor is disconnected.

use bevy::{
    prelude::*,
    window::{Monitor, OnMonitor},
};

/// The share of a monitor that the first window may take. Panels and a title bar need the rest.
const MAX_MONITOR_SHARE: f32 = 0.85;

pub fn plugin(app: &mut App) {
    app.add_observer(unlink_from_monitor).add_systems(Startup, shrink_to_fit_monitors);
}

/// Removes the window's link to its monitor. Bevy despawns a window with the monitor that it
/// is on, so closing a laptop's lid would end the game.
fn unlink_from_monitor(insert: On<Insert<OnMonitor>>, mut commands: Commands) {
    commands.entity(insert.entity).try_remove::<OnMonitor>();
}

/// Shrinks the window until it fits every monitor, because the system may put it on any of them.
fn shrink_to_fit_monitors(monitors: Query<&Monitor>, mut window: Single<&mut Window>) {
    let mut scale: f32 = 1.0;
    for monitor in &monitors {
        let monitor_size = monitor.physical_size().as_vec2() / monitor.scale_factor as f32;
        let scale_that_fits = (monitor_size * MAX_MONITOR_SHARE / window.size()).min_element();
        // A monitor that reports no size is ignored.
        if scale_that_fits > 0.0 {
            scale = scale.min(scale_that_fits);
        }
    }
    if scale < 1.0 {
        let size = (window.size() * scale).floor();
        window.resolution.set(size.x, size.y);
        window.position.center(MonitorSelection::Current);
    }
}
