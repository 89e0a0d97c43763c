//! Adapts a screen to an upright canvas and to fingers.

use bevy::{prelude::*, ui::UiSystems};

use crate::{
    input::Device,
    layout::{COURT, Layout, UPRIGHT_UI_SCALE},
};

/// About 44 CSS pixels on a phone, held either way.
pub const FINGER_SIZE: f32 = 40.0;

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, refit.before(UiSystems::Prepare));
}

#[derive(Clone, Copy)]
pub struct Fit {
    pub upright: bool,
    pub touch: bool,
}

/// Adjusts a node when it is spawned, and whenever the fit changes.
#[derive(Component)]
pub struct Responsive(pub fn(&mut Node, Fit));

/// On an upright canvas, where the space under the court starts.
pub fn below_court(gap: f32) -> Val {
    px(COURT.y / UPRIGHT_UI_SCALE + gap)
}

fn refit(layout: Res<Layout>, device: Res<Device>, mut nodes: Query<(Ref<Responsive>, &mut Node)>) {
    let fit = Fit { upright: layout.is_upright(), touch: *device == Device::Touch };
    for (responsive, mut node) in &mut nodes {
        if responsive.is_added() || layout.is_changed() || device.is_changed() {
            responsive.0(&mut node, fit);
        }
    }
}
