//! Where the picture sits in the window. Drawing and pointing both read it, so they line up.
//!
//! Everything is drawn on a canvas that has one pixel for each court unit. In an upright window the
//! canvas goes on below the court, and text and buttons are twice as large.

use bevy::prelude::*;

/// The size that the menus and the backdrops are made for.
pub const MENU_SIZE: Vec2 = Vec2::new(640.0, 360.0);
pub const UPRIGHT_UI_SCALE: f32 = 2.0;
/// The upright layout needs a canvas this high, and has no use for one higher than the second.
const LOWEST_UPRIGHT_CANVAS: f32 = 880.0;
const HIGHEST_UPRIGHT_CANVAS: f32 = 1440.0;

pub fn plugin(app: &mut App) {
    app.insert_resource(Layout::new(MENU_SIZE, MENU_SIZE, 1.0, false))
        .insert_resource(CanFillScreen(true));
}

/// Whether full screen is possible. Some browsers and frames do not have it.
#[derive(Resource)]
pub struct CanFillScreen(pub bool);

/// The size of the canvas, and its place in the window. `view/window.rs` keeps it up to date.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    /// The size of the court, or of the menus while there is no court. It starts at the canvas's
    /// top.
    pub court: Vec2,
    pub canvas: UVec2,
    /// The part of the window that shows the canvas, in physical pixels.
    pub picture: Rect,
    /// Physical pixels for each logical pixel. Pointer positions come in logical pixels.
    density: f32,
}

impl Layout {
    /// Fits a court into a window, whose size is in physical pixels. With `whole_scaling`, the
    /// canvas is scaled only by whole numbers.
    pub fn new(court: Vec2, window: Vec2, density: f32, whole_scaling: bool) -> Self {
        // The height at which the canvas would fill the window, rounded down to an even number.
        let full_height = (court.x * window.y / window.x / 2.0).floor() * 2.0;
        let mut canvas = court;
        if full_height >= LOWEST_UPRIGHT_CANVAS {
            canvas.y = full_height.min(HIGHEST_UPRIGHT_CANVAS).max(court.y);
        }

        let mut scale = (window / canvas).min_element();
        if whole_scaling && scale >= 1.0 {
            scale = scale.floor();
        }
        let size = (canvas * scale).round().clamp(Vec2::ONE, window);
        let mut corner = ((window - size) / 2.0).floor();
        if window.y > window.x {
            corner.y = 0.0;
        }
        let picture = Rect::from_corners(corner, corner + size);
        Self { court, canvas: canvas.as_uvec2(), picture, density }
    }

    /// Whether the canvas goes on below the court.
    pub fn is_upright(&self) -> bool {
        self.canvas.y as f32 > self.court.y
    }

    pub fn ui_scale(&self) -> f32 {
        if self.is_upright() { UPRIGHT_UI_SCALE } else { 1.0 }
    }

    /// How many canvas pixels one physical pixel covers.
    pub fn canvas_per_physical(&self) -> Vec2 {
        self.canvas.as_vec2() / self.picture.size()
    }

    /// How many canvas pixels one logical pixel covers, sideways.
    pub fn canvas_per_logical(&self) -> f32 {
        self.canvas_per_physical().x * self.density
    }

    /// Converts a pointer's position in the window to a point on the canvas.
    pub fn to_canvas(&self, pointer: Vec2) -> Vec2 {
        (pointer * self.density - self.picture.min) * self.canvas_per_physical()
    }
}
