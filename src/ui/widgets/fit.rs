//! Adapts a screen to an upright canvas and to fingers.

use bevy::prelude::*;

use super::display_if;
use crate::{app::layout::Layout, input::Device, ui::WidgetSystems};

/// The smallest size of a touch target. It is about 44 CSS pixels on a phone, held either way.
pub const FINGER_SIZE: f32 = 40.0;
/// On a short phone the tall court is drawn small, so a touch target grows, up to this.
pub const LARGEST_FINGER_SIZE: f32 = 48.0;

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, adjust_nodes.in_set(WidgetSystems::Fit));
}

/// The shape of the canvas and the kind of input, which a [`Responsive`] node adapts to.
#[derive(Clone, Copy)]
pub struct Fit {
    pub upright: bool,
    pub touch: bool,
    pub gamepad: bool,
    pub layout: Layout,
}

/// Adjusts a node when it is spawned, and whenever the fit changes.
#[derive(Component)]
pub struct Responsive(pub fn(&mut Node, Fit));

impl Responsive {
    /// Hides the node on an upright canvas.
    pub const WIDE_ONLY: Self = Self(|node, fit| node.display = display_if(!fit.upright));
    /// Makes the node large enough to press: larger for a finger than for the mouse.
    pub const CONTROL_SIZE: Self = Self(|node, fit| {
        node.min_width = fit.control_size();
        node.min_height = fit.control_size();
    });
}

impl Fit {
    /// The least width and height of a control.
    pub fn control_size(self) -> Val {
        let shrinkage = self.layout.canvas_per_logical() / self.layout.ui_scale();
        let finger = (FINGER_SIZE * shrinkage).floor().clamp(FINGER_SIZE, LARGEST_FINGER_SIZE);
        px(if self.touch { finger } else { 18.0 })
    }

    /// The `top` of a node that is `gap` below the court's bottom edge.
    pub fn below_court(self, gap: f32) -> Val {
        px(self.layout.court.y / self.layout.ui_scale() + gap)
    }

    /// The `top` of a node that is `gap` above that edge.
    pub fn above_bottom(self, gap: f32) -> Val {
        self.below_court(-gap)
    }
}

fn adjust_nodes(
    layout: Res<Layout>,
    device: Res<Device>,
    mut nodes: Query<(Ref<Responsive>, &mut Node)>,
) {
    let fit = Fit {
        upright: layout.is_upright(),
        touch: *device == Device::Touch,
        gamepad: *device == Device::Gamepad,
        layout: *layout,
    };
    for (responsive, mut node) in &mut nodes {
        if responsive.is_added() || layout.is_changed() || device.is_changed() {
            let Responsive(adjust) = *responsive;
            adjust(&mut node, fit);
        }
    }
}
