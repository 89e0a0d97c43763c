//! Adapts a screen to an upright canvas and to fingers.

use bevy::{prelude::*, ui::UiSystems};

use crate::{
    app::layout::{Layout, UPRIGHT_UI_SCALE},
    input::Device,
};

/// About 44 CSS pixels on a phone, held either way.
pub const FINGER_SIZE: f32 = 40.0;

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, refit.before(UiSystems::Prepare));
}

/// What a node may have to adapt to.
#[derive(Clone, Copy)]
pub struct Fit {
    pub upright: bool,
    pub touch: bool,
    court_height: f32,
}

/// Adjusts a node when it is spawned, and whenever the fit changes.
#[derive(Component)]
pub struct Responsive(pub fn(&mut Node, Fit));

impl Fit {
    /// On an upright canvas: the distance from its top to a place this far below the court.
    pub fn below_court(self, gap: f32) -> Val {
        px(self.court_height / UPRIGHT_UI_SCALE + gap)
    }

    /// On any other canvas: the distance from its top to a place this far above the court's foot.
    pub fn above_foot(self, gap: f32) -> Val {
        px(self.court_height - gap)
    }
}

fn refit(layout: Res<Layout>, device: Res<Device>, mut nodes: Query<(Ref<Responsive>, &mut Node)>) {
    let fit = Fit {
        upright: layout.is_upright(),
        touch: *device == Device::Touch,
        court_height: layout.court.y,
    };
    for (responsive, mut node) in &mut nodes {
        if responsive.is_added() || layout.is_changed() || device.is_changed() {
            responsive.0(&mut node, fit);
        }
    }
}
