//! Smooth movement. A frame usually falls between two ticks, so things are drawn between where
//! they were and where they are.

use bevy::{math::DVec2, prelude::*};

/// A move longer than this in one tick is a jump, which is not smoothed.
const LONGEST_GLIDE: f64 = 40.0;

/// Where something was before the latest tick.
#[derive(Component, Clone, Copy)]
pub struct PreviousPosition(pub DVec2);

impl PreviousPosition {
    /// The point between this position and `now` that matches how far the frame is into the next tick.
    pub fn interpolate(self, now: DVec2, time: &Time<Fixed>) -> DVec2 {
        let glides = self.0.distance(now) <= LONGEST_GLIDE;
        if glides { self.0.lerp(now, time.overstep_fraction_f64()) } else { now }
    }
}

/// A plugin that keeps a [`PreviousPosition`] on each entity with this component.
pub fn track<T: Component>(position: fn(&T) -> DVec2) -> impl Fn(&mut App) + Send + Sync {
    move |app| {
        app.add_observer(move |add: On<Add, T>, things: Query<&T>, mut commands: Commands| {
            if let Ok(thing) = things.get(add.entity) {
                commands.entity(add.entity).insert(PreviousPosition(position(thing)));
            }
        })
        .add_systems(FixedFirst, move |mut things: Query<(&T, &mut PreviousPosition)>| {
            for (thing, mut previous) in &mut things {
                previous.0 = position(thing);
            }
        });
    }
}
