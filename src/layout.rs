//! Where the picture sits in the window. Drawing and pointing both read it, so they line up.
//!
//! All is drawn on a canvas with one pixel to a court unit. In an upright window the canvas goes
//! on below the court, and text and buttons are twice as large.

use bevy::{
    prelude::*,
    window::{PrimaryWindow, WindowMode},
};

use crate::{Frame, rules::court, settings::Settings};

pub const COURT: Vec2 = Vec2::new(court::SIZE.x as f32, court::SIZE.y as f32);
/// The canvas heights between which the upright layout has room, and has use for more.
const UPRIGHT_HEIGHTS: (f32, f32) = (880.0, 1440.0);
pub const UPRIGHT_UI_SCALE: f32 = 2.0;

pub fn plugin(app: &mut App) {
    app.insert_resource(Layout::of(COURT, 1.0, false))
        .insert_resource(CanFillScreen(true))
        .add_systems(PreUpdate, follow_window.before(Frame::ReadDevices));
    // In a browser, full screen is the page's business.
    if cfg!(not(target_family = "wasm")) {
        app.add_systems(Update, fill_the_screen.run_if(resource_changed::<Settings>));
    }
}

/// Some browsers and frames have no full screen.
#[derive(Resource)]
pub struct CanFillScreen(pub bool);

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    pub canvas: UVec2,
    /// The part of the window that shows the canvas, in physical pixels.
    pub picture: Rect,
    /// Physical pixels to a logical one, which is the unit of pointer positions.
    density: f32,
}

impl Layout {
    pub fn of(window: Vec2, density: f32, whole_scaling: bool) -> Self {
        let room_below = (COURT.x * window.y / window.x / 2.0).floor() * 2.0;
        let (least, most) = UPRIGHT_HEIGHTS;
        let canvas = COURT.with_y(if room_below >= least { room_below.min(most) } else { COURT.y });
        let fit = (window / canvas).min_element();
        let scale = if whole_scaling && fit >= 1.0 { fit.floor() } else { fit };
        let size = (canvas * scale).round().clamp(Vec2::ONE, window);
        let centred = ((window - size) / 2.0).floor();
        let corner = if window.y > window.x { centred.with_y(0.0) } else { centred };
        Self {
            canvas: canvas.as_uvec2(),
            picture: Rect::from_corners(corner, corner + size),
            density,
        }
    }

    pub fn is_upright(&self) -> bool {
        self.canvas.y > self.canvas.x
    }

    pub fn ui_scale(&self) -> f32 {
        if self.is_upright() { UPRIGHT_UI_SCALE } else { 1.0 }
    }

    /// Canvas pixels to a physical one.
    pub fn shrink(&self) -> Vec2 {
        self.canvas.as_vec2() / self.picture.size()
    }

    /// Canvas pixels to a logical one, sideways.
    pub fn motion_scale(&self) -> f32 {
        self.shrink().x * self.density
    }

    pub fn to_canvas(&self, pointer: Vec2) -> Vec2 {
        (pointer * self.density - self.picture.min) * self.shrink()
    }
}

fn follow_window(
    window: Single<&Window, With<PrimaryWindow>>,
    settings: Res<Settings>,
    mut layout: ResMut<Layout>,
) {
    // A minimised window has no size, and the picture waits as it was.
    if window.physical_size().min_element() > 0 {
        let size = window.physical_size().as_vec2();
        layout.set_if_neq(Layout::of(size, window.scale_factor(), settings.whole_scaling));
    }
}

fn fill_the_screen(settings: Res<Settings>, window: Single<&mut Window, With<PrimaryWindow>>) {
    let full = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
    let mode = if settings.full_screen { full } else { WindowMode::Windowed };
    window.into_inner().map_unchanged(|window| &mut window.mode).set_if_neq(mode);
}
