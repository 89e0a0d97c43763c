//! Where the picture sits in the window. Drawing and pointing both read it, so they line up.
//!
//! Everything is drawn on a canvas that has one pixel for each court unit. In an upright window the
//! canvas is upright too, and goes on below the court.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

/// The canvas of the menus in a wide window.
const WIDE_MENUS: Vec2 = Vec2::new(640.0, 360.0);
/// In an upright window, their canvas takes the window's shape between these sizes.
const SMALLEST_UPRIGHT_MENUS: Vec2 = Vec2::new(360.0, 560.0);
const LARGEST_UPRIGHT_MENUS: Vec2 = Vec2::new(480.0, 800.0);
/// The practice court is wide in any window. In an upright one that makes its pixels small, so the
/// interface below it is enlarged by this. It needs a canvas as high as the second number.
const UI_SCALE_BELOW_WIDE_COURT: f32 = 2.0;
const LOWEST_CANVAS_BELOW_WIDE_COURT: f32 = 880.0;
/// From this scale on, a pixel that is one screen pixel wider than its neighbour looks the same.
const SCALE_THAT_HIDES_ROUNDING: f32 = 3.0;

pub fn plugin(app: &mut App) {
    app.insert_resource(Layout::new(None, WIDE_MENUS, 1.0, false))
        .insert_resource(CanFillScreen(true));
}

/// Whether full screen is possible. Some browsers and frames do not have it.
#[derive(Resource)]
pub struct CanFillScreen(pub bool);

/// The shape of a window, or of a court.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_family = "wasm"), derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Shape {
    #[default]
    Wide,
    Tall,
}

impl Shape {
    pub fn of(size: Vec2) -> Self {
        if size.y > size.x { Self::Tall } else { Self::Wide }
    }
}

/// The size of the canvas, and its place in the window. `view/window.rs` keeps it up to date.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    /// The size of the court, which starts at the canvas's top. With no court, that of the canvas.
    pub court: Vec2,
    pub canvas: UVec2,
    /// The window's size, and the part of it that shows the canvas, in physical pixels.
    window: Vec2,
    pub picture: Rect,
    /// Physical pixels for each logical pixel. Pointer positions come in logical pixels.
    density: f32,
}

impl Layout {
    /// Fits a court, or else the menus, into a window whose size is in physical pixels. With
    /// `whole_scaling`, the canvas is scaled only by whole numbers.
    pub fn new(court: Option<Vec2>, window: Vec2, density: f32, whole_scaling: bool) -> Self {
        let canvas = canvas_for(court, window);
        let mut scale = (window / canvas).min_element();
        if whole_scaling && scale >= 1.0 {
            scale = scale.floor();
        }
        let size = (canvas * scale).round().clamp(Vec2::ONE, window);
        let corner = ((window - size) / 2.0).floor();
        let picture = Rect::from_corners(corner, corner + size);
        Self { court: court.unwrap_or(canvas), canvas: canvas.as_uvec2(), window, picture, density }
    }

    /// The shape of the window, which is the shape of court that a run is played on.
    pub fn window_shape(&self) -> Shape {
        Shape::of(self.window)
    }

    /// Whether the canvas is taller than it is wide.
    pub fn is_upright(&self) -> bool {
        Shape::of(self.canvas.as_vec2()) == Shape::Tall
    }

    pub fn ui_scale(&self) -> f32 {
        let has_wide_court = Shape::of(self.court) == Shape::Wide;
        if self.is_upright() && has_wide_court { UI_SCALE_BELOW_WIDE_COURT } else { 1.0 }
    }

    /// Whether each pixel of the canvas covers a whole number of the window's pixels.
    pub fn is_scale_whole(&self) -> bool {
        self.picture.size().as_uvec2() % self.canvas == UVec2::ZERO
    }

    /// Whether the picture would be as crisp, and in the same place, if the canvas's pixels were
    /// simply repeated until it touched the window's sides. A browser can do that at no cost.
    pub fn suits_plain_scaling(&self) -> bool {
        let touches_sides = self.picture.size().cmpeq(self.window).any();
        let scale = self.picture.width() / self.canvas.x as f32;
        let hides_rounding = scale >= SCALE_THAT_HIDES_ROUNDING && self.density >= 2.0;
        touches_sides && (self.is_scale_whole() || hides_rounding)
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

fn canvas_for(court: Option<Vec2>, window: Vec2) -> Vec2 {
    // The smallest canvas that holds this size and has the window's shape. Its sides are even, so
    // that its middle is on a whole pixel.
    let filling = |size: Vec2| (window * (size / window).max_element() / 2.0 + 0.001).floor() * 2.0;
    match (court, Shape::of(window)) {
        (None, Shape::Wide) => WIDE_MENUS,
        (None, Shape::Tall) => filling(SMALLEST_UPRIGHT_MENUS).min(LARGEST_UPRIGHT_MENUS),
        (Some(court), Shape::Wide) => court,
        (Some(court), Shape::Tall) => {
            let highest = court.x * LARGEST_UPRIGHT_MENUS.y / SMALLEST_UPRIGHT_MENUS.x;
            let height = filling(court).y.min((highest / 2.0).floor() * 2.0).max(court.y);
            let is_cramped =
                Shape::of(court) == Shape::Wide && height < LOWEST_CANVAS_BELOW_WIDE_COURT;
            if is_cramped { court } else { court.with_y(height) }
        }
    }
}
