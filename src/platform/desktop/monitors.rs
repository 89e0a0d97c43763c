//! Keeps the window within its monitor, and alive when a monitor goes.

use bevy::{
    prelude::*,
    window::{Monitor, OnMonitor},
};

/// The share of a monitor that the first window may take. Panels and a title bar need the rest.
const MOST_OF_A_MONITOR: f32 = 0.85;

pub fn plugin(app: &mut App) {
    app.add_observer(untie_from_monitor).add_systems(Startup, fit_the_monitor);
}

/// Bevy 0.19 despawns a window with the monitor that it is on, so closing a lid would end the game.
fn untie_from_monitor(tied: On<Insert, OnMonitor>, mut commands: Commands) {
    commands.entity(tied.entity).try_remove::<OnMonitor>();
}

/// The system may put the window on any monitor, so it has to fit them all.
fn fit_the_monitor(monitors: Query<&Monitor>, mut window: Single<&mut Window>) {
    let sizes = monitors.iter().map(|it| it.physical_size().as_vec2() / it.scale_factor as f32);
    let shares = sizes.map(|size| (size * MOST_OF_A_MONITOR / window.size()).min_element());
    let share = shares.filter(|&share| share > 0.0).fold(1.0, f32::min);
    if share < 1.0 {
        let size = (window.size() * share).floor();
        window.resolution.set(size.x, size.y);
        window.position.center(MonitorSelection::Current);
    }
}
