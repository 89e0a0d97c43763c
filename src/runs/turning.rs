//! Keeps a run on the court that has the window's shape.

use bevy::prelude::*;

use crate::{
    app::{AppSystems, layout::Layout, state::InRun},
    rules::court::{Court, Snapshot},
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        change_court.in_set(AppSystems::FollowRules).run_if(in_state(InRun).and_then(is_misfit)),
    );
}

/// The court on which a run is played in this window.
pub fn court_for(layout: &Layout) -> Court {
    Court::of(layout.window_shape())
}

/// This is so after the phone is turned, or after a saved run or a rewind brings the other court.
fn is_misfit(layout: Res<Layout>, court: Res<Court>) -> bool {
    court.shape() != layout.window_shape()
}

fn change_court(world: &mut World) {
    let court = court_for(world.resource());
    Snapshot::capture(world).on_court(court).spawn(world);
}
