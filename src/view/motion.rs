//! Smooth movement. A frame usually falls between two ticks, so things are drawn between where
//! they were and where they are.

use bevy::{math::DVec2, prelude::*};

/// A move longer than this in one tick is a jump, which is not smoothed.
const MAX_SMOOTHED_DISTANCE: f64 = 40.0;

/// Where something was before the latest tick.
#[derive(Component, Clone, Copy)]
pub struct PreviousPosition(pub DVec2);

impl PreviousPosition {
    /// Where to draw: between this position and `current`, by how far the frame is into the next
    /// tick.
    pub fn interpolate(self, current: DVec2, time: &Time<Fixed>) -> DVec2 {
        let is_smoothed = self.0.distance(current) <= MAX_SMOOTHED_DISTANCE;
        if is_smoothed { self.0.lerp(current, time.overstep_fraction_f64()) } else { current }
    }
}

/// A plugin that keeps a [`PreviousPosition`] on each entity with this component.
pub fn track<T: Component>(position: fn(&T) -> DVec2) -> impl Fn(&mut App) + Send + Sync {
    move |app| {
        app.add_observer(move |add: On<Add<T>>, query: Query<&T>, mut commands: Commands| {
            if let Ok(component) = query.get(add.entity) {
                commands.entity(add.entity).insert(PreviousPosition(position(component)));
            }
        })
        .add_systems(FixedFirst, move |mut query: Query<(&T, &mut PreviousPosition)>| {
            for (component, mut previous) in &mut query {
                previous.0 = position(component);
            }
        });
    }
}
