//! Fits the picture to the window, and the window to the settings.

use bevy::{
    prelude::*,
    window::{PrimaryWindow, WindowMode},
};

use crate::{
    app::{AppSystems, layout::Layout, settings::Settings, state::OnCourt},
    rules::court::Court,
};

pub fn plugin(app: &mut App) {
    // The window may have changed before the frame, and the court during it.
    app.add_systems(PreUpdate, update_layout.before(AppSystems::ReadDevices))
        .add_systems(Update, update_layout.after(AppSystems::FollowRules).before(AppSystems::Draw));
    // In a browser, the page handles full screen.
    if cfg!(not(target_family = "wasm")) {
        app.add_systems(Update, apply_full_screen.run_if(resource_changed::<Settings>));
    }
}

fn update_layout(
    window: Single<&Window, With<PrimaryWindow>>,
    settings: Res<Settings>,
    court: Res<Court>,
    on_court: Option<Res<State<OnCourt>>>,
    mut layout: ResMut<Layout>,
) {
    // A minimised window has no size, so the layout stays as it was.
    if window.physical_size().min_element() == 0 {
        return;
    }
    let shown = on_court.map(|_| court.size.as_vec2());
    let window_size = window.physical_size().as_vec2();
    layout.set_if_neq(Layout::new(
        shown,
        window_size,
        window.scale_factor(),
        settings.whole_scaling,
    ));
}

fn apply_full_screen(
    settings: Res<Settings>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
) {
    let full_screen = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
    let mode = if settings.full_screen { full_screen } else { WindowMode::Windowed };
    if window.mode != mode {
        window.mode = mode;
    }
}
